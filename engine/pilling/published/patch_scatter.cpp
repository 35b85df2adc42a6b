#include "engine/pilling/published/patch_scatter.h"

#include "engine/texture/product_kernels.h"

#include <opencv2/core.hpp>

namespace pickglass::pilling {
namespace {

/// All pairs of places in a patch that lie `lag` apart sum the same products, but for a few rows and columns at the
/// plane's edge. So each lag costs one pass over the plane, rather than each pair.
void fillPairsAt(cv::Point lag, const cv::Mat1f& plane, int side, cv::Mat1d& scatter) {
    const cv::Size patches(plane.cols - side + 1, plane.rows - side + 1);
    const int leftmost = std::max(0, -lag.x);
    const int columns = side - std::abs(lag.x);
    cv::Mat1d above = cv::Mat1d::zeros(plane.rows - lag.y + 1, columns); // Sums over all earlier rows.
    for (int y = 0; y + lag.y < plane.rows; ++y) {
        const float* own = plane[y] + leftmost;
        const float* other = plane[y + lag.y] + leftmost + lag.x;
        double sum = dotProduct(own, other, patches.width);
        for (int column = 0; column < columns; ++column) {
            if (const int entering = column + patches.width - 1; column > 0) {
                sum += own[entering] * other[entering] - own[column - 1] * other[column - 1];
            }
            above(y + 1, column) = above(y, column) + sum;
        }
    }
    for (int row = 0; row + lag.y < side; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int one = row * side + leftmost + column;
            const int other = one + lag.y * side + lag.x;
            scatter(one, other) = scatter(other, one) = above(row + patches.height, column) - above(row, column);
        }
    }
}

} // namespace

cv::Mat1d patchScatter(const cv::Mat& plane, int side) {
    const int places = side * side;
    cv::Mat1d scatter = cv::Mat1d::zeros(places, places);
    if (std::min(plane.rows, plane.cols) < side) {
        return scatter;
    }
    cv::Mat1f centred; // Keeps the precision of floats for what varies.
    plane.convertTo(centred, CV_32F, 1, plane.depth() == CV_32F ? 0 : -cv::mean(plane)[0]);
    for (int down = 0; down < side; ++down) {
        for (int across = down == 0 ? 0 : 1 - side; across < side; ++across) {
            fillPairsAt({across, down}, centred, side, scatter);
        }
    }
    const cv::Mat centring = cv::Mat::eye(places, places, CV_64F) - 1.0 / places;
    return cv::Mat1d(centring * scatter * centring);
}

} // namespace pickglass::pilling

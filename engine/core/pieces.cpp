#include "engine/core/pieces.h"

#include <opencv2/imgproc.hpp>

namespace pickglass {

std::vector<Piece> piecesOf(const cv::Mat1b& mask) {
    constexpr int waiting = 255;
    constexpr int inHand = 1;
    const cv::Rect marked = cv::boundingRect(mask);
    if (marked.empty()) {
        return {};
    }
    cv::Mat1b rest = mask(marked) != 0;
    // Without a mask of ours, each fill would allocate and clear one of the whole picture's size.
    cv::Mat1b visited = cv::Mat1b::zeros(rest.size() + cv::Size(2, 2));
    std::vector<Piece> pieces;
    for (int y = 0; y < rest.rows; ++y) {
        uchar* const end = rest[y] + rest.cols;
        for (uchar* at = std::find(rest[y], end, waiting); at != end; at = std::find(at, end, waiting)) {
            cv::Rect bounds;
            cv::floodFill(rest, visited, {static_cast<int>(at - rest[y]), y}, inHand, &bounds, 0, 0, 8);
            pieces.push_back({bounds + marked.tl(), rest(bounds) == inHand});
            rest(bounds).setTo(0, pieces.back().pixels);
        }
    }
    return pieces;
}

cv::Mat1b withHolesFilled(const cv::Mat1b& mask) {
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    cv::Mat1b filled = mask != 0;
    for (const std::vector<cv::Point>& outline : outlines) {
        cv::fillPoly(filled, outline, 255);
    }
    return filled;
}

} // namespace pickglass

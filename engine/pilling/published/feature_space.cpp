#include "engine/pilling/published/feature_space.h"

#include "engine/core/parallel.h"
#include "engine/texture/product_kernels.h"

#include <opencv2/core.hpp>

namespace pickglass::pilling {

FeatureSpace FeatureSpace::of(const cv::Mat1f& rows) {
    FeatureSpace space;
    cv::reduce(rows, space.mean, 0, cv::REDUCE_AVG);
    double squares = 0;
    for (int row = 0; row < rows.rows; ++row) {
        squares += cv::norm(rows.row(row), space.mean, cv::NORM_L2SQR);
    }
    space.spread = std::max(1e-6, std::sqrt(squares / rows.rows));
    return space;
}

void FeatureSpace::apply(cv::Mat1f& rows) const {
    for (int row = 0; row < rows.rows; ++row) {
        cv::addWeighted(rows.row(row), 1 / spread, mean, -1 / spread, 0, rows.row(row));
    }
}

cv::Mat1f gramMatrix(const cv::Mat1f& rows, const Progress& progress) {
    constexpr int rowsAtOnce = 96; // These two keep both operands in the cache.
    constexpr int columnsAtOnce = 1024;
    const int bands = (rows.rows + rowsAtOnce - 1) / rowsAtOnce;
    const auto band = [&](int index) {
        return cv::Range(index * rowsAtOnce, std::min(rows.rows, (index + 1) * rowsAtOnce));
    };
    cv::Mat1f gram(rows.rows, rows.rows);
    parallelFor(bands * bands, progress, [&](int pair) {
        const cv::Range down = band(pair / bands);
        const cv::Range across = band(pair % bands);
        if (across.start > down.start) {
            return;
        }
        cv::Mat1d sums = cv::Mat1d::zeros(down.size(), across.size());
        for (int column = 0; column < rows.cols; column += columnsAtOnce) {
            const cv::Range columns(column, std::min(rows.cols, column + columnsAtOnce));
            addProducts(rows(down, columns), rows(across, columns), sums);
        }
        sums.convertTo(gram(down, across), CV_32F);
    });
    cv::completeSymm(gram, true);
    return gram;
}

cv::Mat1f productsWith(const cv::Mat1f& row, const cv::Mat1f& rows) {
    cv::Mat1f products(1, rows.rows);
    for (int index = 0; index < rows.rows; ++index) {
        products(index) = dotProduct(row[0], rows[index], rows.cols);
    }
    return products;
}

cv::Mat1f combineRows(const cv::Mat1f& weights, const cv::Mat1f& rows) {
    cv::Mat1f combined = cv::Mat1f::zeros(weights.rows, rows.cols);
    parallelFor(weights.rows, {}, [&](int result) {
        for (int row = 0; row < rows.rows; ++row) {
            if (weights(result, row) != 0) {
                cv::scaleAdd(rows.row(row), weights(result, row), combined.row(result), combined.row(result));
            }
        }
    });
    return combined;
}

} // namespace pickglass::pilling

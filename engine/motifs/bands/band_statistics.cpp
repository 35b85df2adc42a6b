#include "engine/motifs/bands/band_statistics.h"

#include "engine/core/parallel.h"
#include "engine/motifs/bands/tally_kernels.h"
#include "engine/texture/product_kernels.h"

#include <opencv2/core.hpp>

namespace pickglass::motifs {
namespace {

constexpr int pixelsAtOnce = 512;
constexpr int productRowMultiple = 12; // Fills the blocks in which products are computed.

/// Of the values less a rough mean, which keeps the precision of floats for what varies.
struct Moments {
    explicit Moments(int bands)
        : padded((bands + 1 + productRowMultiple) / productRowMultiple * productRowMultiple),
          products(cv::Mat1d::zeros(padded, padded)), histograms(cv::Mat1i::zeros(bands, entropyBins + 1)) {}

    int padded; ///< After the bands comes a row of ones, whose products are the sums.
    cv::Mat1d products;
    cv::Mat1i histograms; ///< The last bin takes the pixels that do not count.
};

Moments sumOver(const Cube& cube, const Bands& bands, const std::vector<float>& rough, const cv::Mat1b& counted,
                cv::Range pixels, const Progress& progress) {
    const auto count = static_cast<int>(bands.size());
    Moments moments(count);
    // The spare columns keep the rows from all falling into the same lines of the cache.
    cv::Mat1f rows = cv::Mat1f(cv::Mat1f::zeros(moments.padded, pixelsAtOnce + 16)).colRange(0, pixelsAtOnce);

    for (int first = pixels.start; first < pixels.end; first += pixelsAtOnce) {
        progress.throwIfCancelled();
        const int length = std::min(pixelsAtOnce, pixels.end - first);
        if (length < pixelsAtOnce) {
            rows = 0;
        }
        const float* weight = rows[count];
        std::transform(counted[0] + first, counted[0] + first + length, rows[count],
                       [](uchar isCounted) { return static_cast<float>(isCounted & 1U); });
        for (int index = 0; index < count; ++index) {
            centreAndTally({cube.planes[bands[index]][0] + first, static_cast<size_t>(length)}, weight, rough[index],
                           rows[index], moments.histograms[index]);
        }
        addProducts(rows, rows, moments.products, Products::LowerTriangle);
    }
    return moments;
}

double entropyOf(const int* histogram, double pixels) {
    double entropy = 0;
    for (int bin = 0; bin < entropyBins; ++bin) {
        entropy -= histogram[bin] > 0 ? histogram[bin] / pixels * std::log(histogram[bin] / pixels) : 0;
    }
    return entropy;
}

/// Each row's distances as a Gaussian kernel whose width is their mean.
cv::Mat1d likeness(const cv::Mat1d& distances) {
    cv::Mat1d result(distances.size());
    for (int row = 0; row < distances.rows; ++row) {
        const double width = std::max(cv::mean(distances.row(row))[0], 1e-12);
        cv::exp(distances.row(row).mul(distances.row(row)) / (-2 * width * width), result.row(row));
    }
    return result;
}

} // namespace

BandStatistics measureBands(const Cube& cube, const Bands& bands, const cv::Mat1b& counted, const Progress& progress) {
    const auto count = static_cast<int>(bands.size());
    const int area = counted.size().area();
    std::vector<float> rough;
    for (const int band : bands) {
        const int middle = counted.rows / 2;
        rough.push_back(static_cast<float>(cv::mean(cube.planes[band].row(middle), counted.row(middle))[0]));
    }
    const int parts = std::clamp(area / 16'384, 1, count > 500 ? 4 : 16);
    std::vector<std::optional<Moments>> sums(parts);
    parallelFor(parts, progress, [&](int part) {
        const cv::Range pixels(static_cast<int>(qint64{area} * part / parts),
                               static_cast<int>(qint64{area} * (part + 1) / parts));
        sums[part] = sumOver(cube, bands, rough, counted, pixels, progress);
    });
    Moments whole(count);
    for (const std::optional<Moments>& part : sums) {
        whole.products += part->products;
        whole.histograms += part->histograms;
    }

    BandStatistics statistics{bands, static_cast<double>(cv::countNonZero(counted))};
    cv::completeSymm(whole.products, true);
    const cv::Mat1d shift(whole.products(cv::Rect(count, 0, 1, count)) / statistics.pixels);
    statistics.covariance = whole.products(cv::Rect(0, 0, count, count)) / statistics.pixels - shift * shift.t();
    cv::add(shift, cv::Mat(rough), statistics.mean, {}, CV_64F);
    for (int index = 0; index < count; ++index) {
        statistics.entropy.push_back(entropyOf(whole.histograms[index], statistics.pixels));
    }
    return statistics;
}

int virtualDimensionality(const BandStatistics& statistics) {
    constexpr double normalQuantile = 3.719016;
    std::array<cv::Mat1d, 2> values;
    parallelFor(2, {}, [&](int isUncentred) {
        cv::eigen(statistics.covariance + isUncentred * statistics.mean * statistics.mean.t(), values.at(isUncentred));
    });
    int sources = 0;
    for (int index = 0; index < values[0].rows; ++index) {
        const double k = values[0](index);
        const double r = values[1](index);
        sources +=
            r > 1e-9 * values[1](0) && r - k > normalQuantile * std::sqrt(2 * (r * r + k * k) / statistics.pixels) ? 1
                                                                                                                   : 0;
    }
    return sources;
}

cv::Mat1d jointSimilarity(const BandStatistics& statistics) {
    const cv::Mat1d& covariance = statistics.covariance;
    cv::Mat1d spectral(covariance.size());
    cv::Mat1d spatial(covariance.size());
    for (int i = 0; i < covariance.rows; ++i) {
        for (int j = 0; j < covariance.cols; ++j) {
            const double gap = statistics.mean(i) - statistics.mean(j);
            spectral(i, j) =
                std::sqrt(std::max(0.0, covariance(i, i) + covariance(j, j) - 2 * covariance(i, j) + gap * gap));
            spatial(i, j) = std::abs(statistics.bands[i] - statistics.bands[j]);
        }
    }
    const cv::Mat joint = likeness(spectral).mul(likeness(spatial));
    return (joint + joint.t()) / 2;
}

} // namespace pickglass::motifs

#include "engine/motifs/edges.h"

#include "engine/core/parallel.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::motifs {
namespace {

constexpr int bilateralRadius = 7;

cv::Mat1b smoothPlane(const cv::Mat1f& plane, const cv::Mat1b& counted, const EdgeOptions& options,
                      const Progress& progress) {
    double low = 0;
    double high = 0;
    cv::minMaxLoc(plane, &low, &high, nullptr, nullptr, counted);
    const double gain = 255 / std::max(high - low, 1e-9);
    cv::Mat1b bytes;
    plane.convertTo(bytes, CV_8U, gain, -low * gain);
    if (options.equalisation == Equalisation::On) {
        cv::equalizeHist(bytes, bytes);
    }
    cv::Mat1b smooth(bytes.size());
    parallelRows(bytes.size(), progress, [&](cv::Range rows) { // A band of rows sees its neighbours.
        cv::bilateralFilter(bytes.rowRange(rows), smooth.rowRange(rows), 2 * bilateralRadius + 1, options.smoothing,
                            bilateralRadius);
    });
    return smooth;
}

/// Sums over the bands, from which the distance between each pixel's two neighbours follows.
class NeighbourDistance {
public:
    NeighbourDistance(Distance kind, cv::Size size)
        : kind_(kind), sum_(cv::Mat1f::zeros(size)), before_(cv::Mat1f::zeros(size)), after_(cv::Mat1f::zeros(size)) {}

    /// Returns the band's own step.
    cv::Mat add(const cv::Mat& before, const cv::Mat& after) {
        cv::Mat step = after - before;
        if (kind_ == Distance::L1) {
            sum_ += cv::abs(step);
        } else {
            cv::accumulateSquare(step, sum_);
        }
        if (kind_ == Distance::SpectralAngle) {
            cv::accumulateSquare(before, before_);
            cv::accumulateSquare(after, after_);
        }
        return step;
    }

    cv::Mat1f finish() {
        if (kind_ == Distance::Euclidean) {
            cv::sqrt(sum_, sum_);
        }
        for (int index = 0; kind_ == Distance::SpectralAngle && index < sum_.size().area(); ++index) {
            const double lengths = 2 * std::sqrt(static_cast<double>(before_(index)) * after_(index));
            sum_(index) = lengths > 0 ? static_cast<float>(std::acos(
                                            std::min(1.0, (before_(index) + after_(index) - sum_(index)) / lengths)))
                                      : 0;
        }
        return sum_;
    }

private:
    Distance kind_;
    cv::Mat1f sum_;
    cv::Mat1f before_;
    cv::Mat1f after_;
};

/// The paper's sums of norms lose the gradient's quadrant, so the sign of the second comes from the bands' own steps.
std::pair<cv::Mat1f, cv::Mat1f> vectorSobel(const std::vector<cv::Mat1b>& planes, Distance kind,
                                            const Progress& progress) {
    const cv::Size size = planes.front().size();
    cv::Mat1f across(size);
    cv::Mat1f down(size);
    parallelRows({8 * size.width, size.height}, progress, [&](cv::Range rows) {
        const cv::Rect band(0, 0, size.width, rows.size());
        NeighbourDistance horizontal(kind, band.size() + cv::Size(0, 2));
        NeighbourDistance vertical(kind, band.size() + cv::Size(2, 0));
        cv::Mat1f agreement = cv::Mat1f::zeros(band.size());
        for (const cv::Mat1b& plane : planes) {
            cv::Mat padded;
            cv::copyMakeBorder(plane.rowRange(rows), padded, 1, 1, 1, 1, cv::BORDER_REPLICATE);
            padded.convertTo(padded, CV_32F);
            const cv::Mat stepX = horizontal.add(padded.colRange(0, band.width), padded.colRange(2, band.width + 2));
            const cv::Mat stepY = vertical.add(padded.rowRange(0, band.height), padded.rowRange(2, band.height + 2));
            cv::accumulateProduct(stepX(band + cv::Point(0, 1)), stepY(band + cv::Point(1, 0)), agreement);
        }
        const auto weigh = [&](const cv::Mat1f& distances, cv::Point step) {
            return (distances(band) + 2 * distances(band + step) + distances(band + 2 * step)) / 4;
        };
        cv::Mat(weigh(horizontal.finish(), {0, 1})).copyTo(across.rowRange(rows));
        const cv::Mat1f unsignedDown(weigh(vertical.finish(), {1, 0}));
        std::transform(unsignedDown[0], unsignedDown[0] + band.area(), agreement[0], down[rows.start],
                       [](float value, float sign) { return sign < 0 ? -value : value; });
    });
    return {across, down};
}

cv::Mat1f suppressNonMaxima(const cv::Mat1f& gradient, const cv::Mat1f& across, const cv::Mat1f& down,
                            const Progress& progress) {
    cv::Mat1f padded;
    cv::copyMakeBorder(gradient, padded, 1, 1, 1, 1, cv::BORDER_CONSTANT);
    cv::Mat1f thinned(gradient.size());
    parallelRows(gradient.size(), progress, [&](cv::Range rows) {
        for (int y = rows.start; y < rows.end; ++y) {
            for (int x = 0; x < gradient.cols; ++x) {
                const float rise = std::abs(down(y, x));
                const int vertical = down(y, x) < 0 ? -padded.cols : padded.cols;
                const int straight = rise > across(y, x) ? vertical : 1;
                const float slant = std::min(rise, across(y, x)) / std::max({rise, across(y, x), 1e-9F});
                const float* at = &padded(y + 1, x + 1);
                const float ahead = at[straight] + slant * (at[vertical + 1] - at[straight]);
                const float behind = at[-straight] + slant * (at[-vertical - 1] - at[-straight]);
                thinned(y, x) = *at >= std::max(ahead, behind) ? *at : 0;
            }
        }
    });
    return thinned;
}

/// Otsu's threshold is of the ridges alone, without the suppressed pixels.
cv::Mat1b linkEdges(const cv::Mat1f& thinned, const cv::Mat1b& counted) {
    constexpr double lowShare = 0.4;
    std::vector<float> ridges;
    for (int index = 0; index < thinned.size().area(); ++index) {
        if (thinned[0][index] > 0 && counted[0][index] != 0) {
            ridges.push_back(thinned[0][index]);
        }
    }
    cv::Mat1b edges = cv::Mat1b::zeros(thinned.size());
    if (ridges.empty()) {
        return edges;
    }
    const double unit = std::ranges::max(ridges) / 255;
    cv::Mat1b levels;
    cv::Mat(ridges).convertTo(levels, CV_8U, 1 / unit);
    const double high = unit * (cv::threshold(levels, levels, 0, 255, cv::THRESH_OTSU) + 0.5);
    cv::Mat1i chains;
    std::vector<uchar> isStrong(cv::connectedComponents(thinned > lowShare * high, chains));
    for (int index = 0; index < thinned.size().area(); ++index) {
        isStrong[chains[0][index]] |= thinned[0][index] > high ? 255U : 0U;
    }
    std::transform(chains[0], chains[0] + chains.total(), edges[0], [&](int chain) { return isStrong[chain]; });
    return edges;
}

} // namespace

EdgeStages detectEdges(const std::vector<cv::Mat1f>& planes, const cv::Mat1b& counted, const EdgeOptions& options,
                       const Progress& progress) {
    EdgeStages stages{std::vector<cv::Mat1b>(planes.size())};
    parallelFor(static_cast<int>(planes.size()), progress.part(0.8), [&](int index) {
        stages.smoothed[index] = smoothPlane(planes[index], counted, options, progress.part(0));
    });
    const auto [across, down] = vectorSobel(stages.smoothed, options.distance, progress.part(0.1));
    cv::magnitude(across, down, stages.gradient);
    stages.thinned = suppressNonMaxima(stages.gradient, across, down, progress.part(0.1));
    stages.edges = linkEdges(stages.thinned, counted);
    return stages;
}

} // namespace pickglass::motifs

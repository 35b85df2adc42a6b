#include "engine/defects/published/period.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace pickglass::defects {
namespace {

/// More lines than this no longer change the curve.
constexpr int mostLines = 256;
/// A smaller block has too few pixel pairs for a histogram, so a finer weave is taken several threads at a time.
constexpr int shortestPeriod = 14;

/// Sum (a - b)^2 is expanded into energies and an autocorrelation, which a Fourier transform gives for every shift.
std::vector<double> distanceMatching(const cv::Mat1b& lines) {
    const int length = lines.cols;
    const int longestShift = length / 2;
    cv::Mat1d padded = cv::Mat1d::zeros(lines.rows, cv::getOptimalDFTSize(length + longestShift + 1));
    lines.convertTo(padded.colRange(0, length), CV_64F);

    cv::Mat1d columnEnergy;
    cv::reduce(padded.mul(padded), columnEnergy, 0, cv::REDUCE_SUM);
    std::vector<double> energyBefore(length + 1);
    std::partial_sum(columnEnergy[0], columnEnergy[0] + length, energyBefore.begin() + 1);

    cv::Mat1d products;
    cv::dft(padded, padded, cv::DFT_ROWS);
    cv::mulSpectrums(padded, padded, padded, cv::DFT_ROWS, true);
    cv::reduce(padded, products, 0, cv::REDUCE_SUM);
    cv::idft(products, products, cv::DFT_SCALE | cv::DFT_REAL_OUTPUT);

    std::vector<double> distances(longestShift + 1);
    for (int shift = 1; shift <= longestShift; ++shift) {
        const double energy = energyBefore[length - shift] + energyBefore[length] - energyBefore[shift];
        distances[shift] = std::max(0.0, energy - 2 * products(shift)) / (lines.rows * (length - shift));
    }
    return distances;
}

/// The first minimum that is nearly as deep as any: the later ones are its multiples.
std::optional<int> firstDeepMinimum(const std::vector<double>& distances) {
    std::vector<double> smooth; // The weave's ripple would otherwise pick the minimum.
    cv::GaussianBlur(distances, smooth, {9, 1}, 1.5);
    std::vector<double> depths(smooth.size());
    double crest = 1e-6;
    for (size_t shift = 1; shift + 1 < smooth.size(); ++shift) {
        crest = std::max(crest, smooth[shift]);
        if (shift >= shortestPeriod && smooth[shift] < smooth[shift - 1] && smooth[shift] <= smooth[shift + 1]) {
            depths[shift] = 1 - smooth[shift] / crest;
        }
    }
    const double deepest = std::ranges::max(depths);
    if (deepest < 0.05) {
        return std::nullopt;
    }
    return std::ranges::find_if(depths, [&](double depth) { return depth >= 0.8 * deepest; }) - depths.begin();
}

PeriodCurve periodOf(const cv::Mat1b& lines) {
    PeriodCurve curve{distanceMatching(lines), {}};
    curve.period = firstDeepMinimum(curve.distances);
    return curve;
}

cv::Mat1b sampled(const cv::Mat1b& grey, cv::Size size) {
    cv::Mat1b lines;
    cv::resize(grey, lines, size, 0, 0, cv::INTER_NEAREST);
    return lines;
}

} // namespace

PeriodCurve periodAcross(const cv::Mat1b& grey) {
    return periodOf(sampled(grey, {grey.cols, std::min(grey.rows, mostLines)}));
}

PeriodCurve periodDown(const cv::Mat1b& grey) {
    return periodOf(cv::Mat1b(sampled(grey, {std::min(grey.cols, mostLines), grey.rows}).t()));
}

} // namespace pickglass::defects

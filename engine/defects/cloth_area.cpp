#include "engine/defects/cloth_area.h"

#include "engine/core/parallel.h"
#include "engine/core/picture.h"
#include "engine/core/statistics.h"
#include "engine/texture/planes.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::defects {
namespace {

/// What a cell of the picture looks like. Differences of about 1 in any element can be told by eye.
using Look = cv::Vec<float, 5>;
using Looks = cv::Mat_<Look>;
constexpr int grainAcross = 1;
constexpr int grainDown = 2;
constexpr float grainUnit = 0.2F;
constexpr float faintestGrain = 0.004F;

Looks describeCells(const cv::Mat& picture, const Progress& progress) {
    const int cell = std::max(8, cvRound(std::sqrt(picture.total()) / 160));
    Looks looks(picture.rows / cell, picture.cols / cell);
    parallelFor(looks.rows, progress, [&](int row) {
        const cv::Mat band = picture.rowRange(row * picture.rows / looks.rows, (row + 1) * picture.rows / looks.rows);
        const cv::Mat1f tone = logBrightness(band, {});
        const auto cellMeans = [&](const cv::Mat& values) {
            cv::Mat means;
            cv::reduce(values, means, 0, cv::REDUCE_AVG, CV_32F);
            cv::resize(means, means, {looks.cols, 1}, 0, 0, cv::INTER_AREA);
            return means;
        };
        const cv::Mat1f brightness = cellMeans(tone);
        const cv::Mat1f across = cellMeans(cv::abs(tone.colRange(2, tone.cols) - tone.colRange(0, tone.cols - 2)));
        const cv::Mat1f down = cellMeans(cv::abs(tone.rowRange(2, tone.rows) - tone.rowRange(0, tone.rows - 2)));
        const cv::Mat3f colours =
            band.channels() == 3 ? cv::Mat3f(cellMeans(band) / whiteLevel(band)) : cv::Mat3f::zeros(1, looks.cols);
        for (int column = 0; column < looks.cols; ++column) {
            const cv::Vec3f colour = colours(column) + cv::Vec3f::all(0.06F);
            looks(row, column) = {brightness(column) / 0.07F, std::log(across(column) + faintestGrain) / grainUnit,
                                  std::log(down(column) + faintestGrain) / grainUnit,
                                  std::log(colour[0] / colour[1]) / 0.05F, std::log(colour[2] / colour[1]) / 0.05F};
        }
    });
    return looks;
}

struct UsualLook {
    Look centre;
    Look tolerance;

    [[nodiscard]] float distance(const Look& look) const {
        return static_cast<float>(cv::norm((look - centre).div(tolerance)));
    }
};

UsualLook usualLook(const Looks& looks, const cv::Mat1b& chosen) {
    UsualLook usual;
    for (int element = 0; element < Look::channels; ++element) {
        cv::Mat1f plane;
        cv::extractChannel(looks, plane, element);
        std::vector<float> samples = sampleCloth(plane, chosen);
        const RobustSpread spread = robustSpread(samples);
        usual.centre[element] = spread.centre;
        usual.tolerance[element] = std::max(1.0F, spread.deviation);
    }
    return usual;
}

UsualLook meanLook(const Looks& looks, const cv::Mat1b& chosen) {
    UsualLook usual;
    for (int element = 0; element < Look::channels; ++element) {
        cv::Mat1f plane;
        cv::extractChannel(looks, plane, element);
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(plane, mean, deviation, chosen);
        usual.centre[element] = static_cast<float>(mean[0]);
        usual.tolerance[element] = static_cast<float>(std::max(1.0, 1.3 * deviation[0]));
    }
    return usual;
}

/// A first guess at the cloth: the middle of whatever has any grain.
cv::Mat1b likelyCloth(const Looks& looks) {
    cv::Mat1b grainy(looks.size());
    std::transform(looks.begin(), looks.end(), grainy.begin(), [](const Look& look) {
        return std::min(look[grainAcross], look[grainDown]) > std::log(2 * faintestGrain) / grainUnit ? 255 : 0;
    });
    if (cv::countNonZero(grainy) * size_t{10} < grainy.total()) {
        grainy = 255;
    }
    const cv::Rect bounds = cv::boundingRect(grainy);
    const cv::Rect middle(bounds.tl() + cv::Point(bounds.size() / 4), bounds.br() - cv::Point(bounds.size() / 4));
    cv::Mat1b likely = cv::Mat1b::zeros(looks.size());
    grainy(middle).copyTo(likely(middle));
    return cv::countNonZero(likely) > 0 ? likely : grainy;
}

/// Backdrop lines a whole side of the frame, or fills a corner of it. A flaw that reaches the frame does neither.
bool linesTheFrame(const cv::Mat1b& region) {
    const auto share = [](const cv::Mat1b& line) { return cv::countNonZero(line) / static_cast<double>(line.total()); };
    const double alongRows = std::max(share(region.row(0)), share(region.row(region.rows - 1)));
    const double alongColumns = std::max(share(region.col(0)), share(region.col(region.cols - 1)));
    return std::max(alongRows, alongColumns) >= 0.9 || std::min(alongRows, alongColumns) >= 0.3;
}

/// Light fades gradually, but cloth ends at once.
bool hasSharpEdge(const Looks& looks, const cv::Mat1b& region) {
    std::vector<float> steps;
    const cv::Rect frame({}, looks.size());
    for (int y = 0; y < looks.rows; ++y) {
        for (int x = 0; x < looks.cols; ++x) {
            const cv::Point inside(x, y);
            for (const cv::Point step : {cv::Point(1, 0), cv::Point(-1, 0), cv::Point(0, 1), cv::Point(0, -1)}) {
                if (region(inside) != 0 && frame.contains(inside + 2 * step) && region(inside + step) == 0) {
                    const cv::Point deeper = frame.contains(inside - 2 * step) ? inside - 2 * step : inside;
                    steps.push_back(static_cast<float>(std::max(cv::norm(looks(deeper) - looks(inside + 2 * step)),
                                                                cv::norm(looks(inside) - looks(inside + 2 * step)))));
                }
            }
        }
    }
    return median(steps) > 3.5F;
}

/// A stripe or motif at the edge of the frame recurs in the cloth; a backdrop does not.
bool recursElsewhere(const Looks& looks, const cv::Mat1b& region, const cv::Mat1b& elsewhere) {
    const UsualLook usual = usualLook(looks, region);
    int alike = 0;
    for (int y = 0; y < looks.rows; ++y) {
        for (int x = 0; x < looks.cols; ++x) {
            alike += elsewhere(y, x) != 0 && usual.distance(looks(y, x)) < 2.5F ? 1 : 0;
        }
    }
    return 2 * alike > cv::countNonZero(region);
}

/// The parts of `foreign` that are backdrop.
cv::Mat1b backdropAmong(const cv::Mat1b& foreign, const Looks& looks) {
    cv::Mat1i labels;
    cv::Mat1i statistics;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(foreign, labels, statistics, centres, 4);
    std::vector<cv::Mat1b> regions;
    cv::Mat1b interior(looks.size(), 255);
    for (int label = 1; label < count; ++label) {
        if (statistics(label, cv::CC_STAT_AREA) >= std::min(looks.rows, looks.cols) * 0.9) {
            if (const cv::Mat1b region = labels == label; linesTheFrame(region)) {
                regions.push_back(region);
                interior.setTo(0, region);
            }
        }
    }
    cv::Mat1b backdrop = cv::Mat1b::zeros(looks.size());
    for (const cv::Mat1b& region : regions) {
        if (hasSharpEdge(looks, region) && !recursElsewhere(looks, region, interior)) {
            backdrop |= region;
        }
    }
    return backdrop;
}

cv::Mat1b findBackdrop(const Looks& looks) {
    const UsualLook cloth = usualLook(looks, likelyCloth(looks));
    cv::Mat1f distances(looks.size());
    std::transform(looks.begin(), looks.end(), distances.begin(),
                   [&](const Look& look) { return cloth.distance(look); });
    // At a low level, badly lit cloth can merge with the backdrop and hide its edge; a higher one parts them.
    cv::Mat1b backdrop = cv::Mat1b::zeros(looks.size());
    for (const double level : {4.0, 5.5, 7.5, 10.0, 15.0}) {
        backdrop |= backdropAmong(distances > level, looks);
    }
    return backdrop;
}

/// How many cells from the backdrop the cloth goes on looking unlike the rest, taken along its whole edge.
int selvedgeWidth(const Looks& looks, const cv::Mat1i& depth) {
    double deepest = 0;
    cv::minMaxLoc(depth, nullptr, &deepest);
    const int widest = std::min(static_cast<int>(deepest / 3), 18);
    int width = 0;
    if (widest > 0) {
        // Means, since a pattern's light and dark would toss a median to and fro.
        const UsualLook body = meanLook(looks, (depth > widest) & (depth <= 2 * widest));
        for (int band = 1; band <= widest && band <= width + 3; ++band) {
            if (body.distance(meanLook(looks, depth == band).centre) > 0.8F) {
                width = band;
            }
        }
    }
    return width;
}

} // namespace

cv::Mat1b findCloth(const cv::Mat& picture, const Progress& progress) {
    const Looks looks = describeCells(picture, progress);
    cv::Mat1b cloth = ~findBackdrop(looks);
    if (cv::countNonZero(~cloth) == 0 || cv::countNonZero(cloth) * size_t{50} < cloth.total()) {
        return {picture.size(), 255};
    }

    // Specks of backdrop that happen to look like cloth are backdrop still.
    cv::Mat1i labels;
    cv::Mat1i statistics;
    cv::Mat centres;
    cv::morphologyEx(cloth, cloth, cv::MORPH_OPEN, cv::Mat());
    cv::connectedComponentsWithStats(cloth, labels, statistics, centres, 4);
    const int clothCells = cv::countNonZero(cloth);
    std::transform(labels.begin(), labels.end(), cloth.begin(), [&](int label) {
        return label > 0 && statistics(label, cv::CC_STAT_AREA) * 8 > clothCells ? 255 : 0;
    });

    cv::Mat1f distance;
    cv::distanceTransform(cloth, distance, cv::DIST_L2, cv::DIST_MASK_PRECISE);
    const int margin = selvedgeWidth(looks, cv::Mat1i(distance)) + 2;
    cv::Mat1b mask;
    cv::resize(cv::Mat1b(distance > margin), mask, picture.size());
    mask = mask > 127;
    return cv::countNonZero(mask) >= smallestPictureSide * smallestPictureSide ? mask : cv::Mat1b(picture.size(), 255);
}

} // namespace pickglass::defects

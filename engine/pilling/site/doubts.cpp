#include "engine/pilling/site/doubts.h"

#include "engine/core/picture.h"
#include "engine/core/statistics.h"
#include "engine/core/text.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace pickglass::pilling {
namespace {

/// Squares spread over the rubbed area, each up to 6 mm wide.
std::vector<cv::Mat> probesOf(const cv::Mat& picture, const Site& site) {
    const cv::Rect box = cv::boundingRect(site.rubbed) & cv::Rect({}, picture.size());
    const int shorter = std::min(box.width, box.height);
    const int side = std::min(shorter, std::max(48, cvRound(6 * site.scale.pixelsPerMm)));
    const int perSide = std::clamp(cvRound(site.scale.mm(shorter) / 12), 1, 5);
    std::vector<cv::Mat> probes;
    for (int row = 1; row <= perSide; ++row) {
        for (int column = 1; column <= perSide; ++column) {
            const cv::Point offset((box.width - side) * column / (perSide + 1),
                                   (box.height - side) * row / (perSide + 1));
            probes.push_back(picture(cv::Rect(box.tl() + offset, cv::Size(side, side))));
        }
    }
    return probes;
}

/// Blur leaves little detail at the size of fibres, both in itself and beside coarser detail. Smooth cloth has only
/// the first sign, and coarse cloth only the second.
bool isBlurred(const cv::Mat& probe, Scale scale) {
    cv::Mat1f grey;
    toGrey(probe).convertTo(grey, CV_32F);
    const double finest = std::max(0.6, 0.04 * scale.pixelsPerMm);
    std::array<cv::Mat1f, 4> smooth;
    for (int octave = 0; octave < 4; ++octave) {
        cv::GaussianBlur(grey, smooth[octave], {}, finest * (1 << octave));
    }
    const auto detail = [&](int octave) { return cv::norm(smooth[octave], smooth[octave + 1]); };
    // Under heavy blur the finest octave is the sensor's noise, so the next is asked too.
    const bool fallsSteeply = detail(0) <= 0.65 * detail(1) || detail(1) <= 0.7 * detail(2);
    return detail(0) <= (fallsSteeply ? 0.019 : 0.005) * cv::norm(grey);
}

double shareBurntOut(const cv::Mat& probe) {
    cv::Mat brightest;
    cv::reduce(toEightBits(probe).clone().reshape(1, static_cast<int>(probe.total())), brightest, 1, cv::REDUCE_MAX);
    return cv::mean(brightest >= 253)[0] / 255;
}

} // namespace

QString describe(Doubt doubt) {
    switch (doubt) {
    case Doubt::OutOfFocus:
        return Text::tr("The photograph is out of focus.");
    case Doubt::TooDark:
        return Text::tr("The photograph is too dark to show the cloth well. Expose it for longer.");
    case Doubt::TooBright:
        return Text::tr("The cloth is overexposed, which hides pills. Expose it for less time.");
    case Doubt::Coarse:
        return Text::tr("The resolution is under 100 dpi, too coarse for small pills.");
    case Doubt::SmallArea:
        return Text::tr("Under 7 cm² of cloth is in view, which may hold few pills by chance.");
    case Doubt::Unfamiliar:
        return Text::tr("This cloth is unlike any that the grader knows.");
    case Doubt::MayBeMottle:
        return Text::tr("The cloth is blotchy, and it is unclear whether from pills or from mottled yarn.");
    }
    return {};
}

QStringList describeAll(const std::vector<Doubt>& doubts) {
    QStringList lines;
    std::ranges::transform(doubts, std::back_inserter(lines), [](Doubt doubt) { return describe(doubt); });
    return lines;
}

QStringList flawsOfPhotograph(std::vector<Doubt> doubts) {
    std::erase_if(doubts, [](Doubt doubt) { return doubt == Doubt::Unfamiliar || doubt == Doubt::MayBeMottle; });
    return describeAll(doubts);
}

std::vector<Doubt> checkPhotograph(const cv::Mat& picture, const Site& site) {
    double blurred = 0;
    std::vector<float> brightness;
    double burntOut = 0;
    const std::vector<cv::Mat> probes = probesOf(picture, site);
    for (const cv::Mat& probe : probes) {
        blurred += isBlurred(probe, site.scale) ? 1 / static_cast<double>(probes.size()) : 0;
        brightness.push_back(static_cast<float>(cv::mean(toGrey(probe))[0] / whiteLevel(probe)));
        burntOut += shareBurntOut(probe) / static_cast<double>(probes.size());
    }
    std::vector<Doubt> doubts;
    const auto note = [&](bool holds, Doubt doubt) {
        if (holds) {
            doubts.push_back(doubt);
        }
    };
    // A camera at a slant has only a band in focus, and that is enough.
    note(blurred > 0.86, Doubt::OutOfFocus);
    note(median(brightness) < 0.08, Doubt::TooDark);
    note(burntOut > 0.2, Doubt::TooBright);
    note(site.scale.dpi() < 100, Doubt::Coarse);
    note(site.rubbedSquareMm() < 700, Doubt::SmallArea);
    return doubts;
}

} // namespace pickglass::pilling

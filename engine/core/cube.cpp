#include "engine/core/cube.h"

#include "engine/core/parallel.h"
#include "engine/core/picture.h"
#include "engine/core/text.h"

#include <opencv2/core.hpp>

#include <QRegularExpression>

#include <set>

namespace pickglass {

cv::Size Cube::size() const {
    return quarterTurns % 2 == 0 ? states.size() : cv::Size(states.rows, states.cols);
}

cv::Mat Cube::upright(const cv::Mat& plane) const {
    return turnedClockwise(plane, quarterTurns);
}

cv::Rect Cube::stored(cv::Rect area) const {
    cv::Size frame = size();
    area &= cv::Rect({}, frame);
    for (int turn = 0; turn < quarterTurns; ++turn) {
        area = {area.y, frame.width - area.br().x, area.height, area.width};
        frame = {frame.height, frame.width};
    }
    return area;
}

std::vector<double> Cube::spectrum(cv::Rect area) const {
    const cv::Rect part = stored(area);
    std::vector<double> values(planes.size());
    if (!part.empty()) {
        const cv::Mat1b sound = states(part) == 0;
        const cv::Mat1b counted = cv::countNonZero(sound) > 0 ? sound : cv::Mat1b();
        std::ranges::transform(planes, values.begin(),
                               [&](const cv::Mat1f& plane) { return cv::mean(plane(part), counted)[0]; });
    }
    return values;
}

Bands Cube::usableBands(const Bands& excluded) const {
    Bands usable;
    for (int band = 0; band < bandCount(); ++band) {
        if (!std::ranges::binary_search(badBands, band) && !std::ranges::binary_search(excluded, band)) {
            usable.push_back(band);
        }
    }
    return usable;
}

Cube cubeOfPhotograph(const cv::Mat& picture) {
    Cube cube{.states = cv::Mat1b::zeros(picture.size())};
    for (int channel = 0; channel < picture.channels(); ++channel) {
        cv::Mat values;
        cv::extractChannel(picture, values, channel);
        cv::Mat1f& plane = cube.planes.emplace_back();
        values.convertTo(plane, CV_32F, 1 / whiteLevel(picture));
        cv::pow(plane, 2, plane); // Near enough sRGB's curve.
    }
    return cube;
}

void correctByPanel(Cube& cube, cv::Rect panel, const Progress& progress) {
    constexpr double panelReflectance = 0.99;
    const cv::Rect part = cube.stored(panel);
    if (part.empty()) {
        throw Error(Text::tr("The white panel lies outside the picture."));
    }
    if (cv::countNonZero(cube.states(part)) > part.area() / 2) {
        throw Error(Text::tr("Most of the white panel is saturated or invalid, so it cannot serve as white."));
    }
    const std::vector<double> white = cube.spectrum(panel);
    parallelFor(cube.bandCount(), progress,
                [&](int band) { cube.planes[band] *= white[band] > 0 ? panelReflectance / white[band] : 0; });
    cube.states(part) = static_cast<int>(PixelState::Panel);
    cube.correction = Correction::Panel;
}

QString bandsText(const Bands& bands) {
    QStringList runs;
    for (size_t first = 0, last = 0; first < bands.size(); first = ++last) {
        while (last + 1 < bands.size() && bands[last + 1] == bands[last] + 1) {
            ++last;
        }
        runs << QString::number(bands[first] + 1) + (last > first ? '-' + QString::number(bands[last] + 1) : QString());
    }
    return runs.join(", ");
}

Bands bandsFromText(const QString& text) {
    static const QRegularExpression run(R"(^\s*([1-9]\d{0,3})\s*(?:[-–]\s*([1-9]\d{0,3})\s*)?$)");
    std::set<int> bands;
    for (const QString& part : text.trimmed().replace(';', ',').split(',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = run.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (!match.hasMatch() || last < first) {
            throw Error(Text::tr("“%1” is no list of bands. Write their numbers, such as 1-8, 190-204.").arg(text));
        }
        for (int band = first; band <= last; ++band) {
            bands.insert(band - 1);
        }
    }
    return {bands.begin(), bands.end()};
}

} // namespace pickglass

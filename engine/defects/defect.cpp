#include "engine/defects/defect.h"

#include "engine/core/text.h"

#include <opencv2/imgproc.hpp>

#include <array>

namespace pickglass::defects {
namespace {

struct ShapeName {
    const char* key;
    const char* label;
};

constexpr std::array<ShapeName, 5> shapeNames{{
    {"spot", QT_TRANSLATE_NOOP("Text", "Spot")},
    {"patch", QT_TRANSLATE_NOOP("Text", "Patch")},
    {"vertical-line", QT_TRANSLATE_NOOP("Text", "Vertical line")},
    {"horizontal-line", QT_TRANSLATE_NOOP("Text", "Horizontal line")},
    {"slanted-line", QT_TRANSLATE_NOOP("Text", "Slanted line")},
}};

Shape classify(const Defect& defect, double boxArea) {
    constexpr double lineAspect = 3.5;
    if (defect.length * defect.length < lineAspect * defect.area * 4 / CV_PI) {
        return defect.area >= 0.65 * boxArea && defect.length * defect.length < 2 * boxArea ? Shape::Spot
                                                                                            : Shape::Patch;
    }
    if (defect.bounds.height >= 2 * defect.bounds.width) {
        return Shape::VerticalLine;
    }
    return defect.bounds.width >= 2 * defect.bounds.height ? Shape::HorizontalLine : Shape::SlantedLine;
}

Defect measure(const std::vector<cv::Point>& outline, const cv::Mat1b& mask, const cv::Mat1f& scores) {
    Defect defect;
    defect.outline = outline;
    defect.bounds = cv::boundingRect(outline);
    cv::Mat1b own = cv::Mat1b::zeros(defect.bounds.size());
    cv::fillPoly(own, std::vector<std::vector<cv::Point>>{outline}, 255, cv::LINE_8, 0, -defect.bounds.tl());
    own &= mask(defect.bounds);
    const cv::Moments moments = cv::moments(own, true);
    defect.area = static_cast<int>(moments.m00);
    defect.centre =
        cv::Point2d(defect.bounds.tl()) + cv::Point2d(moments.m10, moments.m01) / moments.m00 + cv::Point2d(0.5, 0.5);

    // The outline joins pixel centres, so the flaw is one pixel larger.
    const cv::Size2f box = cv::minAreaRect(outline).size + cv::Size2f(1, 1);
    defect.length = std::max(box.width, box.height);
    defect.shape = classify(defect, box.area());
    const bool isLine = defect.shape != Shape::Spot && defect.shape != Shape::Patch;
    defect.width = isLine ? defect.area / defect.length : std::min(box.width, box.height);

    for (int y = 0; y < own.rows && !scores.empty(); ++y) {
        const float* row = scores[static_cast<int>(int64_t{defect.bounds.y + y} * scores.rows / mask.rows)];
        const double step = static_cast<double>(scores.cols) / mask.cols;
        for (int x = 0; x < own.cols; ++x) {
            if (own(y, x) != 0) {
                defect.strength =
                    std::max<double>(defect.strength, row[static_cast<int>((defect.bounds.x + x) * step)]);
            }
        }
    }
    return defect;
}

} // namespace

std::vector<Defect> measureDefects(const cv::Mat1b& mask, const cv::Mat1f& scores, const Progress& progress) {
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<Defect> defects;
    for (const std::vector<cv::Point>& outline : outlines) {
        progress.throwIfCancelled();
        defects.push_back(measure(outline, mask, scores));
    }
    std::ranges::stable_sort(defects, std::greater(), &Defect::strength);
    return defects;
}

Defect defectInBox(cv::Rect box) {
    const cv::Point last = box.br() - cv::Point(1, 1);
    Defect defect{.bounds = box,
                  .centre = cv::Point2d(box.tl() + box.br()) / 2,
                  .length = static_cast<double>(std::max(box.width, box.height)),
                  .width = static_cast<double>(std::min(box.width, box.height)),
                  .area = box.area(),
                  .outline = {box.tl(), {box.x, last.y}, last, {last.x, box.y}}};
    defect.shape = classify(defect, box.area());
    return defect;
}

QString shapeKey(Shape shape) {
    return shapeNames.at(static_cast<size_t>(shape)).key;
}

Shape shapeFromKey(const QString& key) {
    const auto index =
        std::ranges::find_if(shapeNames, [&](const ShapeName& name) { return key == name.key; }) - shapeNames.begin();
    return index == std::ssize(shapeNames) ? Shape::Patch : static_cast<Shape>(index);
}

QString shapeLabel(Shape shape) {
    return Text::tr(shapeNames.at(static_cast<size_t>(shape)).label);
}

} // namespace pickglass::defects

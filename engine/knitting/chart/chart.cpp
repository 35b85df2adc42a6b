#include "engine/knitting/chart/chart.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <algorithm>

namespace pickglass::knitting {

int Stitch::label(LabelSet set) const {
    if (set == LabelSet::Instructions) {
        return static_cast<int>(instruction);
    }
    return set == LabelSet::Front ? static_cast<int>(front) : static_cast<int>(complete);
}

Chart::Chart(cv::Size size) : size_(size) {
    if (size.empty() || std::max(size.width, size.height) > largestChartSide) {
        throw Error(Text::tr("A chart has from 1 to %1 wales and courses, but this one would have %2 × %3.")
                        .arg(largestChartSide)
                        .arg(size.width)
                        .arg(size.height));
    }
    stitches_.resize(size.area());
}

std::optional<FrontLabel> Chart::frontBelow(cv::Point cell) const {
    return cell.y + 1 < rows() ? std::optional((*this)[{cell.x, cell.y + 1}].front) : std::nullopt;
}

QString Chart::placeOf(cv::Point cell) const {
    return Text::tr("Course %1, wale %2").arg(courseOf(cell)).arg(cell.x + 1);
}

cv::Mat1b labelsOf(const Chart& chart, LabelSet set) {
    cv::Mat1b labels(chart.size());
    std::ranges::transform(chart.stitches(), labels.data,
                           [set](const Stitch& stitch) { return static_cast<uchar>(stitch.label(set)); });
    return labels;
}

} // namespace pickglass::knitting

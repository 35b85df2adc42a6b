#include "engine/knitting/fabric/renderer.h"

#include "engine/core/parallel.h"
#include "engine/knitting/fabric/loops.h"
#include "engine/knitting/fabric/yarn_canvas.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace pickglass::knitting {
namespace {

/// The way that the yarn takes through a fabric's knots.
class YarnPaths {
public:
    YarnPaths(const LoopedFabric& fabric, const Look& look) : fabric_(fabric), look_(look) {}

    /// From halfway to the loop on its left to halfway to that on its right, in the form that `stroke` takes.
    void trace(std::size_t index, cv::RNG& random, std::vector<cv::Point3f>& path) const {
        const Loop& loop = fabric_.loops[index];
        const YarnLook& yarn = look_.yarn;
        const auto [beforeLeft, left] = joint(index, -1);
        const auto [beyondRight, right] = joint(index, 1);
        const float lift = yarn.depth * (0.6F * loop.layer + 0.5F * loop.crossing);
        const float width = yarn.loopWidth * (1 + 3 * look_.drape.unevenness * random.uniform(-1.0F, 1.0F));
        path = {beforeLeft, left, end(loop, -1)};
        if (loop.foot != Loop::noKnot) {
            path.insert(path.end(), {near(loop.foot, -footWidth(loop) - yarn.lean, yarn.legGap + 0.05F, 0.8F, lift),
                                     near(loop.head, yarn.lean - width, -yarn.legGap, 0.9F, lift),
                                     near(loop.head, -0.95F * width, 0.55F * yarn.headHeight, -0.5F, lift)});
        }
        path.push_back(near(loop.head, 0, yarn.headHeight, -1.1F, lift));
        if (loop.foot != Loop::noKnot) {
            path.insert(path.end(), {near(loop.head, 0.95F * width, 0.55F * yarn.headHeight, -0.5F, lift),
                                     near(loop.head, yarn.lean + width, -yarn.legGap, 0.9F, lift),
                                     near(loop.foot, footWidth(loop) - yarn.lean, yarn.legGap + 0.05F, 0.8F, lift)});
        }
        path.insert(path.end(), {end(loop, 1), right, beyondRight});
        for (cv::Point3f& point : std::span(path).subspan(3, path.size() - 6)) {
            point += look_.drape.unevenness *
                     cv::Point3f(random.uniform(-1.0F, 1.0F), random.uniform(-1.0F, 1.0F), random.uniform(-1.0F, 1.0F));
        }
    }

private:
    /// `along` is in courses, and `out` in depths towards the side to which the knot's loop is drawn.
    [[nodiscard]] cv::Point3f near(int index, float across, float along, float out, float lift = 0) const {
        const Knot& knot = fabric_.knots[index];
        const cv::Point2f place = knot.at + cv::Point2f(-knot.up.y, knot.up.x) * (across * knot.width) +
                                  knot.up * (along * look_.drape.courseHeight);
        return {place.x, place.y, knot.height + lift + out * knot.face * look_.yarn.depth};
    }

    [[nodiscard]] float footWidth(const Loop& loop) const {
        return fabric_.knots[loop.foot].isOpen ? look_.yarn.loopWidth : look_.yarn.footWidth;
    }

    /// Where the yarn enters or leaves a loop.
    [[nodiscard]] cv::Point3f end(const Loop& loop, float side) const {
        if (loop.foot == Loop::noKnot) {
            return near(loop.head, side * 0.4F, 0, -0.3F, look_.yarn.depth * loop.layer);
        }
        return near(loop.foot, side * (footWidth(loop) + 0.07F), -0.45F * look_.yarn.headHeight, -0.5F);
    }

    /// The neighbour's end, and the middle of the yarn that leads there.
    [[nodiscard]] std::pair<cv::Point3f, cv::Point3f> joint(std::size_t index, int side) const {
        const Loop& loop = fabric_.loops[index];
        const cv::Point3f own = end(loop, static_cast<float>(side));
        const std::size_t next = index + side;
        if (next >= fabric_.loops.size() || fabric_.loops[next].cell.y != loop.cell.y) {
            return {own, own};
        }
        const Loop& other = fabric_.loops[next];
        const cv::Point3f far = end(other, static_cast<float>(-side));
        cv::Point3f middle = (own + far) / 2;
        if (loop.foot != Loop::noKnot && other.foot != Loop::noKnot) {
            middle.y += 0.55F * look_.yarn.headHeight * look_.drape.courseHeight;
            middle.z -= 0.3F * look_.yarn.depth * (fabric_.knots[loop.foot].face + fabric_.knots[other.foot].face);
        }
        return {far, middle};
    }

    const LoopedFabric& fabric_;
    const Look& look_;
};

cv::Vec3f colourOfYarn(const Chart& chart, std::size_t yarn) {
    const cv::Vec3b undyed(222, 210, 186);
    return cv::Vec3f(yarn < chart.yarnColours.size() ? chart.yarnColours[yarn] : undyed) / 255;
}

/// A generator of a loop's own, so that it is the same in each tile that shows it.
cv::RNG randomOf(const Loop& loop, std::uint64_t seed) {
    std::uint64_t mixed = (seed + (std::uint64_t{1} << 20U) * loop.cell.y + loop.cell.x) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 31U)) * 0xBF58476D1CE4E5B9;
    return {mixed ^ (mixed >> 29U)};
}

cv::Mat3b renderBand(const Chart& chart, const LoopedFabric& fabric, const Look& look, cv::Rect cells,
                     int pixelsPerStitch) {
    const int perWale = std::max(4, pixelsPerStitch < 16 ? pixelsPerStitch * 3 / 2 : pixelsPerStitch);
    const float courseHeight = look.drape.courseHeight;
    const cv::Rect2f view(cv::Rect2d(cells.x, cells.y * courseHeight, cells.width, cells.height * courseHeight));
    YarnCanvas canvas({cells.width * perWale, cvRound(view.height * static_cast<float>(perWale))}, view.tl(),
                      static_cast<float>(perWale), look);
    const YarnPaths paths(fabric, look);
    std::vector<cv::Point3f> path;
    for (std::size_t index = 0; index < fabric.loops.size(); ++index) {
        const Loop& loop = fabric.loops[index];
        const float lowest = std::max(fabric.knots[loop.anchor()].at.y,
                                      static_cast<float>(loop.cell.y - LoopedFabric::margin + 1) * courseHeight);
        if (lowest > view.y - 1 && fabric.knots[loop.head].at.y < view.br().y + 1) {
            cv::RNG random = randomOf(loop, look.seed);
            paths.trace(index, random, path);
            const float tone = 1 + look.yarn.mottle * random.uniform(-1.5F, 1.5F);
            canvas.stroke(path, colourOfYarn(chart, loop.yarn) * tone, random.uniform(0.0F, 2.0F));
        }
    }
    cv::RNG random(look.seed + cells.y);
    cv::Mat3b picture = canvas.photograph(random);
    cv::GaussianBlur(picture, picture, {3, 3}, 0.3 * perWale / pixelsPerStitch);
    cv::resize(picture, picture, cells.size() * pixelsPerStitch);
    return picture;
}

} // namespace

cv::Mat3b renderFabric(const Chart& chart, int pixelsPerStitch, const Look& look, const Progress& progress,
                       std::optional<cv::Rect> area) {
    if (chart.isEmpty()) {
        return {};
    }
    cv::RNG random(look.seed);
    LoopedFabric fabric = knitLoops(chart, look.drape.courseHeight);
    relax(fabric, look.drape, random, progress);

    constexpr int bandRows = 32;
    const cv::Rect cells = area.value_or(chart.bounds());
    const int overlap = cells.height > bandRows ? 1 : 0; // Shadows fall across the seam.
    cv::Mat3b picture(cells.size() * pixelsPerStitch);
    parallelFor((cells.height + bandRows - 1) / bandRows, progress, [&](int band) {
        const int top = band * bandRows;
        const int rows = std::min(bandRows, cells.height - top);
        renderBand(chart, fabric, look, {cells.x, cells.y + top - overlap, cells.width, rows + 2 * overlap},
                   pixelsPerStitch)
            .rowRange(overlap * pixelsPerStitch, (overlap + rows) * pixelsPerStitch)
            .copyTo(picture.rowRange(top * pixelsPerStitch, (top + rows) * pixelsPerStitch));
    });
    return picture;
}

int previewPixelsPerStitch(cv::Size chart) {
    constexpr double previewPixels = 1e6;
    return std::clamp(static_cast<int>(std::sqrt(previewPixels / std::max(1, chart.area()))), 3, 32);
}

} // namespace pickglass::knitting

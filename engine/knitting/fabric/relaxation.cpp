#include "engine/knitting/fabric/loops.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace pickglass::knitting {
namespace {

struct Spring {
    int from = 0;
    int to = 0;
    float restLength = 0;
    float stiffness = 1;
};

float lengthOf(cv::Point2f vector) {
    return std::sqrt(vector.dot(vector)) + 1e-6F;
}

Spring springAlongWale(const LoopedFabric& fabric, const Loop& loop, const Drape& drape) {
    const int courses = loop.cell.y - loop.head / fabric.grid.width;
    const int sideways = std::abs(loop.cell.x - loop.head % fabric.grid.width);
    const bool folds = fabric.knots[loop.foot].face != fabric.knots[loop.head].face;
    // A held or moved loop draws some yarn from its neighbours.
    const float drawn = 1 + drape.heldStretch * static_cast<float>(courses - 1) + 0.12F * static_cast<float>(sideways);
    return {loop.foot, loop.head, drape.courseHeight * drape.slackAlong * drawn * (folds ? 1 - drape.foldAlong : 1)};
}

Spring springAlongCourse(const LoopedFabric& fabric, const Loop& left, const Loop& right, const Drape& drape) {
    const auto needles = static_cast<float>(right.cell.x - left.cell.x);
    Spring spring{left.anchor(), right.anchor(), drape.slackAcross * (1 + drape.floatLength * (needles - 1))};
    if ((left.foot == Loop::noKnot) != (right.foot == Loop::noKnot)) {
        spring.restLength = drape.eyeletSize * std::hypot(spring.restLength, drape.courseHeight);
        spring.stiffness = 0.7F;
    } else if (fabric.knots[spring.from].face != fabric.knots[spring.to].face) {
        spring.restLength *= 1 - drape.foldAcross;
    }
    return spring;
}

std::vector<Spring> springsOf(const LoopedFabric& fabric, const Drape& drape, cv::RNG& random) {
    std::vector<Spring> springs;
    const Loop* previous = nullptr;
    float courseTension = 1;
    for (const Loop& loop : fabric.loops) {
        if (previous && previous->cell.y == loop.cell.y) {
            springs.push_back(springAlongCourse(fabric, *previous, loop, drape));
        } else {
            courseTension = 1 + random.uniform(-3.0F, 3.0F) * drape.unevenness;
        }
        if (loop.foot != Loop::noKnot) {
            springs.push_back(springAlongWale(fabric, loop, drape));
            springs.back().restLength *= courseTension;
        }
        previous = &loop;
    }
    for (Spring& spring : springs) {
        spring.restLength *= 1 + random.uniform(-4.0F, 4.0F) * drape.unevenness;
    }
    return springs;
}

/// Three knots that follow each other in a wale.
using Bend = std::array<int, 3>;

std::vector<Bend> bendsOf(const LoopedFabric& fabric) {
    std::vector<int> headAbove(fabric.knots.size(), Loop::noKnot);
    std::vector<Bend> bends;
    for (std::size_t index = fabric.loops.size(); index-- > 0;) {
        const Loop& loop = fabric.loops[index];
        if (loop.foot != Loop::noKnot) {
            headAbove[loop.foot] = loop.head;
            if (headAbove[loop.head] != Loop::noKnot) {
                bends.push_back({loop.foot, loop.head, headAbove[loop.head]});
            }
        }
    }
    return bends;
}

/// How far each knot may yield to a unit of force. One that holds many loops must yield less, or it would overshoot.
std::vector<float> yieldsOf(std::size_t knots, const std::vector<Spring>& springs, const std::vector<Bend>& bends,
                            float stiffness) {
    std::vector<float> loads(knots, 1);
    for (const Spring& spring : springs) {
        loads[spring.from] += 2 * spring.stiffness;
        loads[spring.to] += 2 * spring.stiffness;
    }
    for (const auto& [below, middle, above] : bends) {
        loads[below] += 4 * stiffness;
        loads[middle] += 8 * stiffness;
        loads[above] += 4 * stiffness;
    }
    std::ranges::transform(loads, loads.begin(), [](float load) { return 3.3F / std::max(load, 11.0F); });
    return loads;
}

/// Damped motion, which settles in far fewer rounds than plain averaging.
void settle(LoopedFabric& fabric, const std::vector<Spring>& springs, float stiffness, const Progress& progress) {
    constexpr int rounds = 36;
    constexpr float pullToGrid = 0.015F; // Stands for the friction that keeps a disturbance near its cause.
    std::vector<cv::Point2f> home(fabric.knots.size());
    std::ranges::transform(fabric.knots, home.begin(), &Knot::at);
    const std::vector<Bend> bends = bendsOf(fabric);
    const std::vector<float> yields = yieldsOf(home.size(), springs, bends, stiffness);
    std::vector<cv::Point2f> places = home;
    std::vector<cv::Point2f> speeds(home.size());
    for (int round = 0; round < rounds; ++round) {
        progress.throwIfCancelled();
        for (const Spring& spring : springs) {
            const cv::Point2f span = places[spring.to] - places[spring.from];
            const float strain = std::max(-0.25F, 1 - spring.restLength / lengthOf(span)); // Yarn buckles.
            const cv::Point2f pull = span * (spring.stiffness * strain);
            speeds[spring.from] += pull;
            speeds[spring.to] -= pull;
        }
        for (const auto& [below, middle, above] : bends) {
            const float push = stiffness * (places[below].x - 2 * places[middle].x + places[above].x);
            speeds[below].x -= push;
            speeds[middle].x += 2 * push;
            speeds[above].x -= push;
        }
        for (int y = 1; y < fabric.grid.height - 1; ++y) {
            for (int knot = y * fabric.grid.width + 1; knot < (y + 1) * fabric.grid.width - 1; ++knot) {
                speeds[knot] += (home[knot] - places[knot]) * pullToGrid;
                places[knot] += speeds[knot] * yields[knot];
                speeds[knot] *= 0.78F;
            }
        }
    }
    for (std::size_t knot = 0; knot < places.size(); ++knot) {
        fabric.knots[knot].at = places[knot];
    }
}

/// Plain knitting curls towards its back at the sides and towards its face at the ends. So knit wales stand out among
/// purl wales, and purl courses among knit courses.
void raise(LoopedFabric& fabric, const Drape& drape) {
    cv::Mat1f faces(fabric.grid);
    std::ranges::transform(fabric.knots, faces.begin(), &Knot::face);
    cv::Mat1f across;
    cv::Mat1f along;
    cv::GaussianBlur(faces, across, {7, 1}, 1.4, 0, cv::BORDER_REPLICATE);
    cv::GaussianBlur(faces, along, {1, 7}, 0, 1.4, cv::BORDER_REPLICATE);
    cv::Mat1f heights = drape.relief * ((faces - across) - 0.8 * (faces - along));
    cv::Mat1f cables(fabric.grid, 0);
    for (const Loop& loop : fabric.loops) {
        if (loop.crossing != 0 && loop.foot != Loop::noKnot) {
            cables(loop.foot / cables.cols, loop.foot % cables.cols) += loop.crossing;
            cables(loop.head / cables.cols, loop.head % cables.cols) += loop.crossing;
        }
    }
    cv::GaussianBlur(cables, cables, {1, 5}, 0, 0.8);
    cv::GaussianBlur(heights, heights, {3, 3}, 0.5);
    heights += 0.35 * cables;
    for (auto height = heights.begin(); Knot & knot : fabric.knots) {
        knot.height = *height++;
    }
}

void turnKnots(LoopedFabric& fabric, const Drape& drape) {
    std::vector<cv::Point2f> directions(fabric.knots.size(), {0, -0.4F * drape.courseHeight});
    const Loop* previous = nullptr;
    for (const Loop& loop : fabric.loops) {
        if (loop.foot != Loop::noKnot) {
            const cv::Point2f span = fabric.knots[loop.head].at - fabric.knots[loop.foot].at;
            directions[loop.foot] += span;
            directions[loop.head] += span;
        }
        if (previous && previous->cell.y == loop.cell.y) {
            Knot& left = fabric.knots[previous->anchor()];
            Knot& right = fabric.knots[loop.anchor()];
            const float crowding = 0.3F * (std::clamp(lengthOf(right.at - left.at), 0.4F, 1.15F) - 1);
            left.width += crowding;
            right.width += crowding;
        }
        previous = &loop;
    }
    for (std::size_t knot = 0; knot < directions.size(); ++knot) {
        fabric.knots[knot].up = directions[knot] / lengthOf(directions[knot]);
    }
}

} // namespace

void relax(LoopedFabric& fabric, const Drape& drape, cv::RNG& random, const Progress& progress) {
    settle(fabric, springsOf(fabric, drape, random), drape.stiffness, progress);
    raise(fabric, drape);
    turnKnots(fabric, drape);
}

} // namespace pickglass::knitting

#include "engine/evaluation/box_matching.h"

#include "engine/core/tiles.h"

#include <algorithm>

namespace pickglass::evaluation {

std::vector<std::optional<int>> matchBoxes(const std::vector<cv::Rect>& boxes, const std::vector<cv::Rect>& others) {
    constexpr int slack = 3; // A thin line that moves by a pixel is the same line.
    struct Pair {
        double overlap;
        int box;
        int other;
    };
    std::vector<Pair> pairs;
    for (int box = 0; box < std::ssize(boxes); ++box) {
        for (int other = 0; other < std::ssize(others); ++other) {
            const cv::Rect one = grown(boxes[box], slack);
            const cv::Rect two = grown(others[other], slack);
            const double shared = (one & two).area();
            if (const double overlap = shared / (one.area() + two.area() - shared); overlap >= 1.0 / 3) {
                pairs.push_back({overlap, box, other});
            }
        }
    }
    std::ranges::stable_sort(pairs, std::greater(), &Pair::overlap);
    std::vector<std::optional<int>> matches(boxes.size());
    std::vector<bool> isTaken(others.size());
    for (const Pair& pair : pairs) {
        if (!matches[pair.box] && !isTaken[pair.other]) {
            matches[pair.box] = pair.other;
            isTaken[pair.other] = true;
        }
    }
    return matches;
}

} // namespace pickglass::evaluation

#include "engine/evaluation/confusion.h"

#include <opencv2/core.hpp>

#include <array>

namespace pickglass::evaluation {

Share shareOf(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? Share(static_cast<double>(part) / static_cast<double>(whole)) : std::nullopt;
}

Confusion& Confusion::operator+=(const Confusion& other) {
    hits += other.hits;
    falseAlarms += other.falseAlarms;
    misses += other.misses;
    sound += other.sound;
    return *this;
}

Confusion comparePixels(const cv::Mat1b& result, const cv::Mat1b& truth) {
    const int hits = cv::countNonZero(cv::min(result, truth));
    const int falseAlarms = cv::countNonZero(result) - hits;
    const int misses = cv::countNonZero(truth) - hits;
    return {hits, falseAlarms, misses, static_cast<std::int64_t>(truth.total()) - hits - falseAlarms - misses};
}

Confusion compareBlocks(const cv::Mat1b& result, const cv::Mat1b& truth, cv::Size block, BlockRule rule) {
    const int leastFlagged = rule == BlockRule::Covered ? block.area() : 1;
    const cv::Point spare(truth.cols % block.width, truth.rows % block.height);
    Confusion blocks;
    for (const cv::Point start : {cv::Point(), cv::Point(0, spare.y), cv::Point(spare.x, 0), spare}) {
        for (int y = start.y; y + block.height <= truth.rows; y += block.height) {
            for (int x = start.x; x + block.width <= truth.cols; x += block.width) {
                const cv::Rect area({x, y}, block);
                const bool isFlagged = cv::countNonZero(result(area)) >= leastFlagged;
                if (cv::countNonZero(truth(area)) > 0) {
                    ++(isFlagged ? blocks.hits : blocks.misses);
                } else {
                    ++(isFlagged ? blocks.falseAlarms : blocks.sound);
                }
            }
        }
    }
    return blocks;
}

cv::Mat1b comparisonMap(const cv::Mat1b& result, const cv::Mat1b& truth) {
    return ((result != 0) & static_cast<int>(Outcome::FalseAlarm)) | ((truth != 0) & static_cast<int>(Outcome::Miss));
}

cv::Vec3b outcomeColour(Outcome outcome) {
    static const std::array<cv::Vec3b, 4> colours{{{0, 0, 0}, {255, 196, 0}, {240, 30, 140}, {0, 190, 235}}};
    return colours.at(static_cast<size_t>(outcome));
}

} // namespace pickglass::evaluation

#pragma once

#include <opencv2/core/types.hpp>

#include <vector>

namespace pickglass {

inline cv::Rect grown(cv::Rect rect, int margin) {
    return {rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

/// So many columns and rows of tiles of nearly equal size that cover `size`, row by row.
inline std::vector<cv::Rect> splitIntoGrid(cv::Size size, cv::Size grid) {
    const auto corner = [&](int column, int row) {
        return cv::Point(column * size.width / grid.width, row * size.height / grid.height);
    };
    std::vector<cv::Rect> tiles;
    for (int row = 0; row < grid.height; ++row) {
        for (int column = 0; column < grid.width; ++column) {
            tiles.emplace_back(corner(column, row), corner(column + 1, row + 1));
        }
    }
    return tiles;
}

/// As few as leave no side over `longestSide`.
inline std::vector<cv::Rect> splitIntoTiles(cv::Size size, int longestSide) {
    return splitIntoGrid(size,
                         {(size.width + longestSide - 1) / longestSide, (size.height + longestSide - 1) / longestSide});
}

} // namespace pickglass

#pragma once

#include <opencv2/core/types.hpp>

#include <vector>

namespace pickglass {

inline cv::Rect grown(cv::Rect rect, int margin) {
    return {rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

/// Tiles of nearly equal size that cover `size`, row by row, none with a side over `longestSide`.
inline std::vector<cv::Rect> splitIntoTiles(cv::Size size, int longestSide) {
    const int columns = (size.width + longestSide - 1) / longestSide;
    const int rows = (size.height + longestSide - 1) / longestSide;
    const auto corner = [&](int column, int row) {
        return cv::Point(column * size.width / columns, row * size.height / rows);
    };
    std::vector<cv::Rect> tiles;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            tiles.emplace_back(corner(column, row), corner(column + 1, row + 1));
        }
    }
    return tiles;
}

} // namespace pickglass

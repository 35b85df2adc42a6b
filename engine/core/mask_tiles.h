#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

#include <QByteArray>

#include <vector>

/// A drawn mask holds a class number in each pixel, and 0 where nothing is marked. It is stored and undone in tiles,
/// so that a stroke costs the same on a picture of any size.
namespace pickglass {

constexpr int maskTileSide = 256;

struct MaskTile {
    cv::Point corner;
    int marked = 0;     ///< How many of its pixels are.
    QByteArray content; ///< Compressed; empty if none is marked.

    bool operator==(const MaskTile&) const = default;
};
using MaskTiles = std::vector<MaskTile>;

/// The tiles that an edit touched, in the same order on both sides.
struct MaskChange {
    MaskTiles before;
    MaskTiles after;

    /// Leaves out a tile that is the same on both sides.
    void add(MaskTile old, MaskTile changed);
    [[nodiscard]] bool isEmpty() const { return after.empty(); }
};

/// The corners of the tiles that `area` reaches into.
std::vector<cv::Point> tileCorners(cv::Rect area);
cv::Rect tileArea(cv::Point corner, cv::Size mask);

MaskTile packTile(const cv::Mat1b& pixels, cv::Point corner);
/// Throws an Error if the tile is damaged.
void unpackTile(const MaskTile& tile, cv::Mat1b& mask);

/// Only the tiles in which something is marked.
MaskTiles packMask(const cv::Mat1b& mask, const Progress& progress = {});
cv::Mat1b unpackMask(const MaskTiles& tiles, cv::Size size, const Progress& progress = {});

/// What turns one packed mask into another.
MaskChange changeBetween(const MaskTiles& from, const MaskTiles& to);

} // namespace pickglass

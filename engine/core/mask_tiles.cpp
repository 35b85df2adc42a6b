#include "engine/core/mask_tiles.h"

#include "engine/core/text.h"

#include <opencv2/core.hpp>

#include <map>

namespace pickglass {

void MaskChange::add(MaskTile old, MaskTile changed) {
    if (old != changed) {
        before.push_back(std::move(old));
        after.push_back(std::move(changed));
    }
}

std::vector<cv::Point> tileCorners(cv::Rect area) {
    std::vector<cv::Point> corners;
    for (int y = area.y / maskTileSide * maskTileSide; !area.empty() && y < area.br().y; y += maskTileSide) {
        for (int x = area.x / maskTileSide * maskTileSide; x < area.br().x; x += maskTileSide) {
            corners.emplace_back(x, y);
        }
    }
    return corners;
}

cv::Rect tileArea(cv::Point corner, cv::Size mask) {
    return cv::Rect(corner, cv::Size(maskTileSide, maskTileSide)) & cv::Rect({}, mask);
}

MaskTile packTile(const cv::Mat1b& pixels, cv::Point corner) {
    MaskTile tile{corner, cv::countNonZero(pixels), {}};
    if (tile.marked > 0) {
        const cv::Mat1b whole = pixels.isContinuous() ? pixels : pixels.clone();
        tile.content = qCompress(whole.data, static_cast<qsizetype>(whole.total()), 1);
    }
    return tile;
}

void unpackTile(const MaskTile& tile, cv::Mat1b& mask) {
    const cv::Rect area = tileArea(tile.corner, mask.size());
    if (tile.marked == 0) {
        mask(area) = 0;
        return;
    }
    QByteArray pixels = qUncompress(tile.content);
    if (area.empty() || pixels.size() != area.area()) {
        throw Error(Text::tr("The stored mask is damaged."));
    }
    cv::Mat(area.size(), CV_8U, pixels.data()).copyTo(mask(area));
}

MaskTiles packMask(const cv::Mat1b& mask, const Progress& progress) {
    MaskTiles tiles;
    for (const cv::Point corner : tileCorners({{}, mask.size()})) {
        progress.throwIfCancelled();
        if (MaskTile tile = packTile(mask(tileArea(corner, mask.size())), corner); tile.marked > 0) {
            tiles.push_back(std::move(tile));
        }
    }
    return tiles;
}

cv::Mat1b unpackMask(const MaskTiles& tiles, cv::Size size, const Progress& progress) {
    cv::Mat1b mask = cv::Mat1b::zeros(size);
    for (const MaskTile& tile : tiles) {
        progress.throwIfCancelled();
        unpackTile(tile, mask);
    }
    return mask;
}

MaskChange changeBetween(const MaskTiles& from, const MaskTiles& to) {
    std::map<std::pair<int, int>, std::pair<MaskTile, MaskTile>> sides;
    for (const MaskTile& tile : from) {
        sides[{tile.corner.y, tile.corner.x}] = {tile, {tile.corner}};
    }
    for (const MaskTile& tile : to) {
        auto& [before, after] = sides[{tile.corner.y, tile.corner.x}];
        before.corner = tile.corner;
        after = tile;
    }
    MaskChange change;
    for (const auto& [place, tiles] : sides) {
        change.add(tiles.first, tiles.second);
    }
    return change;
}

} // namespace pickglass

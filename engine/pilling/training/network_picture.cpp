#include "engine/pilling/training/network_picture.h"

#include "engine/pilling/pills/pill_finder.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::pilling {
namespace {

constexpr int panelSide = 60;
constexpr int panelPitch = panelSide + 10;

cv::Mat seenBy(const Model& model, const Shot& shot, const Progress& progress) {
    const Site site = locateSite(shot.picture, shot.setting);
    if (std::holds_alternative<TileGrader>(model)) {
        const Tiles tiles = tilesOf(shot.picture, site);
        return tiles[tiles.size() / 2];
    }
    const Relief relief = reliefOf(shot.picture, site, progress);
    return Measures::of(findPills(relief, progress), relief).patches.front();
}

cv::Mat middleOfPlane(const cv::Mat& plane) {
    const int side = std::min({panelSide, plane.rows, plane.cols});
    return plane(cv::Rect((plane.cols - side) / 2, (plane.rows - side) / 2, side, side));
}

} // namespace

cv::Mat networkPicture(const Model& model, const Shot& shot, const Progress& progress) {
    const auto* byTiles = std::get_if<TileGrader>(&model);
    const PcaNetwork& network = byTiles ? byTiles->network : std::get<MeasureGrader>(model).networks.front();
    cv::Mat1b sheet(4 * panelPitch, filterCount * panelPitch, 128);
    const auto draw = [&](int row, int column, const cv::Mat& values) {
        cv::Mat1b stretched;
        cv::normalize(values, stretched, 0, 255, cv::NORM_MINMAX, CV_8U);
        cv::resize(stretched, sheet(cv::Rect(column * panelPitch + 5, row * panelPitch + 5, panelSide, panelSide)),
                   {panelSide, panelSide}, 0, 0, cv::INTER_NEAREST);
    };
    for (int filter = 0; filter < filterCount; ++filter) {
        draw(0, filter, network.first.col(filter).clone().reshape(1, network.patchSide()));
        draw(2, filter, network.second.col(filter).clone().reshape(1, network.patchSide()));
    }
    if (!shot.picture.empty()) {
        const cv::Mat seen = seenBy(model, shot, progress);
        const auto responses = network.responses(seen);
        const auto codes = network.codes(seen);
        for (int filter = 0; filter < filterCount; ++filter) {
            draw(1, filter, middleOfPlane(responses[filter]));
            draw(3, filter, middleOfPlane(codes[filter]));
        }
    }
    return sheet;
}

} // namespace pickglass::pilling

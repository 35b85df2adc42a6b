#include "engine/pilling/published/tile_grader.h"

#include "engine/core/parallel.h"
#include "engine/core/picture.h"
#include "engine/grades/grade.h"
#include "engine/pilling/site/grey_view.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace pickglass::pilling {

Tiles tilesOf(const cv::Mat& picture, const Site& site) {
    const GreyView view(picture, site.rubbed, site.scale, Scale::fromDpi(225), GreyView::Grey::AsSeen);
    const cv::Mat grey = toEightBits(view.pixels());
    const cv::Mat1b rubbed = view.maskOf(site.rubbed);
    const cv::Size size(std::min(320, grey.cols), std::min(240, grey.rows));
    const cv::Size room = grey.size() - size;
    const cv::Size steps(2 * room.width / size.width, 2 * room.height / size.height);
    const cv::Point first((room.width - steps.width * size.width / 2) / 2,
                          (room.height - steps.height * size.height / 2) / 2);
    Tiles tiles;
    for (int row = 0; row <= steps.height; ++row) {
        for (int column = 0; column <= steps.width; ++column) {
            const cv::Rect place(first + cv::Point(column * size.width / 2, row * size.height / 2), size);
            if (cv::countNonZero(rubbed(place)) > 0.97 * size.area()) {
                tiles.push_back(grey(place));
            }
        }
    }
    if (tiles.empty()) { // A small round specimen.
        const cv::Size fitting(std::min(size.width, grey.cols * 7 / 10), std::min(size.height, grey.rows * 7 / 10));
        tiles.push_back(grey(cv::Rect(cv::Point(grey.size() - fitting) / 2, fitting)));
    }
    return tiles;
}

TileGrader TileGrader::train(const Tiles& tiles, const std::vector<double>& grades, const TileOptions& options,
                             const Progress& progress) {
    TileGrader grader{PcaNetwork::learn(tiles, options.patchSide, progress.part(0.35)), options.blocks};
    cv::Mat1f rows(static_cast<int>(tiles.size()), options.blocks * options.blocks * PcaNetwork::featuresPerBlock);
    parallelFor(rows.rows, progress.part(0.45), [&](int index) {
        grader.network.features(tiles[index], blocksOf(tiles[index].size(), options.blocks)).copyTo(rows.row(index));
    });
    std::vector<int> steps;
    std::ranges::transform(grades, std::back_inserter(steps), grades::stepOf);
    grader.classifier = Classifier::fit(rows, steps, options.classifier, progress.part(0.2));
    return grader;
}

Estimate TileGrader::grade(const Tiles& tiles, const Progress& progress) const {
    std::vector<Classifier::Answer> answers(tiles.size());
    parallelFor(static_cast<int>(tiles.size()), progress, [&](int index) {
        answers[index] = classifier.classify(network.features(tiles[index], blocksOf(tiles[index].size(), blocks)));
    });
    std::vector<double> scores;
    std::ranges::transform(answers, std::back_inserter(scores), grades::atStep, &Classifier::Answer::label);
    Estimate estimate{*grades::mean(scores)};
    if (2 * std::ranges::count_if(answers, &Classifier::Answer::isUnfamiliar) > std::ssize(answers)) {
        estimate.doubts.push_back(Doubt::Unfamiliar);
    }
    return estimate;
}

} // namespace pickglass::pilling

#include "engine/core/picture.h"

#include "engine/core/parallel.h"
#include "engine/core/text.h"

#include <opencv2/imgproc.hpp>

namespace pickglass {

double whiteLevel(const cv::Mat& picture) {
    return picture.depth() == CV_8U ? 255 : 65535;
}

cv::Mat toGrey(const cv::Mat& picture) {
    if (picture.channels() == 1) {
        return picture;
    }
    cv::Mat grey;
    cv::cvtColor(picture, grey, cv::COLOR_RGB2GRAY);
    return grey;
}

cv::Mat toEightBits(const cv::Mat& picture) {
    if (picture.depth() == CV_8U) {
        return picture;
    }
    cv::Mat shallow;
    picture.convertTo(shallow, CV_8U, 255 / whiteLevel(picture));
    return shallow;
}

cv::Mat3b toEightBitRgb(const cv::Mat& picture) {
    cv::Mat colours = toEightBits(picture);
    if (colours.channels() == 1) {
        cv::cvtColor(colours, colours, cv::COLOR_GRAY2RGB);
    }
    return colours;
}

double highestValue(const cv::Mat& picture) {
    double highest = 0;
    cv::minMaxLoc(picture.reshape(1), nullptr, &highest);
    return highest;
}

cv::Mat turnedClockwise(const cv::Mat& picture, int quarterTurns) {
    if (quarterTurns % 4 == 0) {
        return picture;
    }
    cv::Mat turned;
    cv::rotate(picture, turned, cv::ROTATE_90_CLOCKWISE + quarterTurns % 4 - 1);
    return turned;
}

cv::Mat shrinkToFit(const cv::Mat& picture, int side) {
    const double factor = static_cast<double>(side) / std::max(picture.cols, picture.rows);
    if (factor >= 1) {
        return picture;
    }
    cv::Mat small;
    const cv::Size size(std::max(1, cvRound(picture.cols * factor)), std::max(1, cvRound(picture.rows * factor)));
    cv::resize(picture, small, size, 0, 0, cv::INTER_AREA);
    return small;
}

cv::Mat measureFlatField(const cv::Mat& card) {
    constexpr int mostCells = 96;
    cv::Mat light;
    card.convertTo(light, CV_16U, 65535 / whiteLevel(card));
    light = shrinkToFit(light, std::min(mostCells, std::max(card.cols, card.rows) / 8));
    double darkest = 0;
    double brightest = 0;
    cv::minMaxLoc(toGrey(light), &darkest, &brightest);
    if (darkest < 0.15 * brightest || brightest < 0.1 * whiteLevel(light)) {
        throw Error(Text::tr("This is no picture of a blank card that fills the frame: parts of it are too dark."));
    }
    return light;
}

cv::Mat applyFlatField(const cv::Mat& picture, const cv::Mat& flatField, const Progress& progress) {
    cv::Mat light;
    flatField.convertTo(light, CV_32F, 1, 1);
    if (light.channels() != picture.channels()) {
        cv::cvtColor(light, light, light.channels() == 1 ? cv::COLOR_GRAY2RGB : cv::COLOR_RGB2GRAY);
    }
    cv::Mat gain;
    cv::divide(cv::mean(light), light, gain);

    const double stepX = static_cast<double>(gain.cols) / picture.cols;
    const double stepY = static_cast<double>(gain.rows) / picture.rows;
    cv::Mat even(picture.size(), picture.type());
    parallelRows(picture.size(), progress, [&](cv::Range rows) {
        const cv::Matx23d toGain(stepX, 0, stepX / 2 - 0.5, 0, stepY, (rows.start + 0.5) * stepY - 0.5);
        cv::Mat bandGain;
        cv::warpAffine(gain, bandGain, toGain, {picture.cols, rows.size()}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                       cv::BORDER_REPLICATE);
        cv::multiply(picture.rowRange(rows), bandGain, even.rowRange(rows), 1, picture.depth());
    });
    return even;
}

} // namespace pickglass

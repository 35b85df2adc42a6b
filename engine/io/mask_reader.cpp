#include "engine/io/mask_reader.h"

#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/picture_decoder.h"
#include "engine/io/picture_metadata.h"
#include "engine/io/picture_reader.h"

#include <opencv2/core.hpp>

#include <array>

namespace pickglass::io {
namespace {

/// Values up to this are class numbers, and higher ones are shades of grey.
constexpr int highestClass = 63;

cv::Mat1b inEightBits(const cv::Mat& plane) {
    const double highest = highestValue(plane);
    const bool isFraction = plane.depth() == CV_32F && highest <= 1 && highest > 0;
    cv::Mat1b bytes;
    plane.convertTo(bytes, CV_8U, highest > 255 || isFraction ? 255 / highest : 1);
    return isFraction ? bytes : cv::Mat1b(cv::max(bytes, cv::Mat((plane > 0) & 1))); // No low class may round to none.
}

cv::Mat1b marked(const cv::Mat& condition) {
    return condition & 1;
}

cv::Mat1b fromGreys(const cv::Mat1b& greys) {
    const std::vector<int> values = classesIn(greys);
    if (values.empty() || values.back() <= highestClass) {
        return greys;
    }
    const bool isSlightlySoft = values.size() > 1 && values.back() - values[values.size() - 2] < 8;
    if (values.size() <= 8 && !isSlightlySoft) { // A shade for each class.
        cv::Mat1b classOfShade = cv::Mat1b::zeros(1, 256);
        for (uchar number = 0; const int shade : values) {
            classOfShade(shade) = ++number;
        }
        cv::Mat1b classes;
        cv::LUT(greys, classOfShade, classes);
        return classes;
    }
    // Soft edges, or the ringing of a JPEG.
    const double top = values.back();
    cv::Mat1b between;
    cv::inRange(greys, top / 8, top - top / 8, between);
    if (cv::countNonZero(between) > greys.rows * greys.cols / 4) {
        throw Error(Text::tr("This looks like a photograph, not a mask."));
    }
    return marked(greys > top / 2);
}

cv::Mat1b fromColours(const std::vector<cv::Mat>& planes) {
    const cv::Mat brightest = cv::max(planes[0], cv::max(planes[1], planes[2]));
    const cv::Mat darkest = cv::min(planes[0], cv::min(planes[1], planes[2]));
    const double top = highestValue(brightest);
    if (highestValue(brightest - darkest) <= top / 8) {
        return fromGreys(inEightBits(brightest));
    }
    const bool isOnWhite = cv::countNonZero(darkest > 0.9 * top) > darkest.rows * darkest.cols / 2;
    return marked(fromGreys(inEightBits(isOnWhite ? cv::Mat(top - darkest) : brightest)) != 0);
}

cv::Mat1b fromIndices(const cv::Mat1b& indices, const std::vector<cv::Vec4b>& palette) {
    const std::vector<int> used = classesIn(indices);
    const auto isClear = [](const cv::Vec4b& colour) { return colour[3] == 0; };
    const bool hasClearGround = !isClear(palette.front()) && std::ranges::any_of(palette, isClear);
    const bool isGreyRamp =
        palette.size() == 256 && palette[128] == cv::Vec4b(128, 128, 128, 255) && palette[1] == cv::Vec4b(1, 1, 1, 255);
    if (isGreyRamp) {
        return fromGreys(indices);
    }
    cv::Mat1b classOf = cv::Mat1b::zeros(1, 256);
    for (int index = 0; index < std::min<int>(255, std::ssize(palette)); ++index) {
        classOf(index) = hasClearGround ? static_cast<int>(!isClear(palette[index])) : index;
    }
    classOf(255) = static_cast<uchar>(used.size() == 1); // Beside other classes, 255 is Pascal VOC's "not labelled".
    cv::Mat1b classes;
    cv::LUT(indices, classOf, classes);
    return classes;
}

cv::Mat1b classesOf(const Decoder& decoder, const Progress& progress) {
    const PixelFormat format = decoder.pixelFormat();
    std::vector<cv::Mat> planes;
    const auto isBlackOrWhite = [](const cv::Vec4b& colour) {
        return colour == cv::Vec4b(0, 0, 0, 255) || colour == cv::Vec4b::all(255);
    };
    if (!format.palette.empty() && format.palette.size() <= 2 &&
        std::ranges::all_of(format.palette, isBlackOrWhite)) { // White may come first.
        cv::split(decoder.picture(progress), planes);
        return fromColours(planes);
    }
    cv::split(decoder.samples(format.bands(), progress), planes);
    if (!format.palette.empty() && planes.size() == 1) {
        return fromIndices(inEightBits(planes.front()), format.palette);
    }
    if (format.hasAlpha && cv::countNonZero(planes.back() == 0) > 0) {
        return marked(fromGreys(inEightBits(planes.back())) != 0);
    }
    return format.isColour ? fromColours(planes) : fromGreys(inEightBits(planes.front()));
}

} // namespace

cv::Mat1b decodeMask(const QByteArray& file, const Progress& progress) {
    const Decoder decoder(file);
    const cv::Mat1b mask = classesOf(decoder, progress);
    const double share = cv::countNonZero(mask) / static_cast<double>(mask.total());
    if (share > 0.9 && (share < 1 || classesIn(mask).size() > 1 || cv::norm(decoder.picture({}), cv::NORM_INF) < 255)) {
        throw Error(Text::tr(
            "It would mark nearly everything, so it may be inverted. Its background must be black, 0 or transparent."));
    }
    return standUpright(mask, decoder.isUpright() ? 1 : readMetadata(file).orientation);
}

cv::Mat1b readMasks(const QStringList& paths, cv::Size picture, const Progress& progress) {
    cv::Mat1b whole = cv::Mat1b::zeros(picture);
    for (const QString& path : paths) {
        namingFile(path, [&] {
            const cv::Mat1b mask = decodeMask(readPictureFile(path), progress.part(1.0 / paths.size()));
            if (mask.size() != picture) {
                throw Error(Text::tr("The mask is %1 × %2 pixels, but its photograph is %3 × %4.")
                                .arg(mask.cols)
                                .arg(mask.rows)
                                .arg(picture.width)
                                .arg(picture.height));
            }
            whole = cv::max(whole, mask);
        });
    }
    return whole;
}

std::vector<int> classesIn(const cv::Mat1b& mask) {
    std::array<bool, 256> occurs{};
    for (int y = 0; y < mask.rows; ++y) {
        std::for_each(mask[y], mask[y] + mask.cols, [&](uchar value) { occurs[value] = true; });
    }
    std::vector<int> classes;
    for (int value = 1; value < 256; ++value) {
        if (occurs[value]) {
            classes.push_back(value);
        }
    }
    return classes;
}

} // namespace pickglass::io

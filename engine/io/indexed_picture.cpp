#include "engine/io/indexed_picture.h"

#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/io/picture_decoder.h"

#include <algorithm>

namespace pickglass::io {
namespace {

IndexedPicture numberColours(const cv::Mat3b& colours) {
    IndexedPicture picture{cv::Mat1b(colours.size()), {}, false};
    std::transform(colours.begin(), colours.end(), picture.indices.begin(), [&](const cv::Vec3b& colour) {
        const auto index = std::ranges::find(picture.palette, colour) - picture.palette.begin();
        if (index > 255) {
            throw Error(Text::tr("It has more than 256 colours, so it looks like a photograph."));
        }
        if (index == std::ssize(picture.palette)) {
            picture.palette.push_back(colour);
        }
        return static_cast<uchar>(index);
    });
    return picture;
}

} // namespace

IndexedPicture decodeIndexedPicture(const QByteArray& file, int largestSide) {
    const Decoder decoder(file);
    if (std::max(decoder.size().width, decoder.size().height) > largestSide) {
        throw Error(Text::tr("It is %1 × %2 pixels, and the limit is %3 a side.")
                        .arg(decoder.size().width)
                        .arg(decoder.size().height)
                        .arg(largestSide));
    }
    const PixelFormat format = decoder.pixelFormat();
    if (format.isColour && format.palette.empty()) {
        return numberColours(toEightBits(decoder.picture({})));
    }
    IndexedPicture picture;
    decoder.samples(1, {}).convertTo(picture.indices, CV_8U);
    for (const cv::Vec4b& colour : format.palette) {
        picture.palette.emplace_back(colour[0], colour[1], colour[2]);
    }
    return picture;
}

} // namespace pickglass::io

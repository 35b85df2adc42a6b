#pragma once

#include <opencv2/core/mat.hpp>

#include <QByteArray>

#include <vector>

namespace pickglass::io {

/// A picture whose pixels are numbers.
struct IndexedPicture {
    cv::Mat1b indices;
    std::vector<cv::Vec3b> palette; ///< RGB; empty for a grey picture.
    bool isStoredSo = true;         ///< False for a colour picture, whose colours are numbered as they are met.
};

/// Errors give the cause without the file's name.
IndexedPicture decodeIndexedPicture(const QByteArray& file, int largestSide);

} // namespace pickglass::io

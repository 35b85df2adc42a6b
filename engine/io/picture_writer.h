#pragma once

#include <opencv2/core/mat.hpp>

#include <QByteArray>

namespace pickglass::io {

/// Of an 8- or 16-bit picture: grey, RGB or RGBA.
QByteArray encodePng(const cv::Mat& picture);
/// Of an 8-bit picture, grey or RGB. Lossy, so for thumbnails only.
QByteArray encodeJpeg(const cv::Mat& picture);

} // namespace pickglass::io

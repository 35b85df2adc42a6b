#pragma once

#include "engine/core/scale.h"

#include <opencv2/core/mat.hpp>

#include <QString>

namespace pickglass::io {

/// Of an 8- or 16-bit picture: grey, RGB or RGBA.
QByteArray encodePng(const cv::Mat& picture);
/// The same, stating that it is sRGB, and its scale if it has one.
QByteArray encodeSrgbPng(const cv::Mat& picture, const std::optional<Scale>& scale);

/// `palette` has an RGB colour for every index.
QByteArray encodePalettePng(const cv::Mat1b& indices, const std::vector<cv::Vec3b>& palette);

QByteArray withPngComment(QByteArray png, const QString& comment);

/// Of an 8-bit picture, grey or RGB. Lossy, so only for thumbnails and reports.
QByteArray encodeJpeg(const cv::Mat& picture);

} // namespace pickglass::io

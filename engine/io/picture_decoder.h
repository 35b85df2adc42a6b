#pragma once

#include "engine/io/gdal_session.h"
#include "engine/io/pixel_formats.h"

namespace pickglass::io {

/// An open picture file whose size is within the limits. For engine/io only.
class Decoder {
public:
    /// `file` must outlive it.
    explicit Decoder(const QByteArray& file);

    [[nodiscard]] cv::Size size() const { return size_; }
    [[nodiscard]] qint64 pixelCount() const { return qint64{size_.width} * size_.height; }
    /// The HEIC decoder stands the picture upright itself.
    [[nodiscard]] bool isUpright() const;

    [[nodiscard]] PixelFormat pixelFormat() const;
    /// The first `bands`, as they are stored.
    [[nodiscard]] cv::Mat samples(int bands, const Progress& progress) const;
    [[nodiscard]] cv::Mat picture(const Progress& progress) const;

private:
    [[nodiscard]] QString damaged() const;
    [[nodiscard]] GDALRasterBandH band(int number) const { return GDALGetRasterBand(dataset_.get(), number); }

    GdalSession gdal_;
    Dataset dataset_;
    cv::Size size_;
};

} // namespace pickglass::io

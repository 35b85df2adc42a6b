#pragma once

#include "engine/core/cube.h"

#include <opencv2/core/types.hpp>

namespace pickglass::io {

constexpr int largestCubeGigavalues = 2;
constexpr int mostCubeBands = 2500;

enum class Interleave { Bsq, Bil, Bip };

/// What Pickglass uses of an ENVI header. GDAL guesses where keys are missing or oddly written, so we read it first.
struct EnviHeader {
    cv::Size size;
    int bands = 0;
    int dataType = 0;
    Interleave interleave = Interleave::Bsq;
    bool isBigEndian = false;
    qint64 offset = 0;
    std::vector<double> wavelengths; ///< In nm, or none.
    Bands badBands;
    Bands defaultBands;
    std::vector<double> gains; ///< For each band, with any reflectance scale factor.
    std::vector<double> offsets;
    bool isScaled = false;
    std::optional<double> ignoredValue;
    std::optional<double> ceiling;
    std::optional<double> exposure;
    bool isSpecimIq = false;

    [[nodiscard]] bool holdsIntegers() const { return dataType != 4 && dataType != 5; }
    [[nodiscard]] qint64 valueCount() const { return qint64{size.width} * size.height * bands; }
    [[nodiscard]] qint64 dataBytes() const;
};

/// Errors give the cause without the file's name.
EnviHeader readEnviHeader(const QString& path);

} // namespace pickglass::io

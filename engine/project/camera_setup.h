#pragma once

#include "engine/core/scale.h"

#include <opencv2/core/types.hpp>

#include <QByteArray>

#include <optional>

namespace pickglass {

/// A camera at a fixed distance under fixed lamps. It holds only for photographs of its own size.
struct CameraSetup {
    QString name;
    cv::Size size;
    std::optional<Scale> scale;
    QByteArray flatField; ///< A PNG of `measureFlatField`, or empty.
};

} // namespace pickglass

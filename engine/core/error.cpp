#include "engine/core/error.h"

#include "engine/core/text.h"

#include <opencv2/core.hpp>

namespace pickglass {

QString describe(const std::exception& failure) {
    if (const auto* error = dynamic_cast<const Error*>(&failure)) {
        return error->message();
    }
    const auto* fromOpenCv = dynamic_cast<const cv::Exception*>(&failure);
    if (dynamic_cast<const std::bad_alloc*>(&failure) || (fromOpenCv && fromOpenCv->code == cv::Error::StsNoMem)) {
        return Text::tr("There is not enough memory.");
    }
    return Text::tr("Internal error: %1").arg(QString::fromUtf8(failure.what()).trimmed());
}

} // namespace pickglass

#pragma once

#include "engine/core/progress.h"
#include "engine/pilling/site/grey_view.h"

namespace pickglass::pilling {

/// The cloth without its lighting, print and weave: what is left at the size of pills. Values are differences of log
/// brightness, so 0.1 is a tenth brighter than the surroundings on cloth of any colour, at any exposure.
struct Relief {
    static constexpr Scale scale{6};
    static constexpr int pixels(double mm) { return static_cast<int>(mm * scale.pixelsPerMm); }

    GreyView view;
    cv::Mat1f heights;
    cv::Mat1b rubbed;        ///< Without pen strokes and creases.
    float grain = 0;         ///< The spread of `heights` there, which a few pills do not raise.
    float rubbedOverRim = 1; ///< `grain` over that of the unrubbed rim, if there is one.
    float clothContrast = 0; ///< Of yarn and print, among which a faint pill is lost to the eye.
    float strayContrast = 0; ///< Of what may be left of a print.
};

Relief reliefOf(const cv::Mat& picture, const Site& site, const Progress& progress);

} // namespace pickglass::pilling

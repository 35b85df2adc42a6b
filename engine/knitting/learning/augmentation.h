#pragma once

#include "engine/knitting/learning/inputs.h"

namespace pickglass::knitting {

/// A picture with its chart, to be learnt from.
struct Example {
    Planes planes; ///< Not yet normalised.
    Chart chart;
    bool isRendered = false;
};

/// One standard patch of an example, as another camera might have seen it.
struct View {
    Planes planes; ///< Normalised.
    Chart chart;
    cv::Mat1b isLabelled; ///< Not where the patch reaches past the example.
};

View randomView(const Example& example, cv::RNG& random);

/// Puts a part of `other` in place of one side of `view`, so that few photographs are not learnt as wholes.
void splice(View& view, const View& other, cv::RNG& random);

} // namespace pickglass::knitting

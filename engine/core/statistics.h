#pragma once

#include <algorithm>
#include <span>

namespace pickglass {

/// The value that `fraction` of the values lie below; 0 if there are none. Reorders them.
float quantile(std::span<float> values, double fraction);

inline float median(std::span<float> values) {
    return quantile(values, 0.5);
}

/// 0 up to `none`, 1 from `full`, and a straight line between.
inline double rampBetween(double none, double full, double value) {
    return std::clamp((value - none) / (full - none), 0.0, 1.0);
}

/// A mean and a standard deviation that a minority of outliers cannot move.
struct RobustSpread {
    float centre = 0;
    float deviation = 0;
};

/// From the median and the median absolute deviation. Overwrites the values.
RobustSpread robustSpread(std::span<float> values);

} // namespace pickglass

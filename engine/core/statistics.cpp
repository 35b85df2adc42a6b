#include "engine/core/statistics.h"

#include <algorithm>
#include <cmath>

namespace pickglass {

float quantile(std::span<float> values, double fraction) {
    if (values.empty()) {
        return 0;
    }
    const auto place = values.begin() + std::lround(fraction * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

RobustSpread robustSpread(std::span<float> values) {
    constexpr float deviationsPerMad = 1.4826F;
    const float centre = median(values);
    for (float& value : values) {
        value = std::abs(value - centre);
    }
    return {centre, deviationsPerMad * median(values)};
}

} // namespace pickglass

#include "engine/pilling/published/classifiers/fuzzy_integral.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace pickglass::pilling {
namespace {

double joined(double measure, double density, double lambda) {
    return measure + density + lambda * measure * density;
}

/// The λ with which all judges together measure 1.
double lambdaFor(std::span<const float> densities) {
    double low = -1;
    double high = 1e6;
    for (int halving = 0; halving < 60; ++halving) {
        const double lambda = std::midpoint(low, high);
        double whole = 0;
        for (const float density : densities) {
            whole = joined(whole, density, lambda);
        }
        (whole < 1 ? low : high) = lambda;
    }
    return low;
}

} // namespace

double fuzzyIntegral(std::span<const float> supports, std::span<const float> densities) {
    std::vector<size_t> order(supports.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t judge) { return supports[judge]; });
    const double lambda = lambdaFor(densities);
    double measure = 0;
    double integral = 0;
    for (const size_t judge : order) {
        measure = joined(measure, densities[judge], lambda);
        integral = std::max(integral, std::min<double>(supports[judge], measure));
    }
    return integral;
}

} // namespace pickglass::pilling

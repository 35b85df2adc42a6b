#pragma once

#include "engine/core/parameters.h"

#include <optional>

namespace pickglass::defects {

enum class Method { Automatic, GlcmJsd };
enum class CleanTest { On, Off };
enum class Backdrop { LeftOut, Inspected };

constexpr int shortestPeriodByHand = 8;
constexpr int longestPeriod = 1024;

struct InspectionOptions {
    Method method = Method::Automatic;
    int sensitivity = 50;
    Backdrop backdrop = Backdrop::LeftOut;
    std::optional<int> periodAcross;
    std::optional<int> periodDown;
    CleanTest cleanTest = CleanTest::On;
    std::optional<double> cut;

    [[nodiscard]] bool hasSensitivity() const {
        return method == Method::Automatic || (cleanTest == CleanTest::On && !cut);
    }
    /// The strength from which something is a defect: 1 at the default sensitivity.
    [[nodiscard]] float threshold() const;

    bool operator==(const InspectionOptions&) const = default;
};

Parameters parametersOf(InspectionOptions& options);

} // namespace pickglass::defects

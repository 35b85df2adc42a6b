#include "engine/pilling/pills/pill_field.h"

#include "engine/core/statistics.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numbers>

namespace pickglass::pilling {
namespace {

double sumOver(const std::vector<Pill>& pills, double Pill::*member) {
    double sum = 0;
    for (const Pill& pill : pills) {
        sum += pill.*member;
    }
    return sum;
}

} // namespace

cv::Rect Pill::bounds() const {
    return cv::boundingRect(outline);
}

double Pill::diameterMm() const {
    return 2 * std::sqrt(squareMm / std::numbers::pi);
}

double PillField::perSquareCm() const {
    return 100 * static_cast<double>(pills.size()) / squareMm;
}

double PillField::coveredShare() const {
    return sumOver(pills, &Pill::squareMm) / squareMm;
}

double PillField::meanContrast() const {
    return pills.empty() ? 0 : sumOver(pills, &Pill::contrast) / static_cast<double>(pills.size());
}

double PillField::medianDiameterMm() const {
    std::vector<float> diameters;
    std::ranges::transform(pills, std::back_inserter(diameters), &Pill::diameterMm);
    return median(diameters);
}

std::array<int, PillField::sizeClasses.size() + 1> PillField::countsBySize() const {
    std::array<int, sizeClasses.size() + 1> counts{};
    for (const Pill& pill : pills) {
        ++counts[std::ranges::upper_bound(sizeClasses, pill.diameterMm()) - sizeClasses.begin()];
    }
    return counts;
}

double PillField::unevenness() const {
    return std::sqrt(groundUnevenness * groundUnevenness + sumOver(pills, &Pill::energy) / squareMm);
}

} // namespace pickglass::pilling

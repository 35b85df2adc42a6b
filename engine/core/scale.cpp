#include "engine/core/scale.h"

#include "engine/core/text.h"

#include <QLocale>

#include <cmath>

namespace pickglass {
namespace {

QString measure(double value) {
    return QLocale().toString(value, 'f', value < 1 ? 2 : 1);
}

} // namespace

double roundLengthUpTo(double longest) {
    const double decade = std::pow(10, std::floor(std::log10(longest)));
    return decade * (5 * decade <= longest ? 5 : 2 * decade <= longest ? 2 : 1);
}

QString formatLength(double pixels, const std::optional<Scale>& scale) {
    return scale ? Text::tr("%1 mm").arg(measure(scale->mm(pixels))) : Text::tr("%L1 px").arg(qRound64(pixels));
}

QString formatArea(double pixels, const std::optional<Scale>& scale) {
    return scale ? Text::tr("%1 mm²").arg(measure(scale->squareMm(pixels))) : Text::tr("%L1 px²").arg(qRound64(pixels));
}

} // namespace pickglass

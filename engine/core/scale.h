#pragma once

#include <QString>

#include <optional>

namespace pickglass {

/// How large a photograph's pixels are on the cloth.
struct Scale {
    static constexpr double mmPerInch = 25.4;

    double pixelsPerMm = 1;

    static Scale fromDpi(double dpi) { return {dpi / mmPerInch}; }
    [[nodiscard]] double dpi() const { return pixelsPerMm * mmPerInch; }
    [[nodiscard]] double mm(double pixels) const { return pixels / pixelsPerMm; }
    [[nodiscard]] double squareMm(double pixels) const { return mm(mm(pixels)); }

    bool operator==(const Scale&) const = default;
};

/// The largest of 1, 2, 5, 10, 20 and so on, or a fraction of that kind, for a scale bar or an axis.
double roundLengthUpTo(double longest);

/// For display: in millimetres where there is a scale, and in pixels where there is none.
QString formatLength(double pixels, const std::optional<Scale>& scale);
QString formatArea(double pixels, const std::optional<Scale>& scale);

} // namespace pickglass

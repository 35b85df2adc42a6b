#pragma once

#include "engine/report/report.h"

#include <QColor>

/// Typesetting, down to strips that a page break never cuts. Lengths are in 1/96 inch. For engine/report only.
namespace pickglass::report {

constexpr double textWidth = 666;

struct Strip {
    double height = 0;
    std::function<void(QPainter&)> paint; ///< From the origin down.
    bool staysWithNext = false;
    std::shared_ptr<const Strip> header; ///< Repeated above this strip if it starts a page.
};

struct Style {
    int size = 12;
    bool isBold = false;
    QColor colour{0x1B, 0x22, 0x2A};
    Qt::Alignment alignment = Qt::AlignLeft;
};

inline const QColor faintInk(0x5C, 0x66, 0x72);
inline const QColor accentInk(0x17, 0x6E, 0x8F);

/// Text broken into lines of a given width.
class Lines {
public:
    Lines(const QString& text, double width, const Style& style);

    [[nodiscard]] double height() const { return lineHeight() * static_cast<double>(lines_.size()); }
    void paint(QPainter& painter, QPointF corner) const;
    /// A strip for each line.
    [[nodiscard]] std::vector<Strip> strips() const;

private:
    [[nodiscard]] double lineHeight() const { return std::round(1.38 * style_.size); }

    QStringList lines_;
    double width_;
    Style style_;
};

std::vector<Strip> stripsOf(const Block& block);

} // namespace pickglass::report

#include "engine/report/strips.h"

#include <QPainter>
#include <QTextLayout>

#include <array>

namespace pickglass::report {
namespace {

QFont fontOf(const Style& style) {
    QFont font;
    font.setFamilies({"Noto Sans", "Segoe UI", "DejaVu Sans"});
    font.setPixelSize(style.size);
    font.setBold(style.isBold);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.02); // Turns off ligatures, which a search of the PDF would miss.
    font.setHintingPreference(QFont::PreferNoHinting);   // So that screen and paper break lines alike.
    return font;
}

Strip gap(double height) {
    return {height, [](QPainter&) {}, true};
}

/// As part of the last strip, so that it never starts a page.
std::vector<Strip> withSpaceBelow(std::vector<Strip> strips, double space) {
    if (!strips.empty()) {
        strips.back().height += space;
    }
    return strips;
}

struct Cell {
    double left;
    Lines lines;
};

/// A row must fit on a page.
QString shortened(const QString& text) {
    constexpr int longest = 500;
    const QString flat = text.count('\n') > 20 ? text.simplified() : text;
    return flat.size() > longest ? flat.left(longest) + u'…' : flat;
}

Strip rowOf(std::vector<Cell> cells, double padding, const QColor& rule = {}, const QColor& ground = {}) {
    double height = 0;
    for (const Cell& cell : cells) {
        height = std::max(height, cell.lines.height() + 2 * padding);
    }
    return {height, [=, cells = std::move(cells)](QPainter& painter) {
                if (ground.isValid()) {
                    painter.fillRect(QRectF(0, 0, textWidth, height), ground);
                }
                if (rule.isValid()) {
                    painter.fillRect(QRectF(0, height - 0.6, textWidth, 0.6), rule);
                }
                for (const Cell& cell : cells) {
                    cell.lines.paint(painter, {cell.left, padding});
                }
            }};
}

std::vector<Strip> typeset(const Heading& heading) {
    const Style style = heading.isMinor ? Style{13, true} : Style{15, true, accentInk};
    Strip row = rowOf({{0, {shortened(heading.text), textWidth, style}}}, 3, heading.isMinor ? QColor() : accentInk);
    row.staysWithNext = true;
    return {gap(heading.isMinor ? 8 : 12), row, gap(5)};
}

std::vector<Strip> typeset(const Paragraph& paragraph) {
    std::vector<Strip> strips =
        Lines(paragraph.text, textWidth, paragraph.isSmall ? Style{10, false, faintInk} : Style()).strips();
    return withSpaceBelow(std::move(strips), 6);
}

std::vector<Strip> typeset(const Facts& facts) {
    constexpr double labelWidth = 170;
    std::vector<Strip> strips;
    for (const auto& [label, value] : facts.entries) {
        if (!value.isEmpty()) {
            strips.push_back(rowOf({{0, {label, labelWidth - 10, {12, false, faintInk}}},
                                    {labelWidth, {shortened(value), textWidth - labelWidth, {}}}},
                                   1.5));
        }
    }
    return withSpaceBelow(std::move(strips), 6);
}

std::vector<Strip> typeset(const Table& table) {
    constexpr double inset = 6;
    double shares = 0;
    QStringList headings;
    for (const Table::Column& column : table.columns) {
        shares += column.share;
        headings << column.heading;
    }
    const auto cellsOf = [&](const QStringList& texts, bool isBold) {
        std::vector<Cell> cells;
        double left = 0;
        for (const Table::Column& column : table.columns) {
            const double width = textWidth * column.share / shares;
            const Style style{
                .size = 11, .isBold = isBold, .alignment = column.isNumber ? Qt::AlignRight : Qt::AlignLeft};
            cells.push_back({left + inset, {shortened(texts.value(std::ssize(cells))), width - 2 * inset, style}});
            left += width;
        }
        return cells;
    };
    std::vector<Strip> strips{rowOf(cellsOf(headings, true), 4, {}, QColor(0xE8, 0xF0, 0xF4))};
    strips.front().staysWithNext = true;
    const auto header = std::make_shared<const Strip>(strips.front());
    for (const QStringList& row : table.rows) {
        strips.push_back(rowOf(cellsOf(row, false), 3, QColor(0xD5, 0xDB, 0xE0)));
        strips.back().header = header;
    }
    return withSpaceBelow(std::move(strips), 8);
}

std::vector<Strip> typeset(const Banner& banner) {
    constexpr double padding = 10;
    const QColor ink =
        std::array{accentInk, QColor(0x1E, 0x7A, 0x46), QColor(0xB4, 0x26, 0x1E)}.at(static_cast<size_t>(banner.mood));
    const Lines text(banner.text, textWidth - 4 * padding, {17, true, ink});
    const Lines detail(banner.detail, textWidth - 4 * padding, {});
    const double height = text.height() + detail.height() + 2 * padding;
    const auto paint = [=](QPainter& painter) {
        const auto tint = [](int channel) { return 255 - (255 - channel) / 12; };
        painter.fillRect(QRectF(0, 0, textWidth, height), QColor(tint(ink.red()), tint(ink.green()), tint(ink.blue())));
        painter.fillRect(QRectF(0, 0, 4, height), ink);
        text.paint(painter, {1.6 * padding, padding});
        detail.paint(painter, {1.6 * padding, padding + text.height()});
    };
    return {gap(2), {height + 10, paint}};
}

std::vector<Strip> typeset(const Drawing& drawing) {
    const auto paint = [drawing](QPainter& painter) {
        painter.setFont(fontOf({10}));
        drawing.paint(painter, QRectF(0, 0, textWidth, drawing.height));
    };
    return {{drawing.height, paint, true}, gap(6)}; // With its caption or table.
}

} // namespace

Lines::Lines(const QString& text, double width, const Style& style) : width_(width), style_(style) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    wrapping.setUseDesignMetrics(true);
    for (const QString& paragraph : text.isEmpty() ? QStringList() : text.split('\n')) {
        QTextLayout layout(paragraph, fontOf(style));
        layout.setTextOption(wrapping);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines_ << paragraph.mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
}

void Lines::paint(QPainter& painter, QPointF corner) const {
    painter.setFont(fontOf(style_));
    painter.setPen(style_.colour);
    for (QRectF area(corner, QSizeF(width_, lineHeight())); const QString& line : lines_) {
        painter.drawText(area, style_.alignment | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, line);
        area.translate(0, lineHeight());
    }
}

std::vector<Strip> Lines::strips() const {
    std::vector<Strip> strips;
    for (const QString& line : lines_) {
        Lines one = *this;
        one.lines_ = {line};
        strips.push_back({lineHeight(), [one](QPainter& painter) { one.paint(painter, {}); }});
    }
    return strips;
}

std::vector<Strip> stripsOf(const Block& block) {
    return std::visit([](const auto& kind) { return typeset(kind); }, block);
}

} // namespace pickglass::report

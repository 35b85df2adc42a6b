#include "app/pages/defects/rolls/roll_map.h"

#include <QPainter>

namespace pickglass::defects {
namespace {

const QColor flawInk(0xE0, 0x35, 0x2B);

class MapPainter {
public:
    MapPainter(QPainter& painter, const QRectF& area, const RollSheet& sheet, const QColor& ink)
        : painter_(painter), survey_(sheet.survey), grade_(*sheet.grade), ink_(ink),
          line_(painter.fontMetrics().height()),
          cloth_(area.adjusted(painter.fontMetrics().horizontalAdvance(RollMap::tr("Points")) + 10, line_ + 2, -16,
                               -2.4 * line_ - 8)) {}

    void paintCloth() {
        painter_.fillRect(cloth_, tinted(QColor(0x17, 0x70, 0x8F), 30));
        painter_.setPen(ink_);
        for (const rolls::Span gap : grade_.notInspected) {
            const QRectF stretch(xOf(gap.from), cloth_.top(), std::max(1.0, xOf(gap.to) - xOf(gap.from)),
                                 cloth_.height());
            painter_.fillRect(stretch, tinted(QColor(0xED, 0xB5, 0x4A), 150));
            if (const QString text = RollMap::tr("not inspected");
                stretch.width() > painter_.fontMetrics().horizontalAdvance(text) + 6) {
                painter_.drawText(stretch, Qt::AlignCenter, text);
            }
        }
        painter_.setPen(QPen(tinted(ink_, 140), 1));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(cloth_);
    }

    void paintPoints() {
        const QRectF row(cloth_.left(), cloth_.bottom() + 3, cloth_.width(), 1.2 * line_);
        painter_.setPen(ink_);
        painter_.drawText(row.translated(-row.width() - 8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          RollMap::tr("Points"));
        for (double from = 0; const int points : grade_.points.ofUnits) {
            const double to = std::min(survey_.length, from + survey_.rules.unitLength());
            const QRectF cell(xOf(from), row.top(), std::max(1.0, xOf(to) - xOf(from) - 0.6), row.height());
            painter_.fillRect(cell, points > 0 ? tinted(flawInk, 45 * points) : tinted(ink_, 12));
            if (points > 0 && cell.width() > 0.7 * line_) {
                painter_.drawText(cell, Qt::AlignCenter, QString::number(points));
            }
            from = to;
        }
    }

    void paintAxis() {
        const double step = 1000 * roundLengthUpTo(survey_.length / 6000);
        const double top = cloth_.bottom() + 1.2 * line_ + 4;
        painter_.setPen(ink_);
        for (int tick = 0; tick * step <= survey_.length; ++tick) {
            const double x = xOf(tick * step);
            painter_.drawLine(QLineF(x, top, x, top + 3));
            painter_.drawText(QRectF(x - 40, top + 3, 80, line_), Qt::AlignCenter,
                              RollMap::tr("%L1 m").arg(tick * step / 1000));
        }
    }

    void paintFlaws() {
        constexpr size_t mostNumbered = 60;
        for (int number = 1; const rolls::RollFlaw& flaw : grade_.flaws) {
            const rolls::Span across =
                flaw.across.value_or(rolls::Span{survey_.usableWidth / 2, survey_.usableWidth / 2});
            const QRectF mark =
                QRectF(QPointF(xOf(flaw.along.from), yOf(across.from)), QPointF(xOf(flaw.along.to), yOf(across.to)))
                    .adjusted(-2.5, -2.5, 2.5, 2.5);
            painter_.setPen(QPen(flawInk, 1.2));
            painter_.setBrush(flaw.across ? QBrush(flawInk) : Qt::NoBrush);
            painter_.drawRoundedRect(mark, 2.5, 2.5);
            if (grade_.flaws.size() <= mostNumbered) {
                painter_.setPen(ink_);
                painter_.drawText(QRectF(mark.left() - 17.5, mark.top() - line_, 40, line_), Qt::AlignCenter,
                                  QString::number(number++));
            }
        }
    }

private:
    static QColor tinted(QColor colour, int opacity) {
        colour.setAlpha(opacity);
        return colour;
    }
    [[nodiscard]] double xOf(double mm) const { return cloth_.left() + cloth_.width() * mm / survey_.length; }
    [[nodiscard]] double yOf(double mm) const {
        return cloth_.top() + cloth_.height() * std::min(1.0, mm / survey_.usableWidth);
    }

    QPainter& painter_;
    const rolls::RollSurvey& survey_;
    const rolls::RollGrade& grade_;
    QColor ink_;
    double line_;
    QRectF cloth_;
};

} // namespace

void paintRollMap(QPainter& painter, const QRectF& area, const RollSheet& sheet, const QColor& ink) {
    painter.setRenderHint(QPainter::Antialiasing);
    MapPainter map(painter, area, sheet, ink);
    map.paintCloth();
    map.paintPoints();
    map.paintAxis();
    map.paintFlaws();
}

void RollMap::setSheet(const std::optional<RollSheet>& sheet) {
    sheet_ = sheet;
    update();
}

void RollMap::paintEvent(QPaintEvent* /*event*/) {
    if (sheet_ && sheet_->grade) {
        QPainter painter(this);
        paintRollMap(painter, rect(), *sheet_, palette().text().color());
    }
}

} // namespace pickglass::defects

#pragma once

#include "app/pages/defects/rolls/roll_sheet.h"

#include <QWidget>

namespace pickglass::defects {

/// The roll from above, with its numbered flaws, the stretches that were not inspected, and each metre's points.
void paintRollMap(QPainter& painter, const QRectF& area, const RollSheet& sheet, const QColor& ink);

class RollMap : public QWidget {
    Q_OBJECT

public:
    RollMap() { setFixedHeight(150); }

    void setSheet(const std::optional<RollSheet>& sheet);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<RollSheet> sheet_;
};

} // namespace pickglass::defects

#include "engine/project/issued_report.h"

#include <QRandomGenerator>

namespace pickglass {

const std::vector<Column<IssuedReport>>& IssuedReport::columns() {
    static const std::vector<Column<IssuedReport>> columns{
        column<&IssuedReport::name>("number"),           column<&IssuedReport::title>("title"),
        column<&IssuedReport::customer>("customer"),     column<&IssuedReport::item>("item"),
        column<&IssuedReport::authoriser>("authoriser"), column<&IssuedReport::time>("time"),
        column<&IssuedReport::replaces>("replaces"),     column<&IssuedReport::file>("file"),
        column<&IssuedReport::removed>("removed"),
    };
    return columns;
}

QString newReportNumber(const std::vector<IssuedReport>& issued) {
    const QString unmistakable = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    QString number = QString("%1-%2-").arg(QDate::currentDate().year()).arg(issued.size() + 1, 3, 10, QChar('0'));
    for (int place = 0; place < 4; ++place) {
        number += unmistakable[QRandomGenerator::global()->bounded(unmistakable.size())];
    }
    return number;
}

} // namespace pickglass

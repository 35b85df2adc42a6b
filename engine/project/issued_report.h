#pragma once

#include "engine/project/sample.h"

namespace pickglass {

/// A report as it left the lab. It is never changed or removed; a correction is a new one that `replaces` it.
struct IssuedReport {
    static constexpr QLatin1StringView table{"reports"};
    static const std::vector<Column<IssuedReport>>& columns();

    Id<IssuedReport> id;
    QString name; ///< Its number.
    QString title;
    QString customer;
    QString item;
    QString authoriser;
    QDateTime time;
    std::optional<Id<IssuedReport>> replaces;
    QString file; ///< The PDF, relative to the project's folder.
    bool removed = false;
};

/// The year, the count within the project, and four random characters that set it apart from other projects'.
QString newReportNumber(const std::vector<IssuedReport>& issued);

} // namespace pickglass

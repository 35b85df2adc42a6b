#pragma once

#include "engine/project/annotation.h"

namespace pickglass {

enum class Decision { Accepted, Rejected, Added };
QStringList storedNames(Decision /*kind*/);
QString decisionLabel(Decision decision);

/// A person's word on one finding. It belongs to a place on the specimen and to no run, so it outlives them.
struct Verdict {
    static constexpr QLatin1StringView table{"verdicts"};
    static const std::vector<Column<Verdict>>& columns();

    Id<Verdict> id;
    Id<Specimen> specimen;
    QString analysis;
    cv::Rect bounds;
    QJsonObject finding; ///< As the person saw it, in the analysis's own record.
    Decision decision = Decision::Accepted;
    std::optional<Id<MaskClass>> kind;
    QString reviewer;
    bool removed = false;

    [[nodiscard]] bool stands() const { return decision != Decision::Rejected; }
    bool operator==(const Verdict&) const = default;
};

/// A person's word that they have looked at the whole specimen, and that its reviewed findings are all there is.
struct Confirmation {
    static constexpr QLatin1StringView table{"confirmations"};
    static const std::vector<Column<Confirmation>>& columns();

    Id<Confirmation> id;
    Id<Specimen> specimen;
    QString analysis;
    QString digest; ///< Of what was confirmed. Once that changes, the confirmation no longer holds.
    QString reviewer;
    QDateTime time;
    bool removed = false;

    bool operator==(const Confirmation&) const = default;
};

} // namespace pickglass

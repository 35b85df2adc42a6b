#pragma once

#include "engine/project/annotation.h"
#include "engine/rolls/grading.h"

namespace pickglass {

namespace rolls {
QStringList storedNames(Direction /*kind*/);
QStringList storedNames(HoleRule /*kind*/);
} // namespace rolls

QString directionLabel(rolls::Direction direction);
QString holeRuleLabel(rolls::HoleRule rule);

/// A place in a roll's run of photographs. One that could not be read keeps its place, and has only a name.
struct RollFrame {
    std::optional<Id<Specimen>> specimen;
    QString name;

    bool operator==(const RollFrame&) const = default;
};

template <>
struct Stored<std::vector<RollFrame>> {
    static QVariant write(const std::vector<RollFrame>& frames);
    static std::vector<RollFrame> read(const QVariant& stored);
};

struct Roll {
    static constexpr QLatin1StringView table{"rolls"};
    static const std::vector<Column<Roll>>& columns();

    Id<Roll> id;
    QString name;
    std::optional<Id<Sample>> sample; ///< It names the customer and the limit.
    double metres = 0;
    double usableWidthMm = 0;
    double firstFrameMetre = 0;
    double overlapMm = 0;
    rolls::Direction direction = rolls::Direction::Down;
    rolls::HoleRule holeRule = rolls::HoleRule::BySize;
    bool isInspectedByEye = false;
    std::vector<RollFrame> frames;
    bool removed = false;

    bool operator==(const Roll&) const = default;
};

/// A fault that a person noted by its metre mark, without a photograph.
struct LoggedFault {
    static constexpr QLatin1StringView table{"logged_faults"};
    static const std::vector<Column<LoggedFault>>& columns();

    Id<LoggedFault> id;
    Id<Roll> roll;
    double metre = 0;
    std::optional<double> runsToMetre;
    double sizeMm = 0; ///< Of a fault that does not run on.
    std::optional<double> acrossMm;
    std::optional<Id<MaskClass>> kind;
    bool removed = false;

    bool operator==(const LoggedFault&) const = default;
};

/// A file that failed to import, remembered by its neighbour so that a roll does not close up the gap.
struct UnreadFile {
    static constexpr QLatin1StringView table{"unread_files"};
    static const std::vector<Column<UnreadFile>>& columns();

    Id<UnreadFile> id;
    Id<Specimen> specimen;
    QString name;
    bool comesBefore = false;
    bool removed = false;
};

} // namespace pickglass

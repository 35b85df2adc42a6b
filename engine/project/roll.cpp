#include "engine/project/roll.h"

#include "engine/core/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pickglass {

QStringList rolls::storedNames(Direction /*kind*/) {
    return {"down", "up", "right", "left"};
}

QStringList rolls::storedNames(HoleRule /*kind*/) {
    return {"by size", "always four"};
}

QString directionLabel(rolls::Direction direction) {
    return QStringList{Text::tr("Below"), Text::tr("Above"), Text::tr("To the right"), Text::tr("To the left")}.at(
        static_cast<int>(direction));
}

QString holeRuleLabel(rolls::HoleRule rule) {
    return rule == rolls::HoleRule::AlwaysFour ? Text::tr("Always 4") : Text::tr("2 or 4, by size");
}

QVariant Stored<std::vector<RollFrame>>::write(const std::vector<RollFrame>& frames) {
    QJsonArray list;
    for (const RollFrame& frame : frames) {
        list << (frame.specimen ? QJsonValue(frame.specimen->value) : QJsonValue(frame.name));
    }
    return QString::fromUtf8(QJsonDocument(list).toJson(QJsonDocument::Compact));
}

std::vector<RollFrame> Stored<std::vector<RollFrame>>::read(const QVariant& stored) {
    std::vector<RollFrame> frames;
    for (const auto& entry : QJsonDocument::fromJson(stored.toByteArray()).array()) {
        frames.push_back(entry.isString() ? RollFrame{{}, entry.toString()}
                                          : RollFrame{Id<Specimen>{entry.toInteger()}, {}});
    }
    return frames;
}

const std::vector<Column<Roll>>& Roll::columns() {
    static const std::vector<Column<Roll>> columns{
        column<&Roll::name>("name", QT_TRANSLATE_NOOP("Text", "Name")),
        column<&Roll::sample>("sample", QT_TRANSLATE_NOOP("Text", "Sample")),
        column<&Roll::metres>("metres", QT_TRANSLATE_NOOP("Text", "Length, m")),
        column<&Roll::usableWidthMm>("usable_width_mm", QT_TRANSLATE_NOOP("Text", "Usable width, mm")),
        column<&Roll::firstFrameMetre>("first_frame_metre", QT_TRANSLATE_NOOP("Text", "First frame at, m")),
        column<&Roll::overlapMm>("overlap_mm", QT_TRANSLATE_NOOP("Text", "Overlap, mm")),
        column<&Roll::direction>("direction", QT_TRANSLATE_NOOP("Text", "Direction")),
        column<&Roll::holeRule>("hole_rule", QT_TRANSLATE_NOOP("Text", "Points for holes")),
        column<&Roll::isInspectedByEye>("by_eye", QT_TRANSLATE_NOOP("Text", "Inspected by eye")),
        column<&Roll::frames>("frames", QT_TRANSLATE_NOOP("Text", "Frames")),
        column<&Roll::removed>("removed", QT_TRANSLATE_NOOP("Text", "Removed")),
    };
    return columns;
}

const std::vector<Column<LoggedFault>>& LoggedFault::columns() {
    static const std::vector<Column<LoggedFault>> columns{
        column<&LoggedFault::roll>("roll"),
        column<&LoggedFault::metre>("metre", QT_TRANSLATE_NOOP("Text", "Metre mark")),
        column<&LoggedFault::runsToMetre>("runs_to_metre", QT_TRANSLATE_NOOP("Text", "Runs to, m")),
        column<&LoggedFault::sizeMm>("size_mm", QT_TRANSLATE_NOOP("Text", "Size, mm")),
        column<&LoggedFault::acrossMm>("across_mm", QT_TRANSLATE_NOOP("Text", "From the edge, mm")),
        column<&LoggedFault::kind>("class", QT_TRANSLATE_NOOP("Text", "Class")),
        column<&LoggedFault::removed>("removed", QT_TRANSLATE_NOOP("Text", "Removed")),
    };
    return columns;
}

const std::vector<Column<UnreadFile>>& UnreadFile::columns() {
    static const std::vector<Column<UnreadFile>> columns{
        column<&UnreadFile::specimen>("specimen"),
        column<&UnreadFile::name>("name"),
        column<&UnreadFile::comesBefore>("comes_before"),
        column<&UnreadFile::removed>("removed"),
    };
    return columns;
}

} // namespace pickglass

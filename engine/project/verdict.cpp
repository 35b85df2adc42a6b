#include "engine/project/verdict.h"

#include "engine/core/text.h"

namespace pickglass {

QStringList storedNames(Decision /*kind*/) {
    return {"accepted", "rejected", "added"};
}

QString decisionLabel(Decision decision) {
    return QStringList{Text::tr("Accepted"), Text::tr("Rejected"), Text::tr("Added by hand")}.at(
        static_cast<int>(decision));
}

const std::vector<Column<Verdict>>& Verdict::columns() {
    static const std::vector<Column<Verdict>> columns{
        column<&Verdict::specimen>("specimen"),
        column<&Verdict::analysis>("analysis"),
        column<&Verdict::bounds>("bounds"),
        column<&Verdict::finding>("finding"),
        column<&Verdict::decision>("decision", QT_TRANSLATE_NOOP("Text", "Verdict")),
        column<&Verdict::kind>("class", QT_TRANSLATE_NOOP("Text", "Class")),
        column<&Verdict::reviewer>("reviewer"),
        column<&Verdict::removed>("removed", QT_TRANSLATE_NOOP("Text", "Withdrawn")),
    };
    return columns;
}

const std::vector<Column<Confirmation>>& Confirmation::columns() {
    static const std::vector<Column<Confirmation>> columns{
        column<&Confirmation::specimen>("specimen"),
        column<&Confirmation::analysis>("analysis"),
        column<&Confirmation::digest>("digest"),
        column<&Confirmation::reviewer>("reviewer", QT_TRANSLATE_NOOP("Text", "Confirmed by")),
        column<&Confirmation::time>("time"),
        column<&Confirmation::removed>("removed", QT_TRANSLATE_NOOP("Text", "Confirmation withdrawn")),
    };
    return columns;
}

} // namespace pickglass

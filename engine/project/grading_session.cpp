#include "engine/project/grading_session.h"

namespace pickglass {

const std::vector<Column<GradingSession>>& GradingSession::columns() {
    using Session = GradingSession;
    static const std::vector<Column<Session>> columns{
        column<&Session::name>("name", QT_TRANSLATE_NOOP("Text", "Name")),
        column<&Session::sample>("sample", QT_TRANSLATE_NOOP("Text", "Sample")),
        column<&Session::fabric>("fabric", QT_TRANSLATE_NOOP("Text", "Fabric")),
        column<&Session::method, Session>("method", QT_TRANSLATE_NOOP("Text", "Method")),
        column<&Session::unit, Session>("unit", QT_TRANSLATE_NOOP("Text", "Unit of the stages")),
        column<&Session::stages, Session>("stages", QT_TRANSLATE_NOOP("Text", "Stages")),
        column<&Session::pieces, Session>("pieces", QT_TRANSLATE_NOOP("Text", "Specimens")),
        column<&Session::observers, Session>("observers", QT_TRANSLATE_NOOP("Text", "Observers")),
        column<&Session::gradesFuzzing, Session>("fuzzing", QT_TRANSLATE_NOOP("Text", "Fuzzing")),
        column<&Session::gradesMatting, Session>("matting", QT_TRANSLATE_NOOP("Text", "Matting")),
        column<&Session::discMm, Session>("disc_mm", QT_TRANSLATE_NOOP("Text", "Disc, mm")),
        column<&Session::isBlind>("blind", QT_TRANSLATE_NOOP("Text", "Graded blind")),
        column<&Session::removed>("removed", QT_TRANSLATE_NOOP("Text", "Removed")),
    };
    return columns;
}

const std::vector<Column<Placement>>& Placement::columns() {
    static const std::vector<Column<Placement>> columns{
        column<&Placement::session>("session", QT_TRANSLATE_NOOP("Text", "Put in session")),
        column<&Placement::specimen>("specimen"),
        column<&Placement::stage, Placement>("stage"),
        column<&Placement::piece, Placement>("piece"),
        column<&Placement::removed>("removed", QT_TRANSLATE_NOOP("Text", "Taken out")),
    };
    return columns;
}

const std::vector<Column<Assessment>>& Assessment::columns() {
    static const std::vector<Column<Assessment>> columns{
        column<&Assessment::session>("session"),
        column<&Assessment::stage, Assessment>("stage"),
        column<&Assessment::piece, Assessment>("piece"),
        column<&Assessment::attribute>("attribute"),
        column<&Assessment::observer>("observer"),
        column<&Assessment::grade>("grade", QT_TRANSLATE_NOOP("Text", "Grade")),
        column<&Assessment::photograph>("photograph"),
        column<&Assessment::isBlind>("blind"),
        column<&Assessment::amends>("amends"),
        column<&Assessment::reason>("reason", QT_TRANSLATE_NOOP("Text", "Reason")),
        column<&Assessment::time>("time"),
        column<&Assessment::removed>("removed", QT_TRANSLATE_NOOP("Text", "Withdrawn")),
    };
    return columns;
}

const std::vector<Column<Disclosure>>& Disclosure::columns() {
    static const std::vector<Column<Disclosure>> columns{
        column<&Disclosure::specimen>("specimen"),
        column<&Disclosure::observer>("observer", QT_TRANSLATE_NOOP("Text", "Pilling suggestion shown to")),
        column<&Disclosure::removed>("removed"),
    };
    return columns;
}

} // namespace pickglass

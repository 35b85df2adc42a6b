#include "engine/project/change_text.h"

#include "engine/core/text.h"
#include "engine/project/session_sheet.h"

#include <QLocale>

namespace pickglass {
namespace {

using ValueText = std::function<QString(Project&, const QVariant&)>;

template <class Value, class Describe>
std::pair<std::type_index, ValueText> textFor(Describe describe) {
    return {typeid(Value), [describe](Project& project, const QVariant& stored) {
                if constexpr (std::is_invocable_v<Describe, Value>) {
                    return describe(Stored<Value>::read(stored));
                } else {
                    return describe(project, Stored<Value>::read(stored));
                }
            }};
}

QString framesText(Project& project, const std::vector<RollFrame>& frames) {
    QStringList names;
    for (const RollFrame& frame : frames) {
        names << (frame.specimen ? project.specimens()[*frame.specimen].name : frame.name);
    }
    return names.join(Text::tr(", "));
}

QString storedValueText(Project& project, std::type_index type, const QVariant& value) {
    static const std::map<std::type_index, ValueText> texts{
        textFor<bool>([](bool isSo) { return isSo ? Text::tr("yes") : Text::tr("no"); }),
        textFor<double>([](double number) { return QLocale().toString(number); }),
        textFor<Scale>([](Scale scale) { return QLocale().toString(scale.pixelsPerMm); }),
        textFor<Id<Run>>([](Id<Run> id) { return Text::tr("Run %1").arg(id.value); }),
        textFor<Id<Sample>>([](Project& in, Id<Sample> id) { return in.samples()[id].name; }),
        textFor<Id<MaskClass>>([](Project& in, Id<MaskClass> id) { return in.classes()[id].name; }),
        textFor<Id<GradingSession>>([](Project& in, Id<GradingSession> id) { return in.sessions()[id].name; }),
        textFor<std::vector<RollFrame>>(framesText),
        textFor<Decision>(decisionLabel),
        textFor<PointsArea>(pointsAreaLabel),
        textFor<ScaleSource>(scaleSourceLabel),
        textFor<rolls::Direction>(directionLabel),
        textFor<rolls::HoleRule>(holeRuleLabel),
        textFor<grades::StageUnit>(grades::unitLabel),
        textFor<grades::Attribute>(grades::attributeLabel)};
    const auto text = texts.find(type);
    return value.isNull() || text == texts.end() ? value.toString() : text->second(project, value);
}

void describeValues(Project& project, std::type_index type, const Change& change, ChangeText& text) {
    text.before = storedValueText(project, type, change.before);
    text.after = storedValueText(project, type, change.after);
}

template <class Record>
QString itemName(Project& /*project*/, const Record& record) {
    return record.name;
}

QString itemName(Project& project, const Annotation& annotation) {
    return Text::tr("%1, mask by %2").arg(project.specimens()[annotation.specimen].name, annotation.name);
}

QString itemName(Project& project, const Verdict& verdict) {
    const cv::Point middle = (verdict.bounds.tl() + verdict.bounds.br()) / 2;
    return Text::tr("%3, finding at %1; %2 px")
        .arg(middle.x)
        .arg(middle.y)
        .arg(project.specimens()[verdict.specimen].name);
}

QString itemName(Project& project, const Confirmation& confirmation) {
    return project.specimens()[confirmation.specimen].name;
}

QString itemName(Project& project, const Placement& placement) {
    return Text::tr("%1: %2").arg(project.specimens()[placement.specimen].name,
                                  project.sessions()[placement.session].placeText(placement));
}

QString itemName(Project& project, const Assessment& assessment) {
    const GradingSession& session = project.sessions()[assessment.session];
    return Text::tr("%1: %2, %3")
        .arg(session.name, session.placeText(assessment), attributeLabel(assessment.attribute));
}

QString itemName(Project& project, const Disclosure& disclosure) {
    return project.specimens()[disclosure.specimen].name;
}

/// The history gives away no grade that the session hides.
void describeAssessment(Project& project, const Change& change, ChangeText& text) {
    const Assessment& assessment = project.assessments()[{change.subject.id}];
    if (!SessionSheet(project, assessment.session).isOpen(assessment, assessment.attribute)) {
        text.after = Text::tr("Hidden until your own grade is in");
    } else if (change.field == "grade") {
        text.before = assessment.amends ? grades::text(*assessment.amends) : QString();
        text.after = grades::text(assessment.grade);
    }
}

QString itemName(Project& project, const Patch& patch) {
    return Text::tr("%1, %2").arg(project.specimens()[patch.specimen].name, patch.name);
}

QString itemName(Project& project, const OwnChart& chart) {
    return itemName(project, project.patches()[chart.patch]);
}

QString itemName(Project& project, const LoggedFault& fault) {
    return Text::tr("%2, fault at %L1 m").arg(fault.metre).arg(project.rolls()[fault.roll].name);
}

QString itemName(Project& /*project*/, const IssuedReport& report) {
    return Text::tr("Report %1").arg(report.name);
}

QString itemName(Project& /*project*/, const UnreadFile& file) {
    return Text::tr("Unreadable file %1").arg(file.name);
}

/// Fills in the item, the field's label and its values if the change is to this catalogue.
template <class Record>
void nameFrom(Project& project, const Catalogue<Record>& catalogue, const Change& change, ChangeText& text) {
    if (change.subject.table != Record::table) {
        return;
    }
    text.item = itemName(project, catalogue[{change.subject.id}]);
    for (const Column<Record>& column : Record::columns()) {
        if (column.name == change.field) {
            text.what = Text::tr(column.label);
            describeValues(project, column.type, change, text);
        }
    }
}

QString eventText(const QString& field) {
    const QHash<QString, QString> events{{History::created, Text::tr("Added")},
                                         {RunStore::ranField, Text::tr("Analysed")},
                                         {RunStore::choseField, Text::tr("The run that counts")},
                                         {AnnotationStore::paintedField, Text::tr("Marked pixels")},
                                         {Project::reportedField, Text::tr("Issued in report")}};
    return events.value(field, field);
}

} // namespace

ChangeText describeChange(Project& project, const Change& change) {
    ChangeText text{{}, eventText(change.field)};
    const bool isOfRuns = change.field == RunStore::ranField || change.field == RunStore::choseField;
    describeValues(project, isOfRuns ? typeid(Id<Run>) : typeid(QString), change, text);
    const auto nameFromAny = [&](const auto&... catalogues) { (nameFrom(project, catalogues, change, text), ...); };
    nameFromAny(project.specimens(), project.samples(), project.classes(), project.annotations().records(),
                project.verdicts(), project.confirmations(), project.rolls(), project.loggedFaults(),
                project.unreadFiles(), project.reports());
    nameFromAny(project.patches(), project.charts());
    nameFromAny(project.sessions(), project.placements(), project.assessments(), project.disclosures());
    if (change.subject.table == Assessment::table) {
        describeAssessment(project, change, text);
    }
    return text;
}

std::vector<Subject> subjectsOf(Project& project, const Specimen& specimen) {
    std::vector<Subject> subjects{subjectOf(specimen.id)};
    if (specimen.sample) {
        subjects.push_back(subjectOf(*specimen.sample));
    }
    const auto addFrom = [&](const auto& catalogue) {
        for (const auto id : catalogue.everOf(specimen.id)) {
            subjects.push_back(subjectOf(id));
        }
    };
    addFrom(project.annotations().records());
    addFrom(project.verdicts());
    addFrom(project.placements());
    addFrom(project.disclosures());
    if (const std::optional<Placement> placement = placementOf(project, specimen.id)) {
        for (const Id<Assessment> id : project.assessments().everIn(placement->session)) {
            if (const grades::Place place = project.assessments()[id]; place == grades::Place(*placement)) {
                subjects.push_back(subjectOf(id));
            }
        }
    }
    addFrom(project.confirmations());
    addFrom(project.patches());
    addFrom(project.charts());
    return subjects;
}

} // namespace pickglass

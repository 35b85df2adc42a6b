#include "engine/project/change_text.h"

#include "engine/core/text.h"

#include <QLocale>

namespace pickglass {
namespace {

QString valueText(Project& project, const QString& field, const QVariant& value) {
    if (value.isNull()) {
        return {};
    }
    if (field == "sample") {
        return project.samples()[{value.toLongLong()}].name;
    }
    if (field == "removed") {
        return value.toBool() ? Text::tr("yes") : Text::tr("no");
    }
    if (field == RunStore::ranField || field == RunStore::choseField) {
        return Text::tr("Run %1").arg(value.toLongLong());
    }
    return value.typeId() == QMetaType::Double ? QLocale().toString(value.toDouble()) : value.toString();
}

/// Fills in the item and the field's label if the change is to this catalogue.
template <class Record>
void nameFrom(const Catalogue<Record>& catalogue, const Change& change, ChangeText& text) {
    if (change.subject.table != Record::table) {
        return;
    }
    text.item = catalogue[{change.subject.id}].name;
    for (const Column<Record>& column : Record::columns()) {
        if (column.name == change.field) {
            text.what = Text::tr(column.label);
        }
    }
}

} // namespace

ChangeText describeChange(Project& project, const Change& change) {
    ChangeText text{{},
                    change.field,
                    valueText(project, change.field, change.before),
                    valueText(project, change.field, change.after)};
    if (change.field == History::created) {
        text.what = Text::tr("Added");
    } else if (change.field == RunStore::ranField) {
        text.what = Text::tr("Analysed");
    } else if (change.field == RunStore::choseField) {
        text.what = Text::tr("The run that counts");
    }
    nameFrom(project.specimens(), change, text);
    nameFrom(project.samples(), change, text);
    return text;
}

std::vector<Subject> subjectsOf(Project& project, const Specimen& specimen) {
    std::vector<Subject> subjects{subjectOf(specimen.id)};
    if (specimen.sample) {
        subjects.push_back(subjectOf(*specimen.sample));
    }
    return subjects;
}

} // namespace pickglass

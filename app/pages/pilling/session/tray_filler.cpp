#include "app/pages/pilling/session/tray_filler.h"

#include "engine/core/text.h"
#include "engine/io/picture_reader.h"

#include <QCollator>
#include <QSettings>

namespace pickglass::pilling {
namespace {

constexpr QLatin1StringView patternKey("pillingNamePattern");

/// Where names say where photographs belong, that goes before where they were dropped.
Filling fillDropped(const SessionSheet& sheet, const std::vector<std::optional<Specimen>>& photographs,
                    grades::Place first) {
    const grades::NamePattern pattern(savedNamePattern());
    std::vector<Specimen> readable;
    bool isNamed = false;
    for (const std::optional<Specimen>& photograph : photographs) {
        if (photograph) {
            const std::optional<grades::Place> place = pattern.placeOf(readable.emplace_back(*photograph).name);
            isNamed = isNamed || (place && (sheet.session().has(*place) || place == grades::untestedPlace));
        }
    }
    return isNamed && photographs.size() > 1 ? fillByName(sheet, readable, pattern)
                                             : fillInOrder(sheet, photographs, first);
}

} // namespace

QString savedNamePattern() {
    return QSettings().value(patternKey, QString(grades::NamePattern::usual)).toString();
}

void saveNamePattern(const QString& pattern) {
    QSettings().setValue(patternKey, pattern);
}

bool comesBefore(const QString& name, const QString& other) {
    QCollator naturalOrder(QLocale::English);
    naturalOrder.setNumericMode(true);
    return naturalOrder(name, other);
}

Filling fillInOrder(const SessionSheet& sheet, const std::vector<std::optional<Specimen>>& photographs,
                    grades::Place first) {
    const std::vector<grades::Place> places = photographs.size() == 1 ? std::vector{first} : emptyPlaces(sheet, first);
    Filling filling;
    std::set<Id<Specimen>> seen;
    for (size_t index = 0; index < photographs.size(); ++index) {
        const std::optional<Specimen>& photograph = photographs[index];
        if (!photograph) {
            continue;
        }
        if (!seen.insert(photograph->id).second) {
            filling.leftOut << Text::tr("%1: the same photograph came twice.").arg(photograph->name);
        } else if (index >= places.size()) {
            filling.leftOut
                << Text::tr("%1: there is no empty place left for it after the marked one.").arg(photograph->name);
        } else {
            filling.places[places[index]] = photograph->id;
        }
    }
    return filling;
}

Filling fillByName(const SessionSheet& sheet, const std::vector<Specimen>& photographs,
                   const grades::NamePattern& pattern) {
    Filling filling;
    std::map<grades::Place, std::vector<Specimen>> claims;
    for (const Specimen& photograph : photographs) {
        if (const std::optional<grades::Place> place = pattern.placeOf(photograph.name)) {
            claims[*place].push_back(photograph);
        } else {
            filling.leftOut << Text::tr("%1: the name does not fit the pattern.").arg(photograph.name);
        }
    }
    for (const auto& [place, claimants] : claims) {
        const Specimen* present = sheet.photographAt(place);
        QString obstacle;
        if (!sheet.session().has(place) && place != grades::untestedPlace) {
            obstacle = Text::tr("%1: the session has no “%2”.");
        } else if (claimants.size() > 1) {
            obstacle = Text::tr("%1: another name also says “%2”.");
        } else if (present && present->id != claimants.front().id) {
            obstacle = Text::tr("%1: “%2” has a photograph already.");
        } else if (!present) {
            filling.places[place] = claimants.front().id;
        }
        for (const Specimen& claimant : obstacle.isEmpty() ? std::vector<Specimen>() : claimants) {
            filling.leftOut << obstacle.arg(claimant.name, sheet.session().placeText(place));
        }
    }
    return filling;
}

void applyFilling(SessionDesk& desk, Id<GradingSession> session, const Filling& filling) {
    Project& project = desk.workspace().project();
    Filling allowed = filling;
    // Moving a photograph would void the grades that were given for it.
    std::erase_if(allowed.places, [&](const auto& entry) {
        const std::optional<Placement> old = placementOf(project, entry.second);
        if (!old || (old->session == session && grades::Place(*old) == entry.first)) {
            return old.has_value();
        }
        const SessionSheet oldSheet(project, old->session);
        const bool isHeld = old->session != session || !oldSheet.standing(*old, grades::Attribute::Pilling).empty();
        if (isHeld) {
            allowed.leftOut << Text::tr("%1: it is in use as “%2” of “%3”. Take it out there first.")
                                   .arg(project.specimens()[entry.second].name, oldSheet.session().placeText(*old),
                                        oldSheet.session().name);
        }
        return isHeld;
    });
    if (!allowed.places.empty()) {
        desk.fill(session, allowed.places);
    }
    if (!allowed.leftOut.isEmpty()) {
        constexpr int mostLines = 12;
        emit desk.workspace().problem(
            Text::tr("%n photograph(s) did not go into the table:", nullptr, static_cast<int>(allowed.leftOut.size())) +
            "\n\n" + allowed.leftOut.mid(0, mostLines).join('\n'));
    }
}

void dropOnTray(SessionDesk& desk, const QStringList& paths, grades::Place first) {
    const auto place = [&desk, first,
                        session = desk.sheet()->session().id](const std::vector<std::optional<Id<Specimen>>>& ids) {
        Project& project = desk.workspace().project();
        std::vector<std::optional<Specimen>> photographs;
        for (const std::optional<Id<Specimen>>& id : ids) {
            photographs.push_back(id ? std::optional(project.specimens()[*id]) : std::nullopt);
        }
        applyFilling(desk, session, fillDropped(SessionSheet(project, session), photographs, first));
    };
    const auto search = [&desk, paths, place](const Progress& progress) -> Commit {
        QStringList files = io::findPictures(paths, progress);
        if (files.isEmpty()) {
            throw Error(Text::tr("There are no photographs in this folder."));
        }
        std::sort(files.begin(), files.end(), comesBefore);
        return [&desk, files, place] {
            emit desk.workspace().importWanted(files, place);
            return QString();
        };
    };
    desk.workspace().startJob(Text::tr("Looking for photographs"), {{QFileInfo(paths.front()).fileName(), search}});
}

} // namespace pickglass::pilling

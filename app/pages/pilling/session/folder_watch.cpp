#include "app/pages/pilling/session/folder_watch.h"

#include "app/pages/pilling/session/tray_filler.h"
#include "engine/io/picture_reader.h"

#include <QPointer>

namespace pickglass::pilling {

FolderWatch::FolderWatch(SessionDesk& desk, QString folder, QObject* parent)
    : QObject(parent), desk_(desk), folder_(std::move(folder)), session_(desk.sheet()->session().id),
      first_(desk.cursor()) {
    poll_.callOnTimeout([this] { look(); });
    poll_.start(600);
    look();
}

void FolderWatch::look() {
    if (lister_.isBusy()) {
        return;
    }
    lister_.start(
        [folder = folder_](const Progress& progress) {
            Listing listing;
            for (const QString& path :
                 QFileInfo(folder).isDir() ? io::findPictures({folder}, progress) : QStringList()) {
                const QFileInfo file(path);
                listing[path] = {file.lastModified(), file.size()};
            }
            return listing;
        },
        [this](const Listing& now) { compare(now); });
}

void FolderWatch::compare(const Listing& now) {
    if (!std::exchange(hasStarted_, true)) {
        handled_ = now;
    }
    // A file that has not changed since the last look is taken as written. If it grows after all, it is tried again.
    std::vector<std::pair<QDateTime, QString>> ready;
    for (const auto& [path, stamp] : now) {
        if (stamp.size > 0 && last_[path] == stamp && std::exchange(handled_[path], stamp) != stamp) {
            ready.emplace_back(stamp.time, path);
        }
    }
    last_ = now;
    std::ranges::sort(ready);
    QStringList paths;
    std::ranges::transform(ready, std::back_inserter(paths), &std::pair<QDateTime, QString>::second);
    if (!paths.isEmpty()) {
        emit desk_.workspace().importWanted(paths, [watch = QPointer(this)](const auto& ids) {
            if (watch) {
                watch->take(ids);
            }
        });
    }
}

void FolderWatch::take(const std::vector<std::optional<Id<Specimen>>>& ids) {
    Project& project = desk_.workspace().project();
    const grades::NamePattern pattern(savedNamePattern());
    for (const std::optional<Id<Specimen>>& id : ids) {
        if (!id || placementOf(project, *id) || project.sessions()[session_].removed) {
            continue;
        }
        const Specimen photograph = project.specimens()[*id];
        const SessionSheet sheet(project, session_);
        const std::optional<grades::Place> named = pattern.placeOf(photograph.name);
        const std::vector<grades::Place> empty = emptyPlaces(sheet, first_);
        Filling filling;
        if (named && (sheet.session().has(*named) || named == grades::untestedPlace)) {
            filling = fillByName(sheet, {photograph}, pattern);
        } else if (empty.empty()) {
            filling.leftOut << tr("%1: there is no empty place left for it after the marked one.").arg(photograph.name);
        } else {
            filling.places[empty.front()] = *id;
        }
        // Not a step to undo: Ctrl+Z must take back the observer's grade, whatever the camera did meanwhile.
        desk_.workspace().attempt([&] { project.placements().save(placing(project, session_, filling.places)); });
        if (!filling.places.empty()) {
            emit desk_.filled({*id});
        }
        applyFilling(desk_, session_, {{}, filling.leftOut});
    }
}

} // namespace pickglass::pilling

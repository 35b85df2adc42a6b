#include "app/truth/class_list.h"
#include "app/truth/mask_exchange.h"
#include "engine/core/pixel_budget.h"
#include "engine/core/text.h"
#include "engine/io/mask_pairing.h"
#include "engine/io/mask_reader.h"
#include "engine/io/picture_reader.h"

#include <set>

namespace pickglass {
namespace {

void addMissingClasses(Project& project, const QString& analysis, const std::vector<int>& numbers) {
    const std::vector<MaskClass> known = project.classesOf(analysis);
    for (const int number : numbers) {
        if (std::ranges::count(known, number, &MaskClass::number) == 0) {
            project.classes().save({newClass(analysis, number)});
        }
    }
}

/// Returns a warning, or nothing.
QString addVersion(AnnotationStore& store, Id<Specimen> specimen, const QString& analysis, const MaskTiles& tiles) {
    const std::vector<Annotation> versions = store.versions(specimen, analysis);
    for (const Annotation& version : versions) {
        if (changeBetween(store.tiles(version.id), tiles).isEmpty()) {
            return Text::tr("The specimen has this mask already, as the version “%1”.").arg(version.name);
        }
    }
    QString name = Text::tr("Imported");
    for (int number = 2; std::ranges::count(versions, name, &Annotation::name) > 0; ++number) {
        name = Text::tr("Imported %1").arg(number);
    }
    return store.save(store.draft(specimen, analysis, name), tiles).isTruth
               ? QString()
               : Text::tr("It was added as the version “%1”. The truth stays as it was until you choose this one.")
                     .arg(name);
}

Task importTask(Project& project, const QString& analysis, const MasksOfSpecimen& masks) {
    const Specimen specimen = project.specimens()[masks.specimen];
    return {specimen.name, [=, &project](const Progress& progress) -> Commit {
                const PixelClaim claim(specimen.size().area() / 4, progress);
                const cv::Mat1b mask = io::readMasks(masks.files, specimen.size(), progress);
                return [=, &project, numbers = io::classesIn(mask), tiles = packMask(mask, progress)] {
                    addMissingClasses(project, analysis, numbers);
                    return addVersion(project.annotations(), specimen.id, analysis, tiles);
                };
            }};
}

} // namespace

void importMasks(Workspace& workspace, const QString& analysis, const std::vector<MasksOfSpecimen>& masks,
                 const QStringList& strays) {
    std::vector<Task> tasks;
    for (const MasksOfSpecimen& entry : masks) {
        tasks.push_back(importTask(workspace.project(), analysis, entry));
    }
    for (const QString& stray : strays) {
        tasks.push_back({QFileInfo(stray).fileName(), [](const Progress&) -> Commit {
                             throw Error(Text::tr("This mask's name fits no photograph, or more than one."));
                         }});
    }
    const auto count = static_cast<int>(tasks.size());
    workspace.startJob(Text::tr("Importing %n mask(s)", nullptr, count), std::move(tasks));
}

void importMaskFolder(Workspace& workspace, const QString& analysis, const QString& folder) {
    const auto match = [&workspace, analysis](const QStringList& files) {
        QHash<QString, std::set<Id<Specimen>>> byName;
        for (const Specimen& specimen : workspace.project().specimens().all()) {
            byName[io::pictureKey(specimen.source)].insert(specimen.id);
            byName[io::pictureKey(specimen.name + ".png")].insert(specimen.id);
        }
        std::map<Id<Specimen>, QStringList> filesOf;
        QStringList strays;
        for (const QString& file : files) {
            const std::set<Id<Specimen>> named = byName.value(io::maskKey(file));
            (named.size() == 1 ? filesOf[*named.begin()] : strays) << file;
        }
        std::vector<MasksOfSpecimen> masks;
        for (const auto& [specimen, own] : filesOf) {
            masks.push_back({specimen, own});
        }
        importMasks(workspace, analysis, masks, strays);
        return QString();
    };
    const auto search = [folder, match](const Progress& progress) -> Commit {
        const QStringList files = io::findPictures({folder}, progress);
        if (files.isEmpty()) {
            throw Error(Text::tr("There are no masks in this folder."));
        }
        const io::LabelledSet set = io::pairMasks(folder, files); // The photographs may be here too.
        QStringList masks = set.strayMasks;
        for (const io::LabelledPicture& entry : set.pictures) {
            masks << entry.masks;
        }
        return std::bind_front(match, masks.isEmpty() ? files : masks);
    };
    workspace.startJob(Text::tr("Looking for masks"), {{QDir(folder).dirName(), search}});
}

} // namespace pickglass

#include "app/shell/importer.h"

#include "app/workspace/camera_library.h"
#include "engine/core/pixel_budget.h"
#include "engine/io/cube_writer.h"
#include "engine/io/files.h"
#include "engine/io/output_names.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"
#include "engine/project/linked_cubes.h"
#include "engine/project/sample_table.h"

namespace pickglass {
namespace {

ImportedPhotograph importDrawing(const ProjectFolder& folder, const QString& name, const DemoSpecimen::Drawing& drawing,
                                 const Progress& progress) {
    const auto* cube = std::get_if<Cube>(&drawing.cloth);
    if (!cube) {
        return folder.import(io::encodePng(std::get<cv::Mat>(drawing.cloth)), name + ".png", {}, progress);
    }
    const QString stem = folder.path() + "/cubes/" + io::safeFileName(name);
    io::makeFolder(QFileInfo(stem).path());
    io::writeCube(stem, *cube, cube->usableBands(), progress.part(0));
    return importCube(folder, {stem + ".hdr"}, {}, progress);
}

} // namespace

void Importer::importPaths(const QStringList& paths) {
    QStringList pictures;
    for (const QString& path : paths) {
        if (QStringList{"csv", "tsv", "xlsx"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
            importSampleTable(path);
        } else {
            pictures << path;
        }
    }
    const auto folder = std::ranges::find_if(pictures, io::isCapturePath);
    if (folder == pictures.end()) {
        importPhotographs(io::withoutMasks(pictures));
        return;
    }
    const auto search = [this, pictures](const Progress& progress) -> Commit {
        const io::CapturesAndRest found =
            io::separateCaptures(pictures, io::findPictures(pictures, progress), progress);
        if (found.captures.isEmpty() && found.pictures.isEmpty()) {
            throw Error(tr("There are no photographs or cubes in this folder."));
        }
        const QString root =
            pictures.size() == 1 ? pictures.front() : QFileInfo(QDir::cleanPath(pictures.front())).path();
        io::LabelledSet set = io::pairMasks(root, found.pictures + found.captures);
        std::vector<io::LabelledPicture> cubes;
        for (const QString& header : found.captures) {
            const auto paired = std::ranges::find(set.pictures, header, &io::LabelledPicture::picture);
            cubes.push_back({header, paired == set.pictures.end() ? QStringList() : paired->masks});
        }
        std::erase_if(set.pictures,
                      [&](const io::LabelledPicture& entry) { return found.captures.contains(entry.picture); });
        return [this, set, cubes] {
            importPhotographs(set);
            importCubes(cubes);
            return QString();
        };
    };
    workspace_.startJob(tr("Looking for photographs and cubes"), {{QDir(*folder).dirName(), search}});
}

void Importer::importCubes(const std::vector<io::LabelledPicture>& cubes) {
    std::vector<std::pair<QString, Load>> loads;
    for (const io::LabelledPicture& cube : cubes) {
        const QString& header = cube.picture;
        loads.emplace_back(QFileInfo(header).fileName(),
                           [header, folder = workspace_.project().folder()](const Progress& progress) {
                               const io::CaptureFiles files = io::findCapture(header);
                               const PixelClaim claim(pixelsLike(io::countValues(files)), progress);
                               return importCube(folder, files, {}, progress);
                           });
    }
    start(tr("Importing %n cube(s)", nullptr, static_cast<int>(loads.size())), loads,
          [this, cubes](const Arrivals& arrivals) {
              if (std::ranges::any_of(arrivals.ofInputs, [](const auto& id) { return id.has_value(); })) {
                  emit cubesImported(arrivals.added);
                  announceMasks({cubes}, arrivals);
              }
          });
}

std::vector<std::pair<QString, Importer::Load>> Importer::loadsOf(const QStringList& photographs) const {
    const std::optional<CameraSetup> camera = cameras::active();
    std::vector<std::pair<QString, Load>> loads;
    for (const QString& path : photographs) {
        loads.emplace_back(QFileInfo(path).fileName(), [path, camera, folder = workspace_.project().folder()](
                                                           const Progress& progress) {
            const QByteArray file = io::readPictureFile(path);
            const PixelClaim claim(io::countPixels(file) / 4, progress); // Decoding needs far less than analysing.
            return folder.import(file, path, camera, progress);
        });
    }
    return loads;
}

void Importer::importQuietly(const QStringList& paths, const ImportHandler& whenDone) {
    start(
        tr("Importing %n photograph(s)", nullptr, static_cast<int>(paths.size())), loadsOf(paths),
        [whenDone](const Arrivals& arrivals) { whenDone(arrivals.ofInputs); }, false);
}

void Importer::importPhotographs(const io::LabelledSet& set) {
    QStringList paths;
    std::ranges::transform(set.pictures, std::back_inserter(paths), &io::LabelledPicture::picture);
    const std::vector<std::pair<QString, Load>> loads = loadsOf(paths);
    start(tr("Importing %n photograph(s)", nullptr, static_cast<int>(loads.size())), loads,
          [this, set](const Arrivals& arrivals) {
              noteUnread(set, arrivals);
              announceMasks(set, arrivals);
              if (!arrivals.added.empty()) {
                  emit photographsImported(arrivals.added);
              }
          });
}

void Importer::announceMasks(const io::LabelledSet& set, const Arrivals& arrivals) {
    std::vector<MasksOfSpecimen> masks;
    for (size_t index = 0; index < set.pictures.size(); ++index) {
        if (arrivals.ofInputs[index] && !set.pictures[index].masks.isEmpty()) {
            masks.push_back({*arrivals.ofInputs[index], set.pictures[index].masks});
        }
    }
    if (!masks.empty()) {
        emit masksFound(masks, set.strayMasks);
    }
}

void Importer::noteUnread(const io::LabelledSet& set, const Arrivals& arrivals) {
    const auto first = std::ranges::find_if(arrivals.ofInputs, [](const auto& id) { return id.has_value(); });
    if (first == arrivals.ofInputs.end()) {
        return;
    }
    std::vector<UnreadFile> unread;
    UnreadFile next{.specimen = **first, .comesBefore = true};
    for (size_t index = 0; index < set.pictures.size(); ++index) {
        if (const std::optional<Id<Specimen>> id = arrivals.ofInputs[index]) {
            next = {.specimen = *id};
        } else {
            unread.emplace_back(next).name = QFileInfo(set.pictures[index].picture).fileName();
        }
    }
    workspace_.attempt([&] { workspace_.project().unreadFiles().save(unread); });
}

void Importer::importDemo(const std::vector<std::pair<DemoSpecimen, AnalysisPage*>>& specimens) {
    const auto truths = std::make_shared<std::vector<std::optional<MaskTiles>>>(specimens.size());
    std::vector<std::pair<QString, Load>> loads;
    for (const auto& [demo, page] : specimens) {
        loads.emplace_back(demo.name, [demo = demo, truths, index = loads.size(),
                                       folder = workspace_.project().folder()](const Progress& progress) {
            const DemoSpecimen::Drawing drawing = demo.draw();
            if (!drawing.truth.empty()) {
                truths->at(index) = packMask(drawing.truth & 1, progress);
            }
            ImportedPhotograph imported = importDrawing(folder, demo.name, drawing, progress);
            imported.specimen.scale = demo.scale;
            imported.specimen.isSynthetic = true;
            return imported;
        });
    }
    start(tr("Generating demo specimens"), loads, [this, truths, specimens](const Arrivals& arrivals) {
        AnnotationStore& store = workspace_.project().annotations();
        std::map<AnalysisPage*, SpecimenIds> byPage;
        for (size_t index = 0; index < truths->size(); ++index) {
            const std::optional<Id<Specimen>> id = arrivals.ofInputs[index];
            if (AnalysisPage* page = specimens[index].second; id && store.versions(*id, page->key()).empty()) {
                if (const std::optional<MaskTiles>& truth = truths->at(index)) {
                    workspace_.attempt([&] { store.save(store.draft(*id, page->key(), tr("As generated")), *truth); });
                }
                byPage[page].push_back(*id);
            }
        }
        for (const auto& [page, ids] : byPage) {
            page->takeDemo(ids);
        }
    });
}

void Importer::start(const QString& title, const std::vector<std::pair<QString, Load>>& loads,
                     const std::function<void(const Arrivals&)>& whenDone, bool showsFirst) {
    if (loads.empty()) {
        return;
    }
    const auto arrivals = std::make_shared<Arrivals>();
    arrivals->ofInputs.resize(loads.size());
    const auto add = [this, arrivals, showsFirst](size_t index, const ImportedPhotograph& imported) {
        if (const std::optional<Specimen> twin = workspace_.project().twinOf(imported.specimen)) {
            if (!workspace_.pictureProblem().isEmpty()) {
                workspace_.reloadPicture();
            }
            if (twin->isCube() && !QFileInfo::exists(twin->cube)) {
                workspace_.editSpecimens(tr("Link to the Cube"), {twin->id}, [&](Specimen& moved) {
                    linkToCube(moved, workspace_.project().folder(), imported.specimen.cube);
                });
            }
            arrivals->ofInputs[index] = twin->id;
            return tr("It is in the project already, as “%1”.").arg(twin->name);
        }
        arrivals->ofInputs[index] = arrivals->added.emplace_back(workspace_.project().addSpecimen(imported).id);
        if (showsFirst && arrivals->added.size() == 1) {
            emit firstArrived(arrivals->added.front());
        }
        return imported.warning;
    };
    std::vector<Task> tasks;
    for (const auto& [name, load] : loads) {
        tasks.push_back({name, [add, index = tasks.size(), load = load](const Progress& progress) -> Commit {
                             return std::bind_front(add, index, load(progress));
                         }});
    }
    const Job* job = workspace_.startJob(title, std::move(tasks));
    connect(job, &Job::finished, this, [job, arrivals, whenDone] {
        if (job->state() != Job::State::Cancelled) {
            whenDone(*arrivals);
        }
    });
}

void Importer::importSampleTable(const QString& path) {
    const auto read = [this, path, known = workspace_.project().samples().all()](const Progress&) -> Commit {
        return [this, table = readSampleTable(path, known)] {
            workspace_.edit(tr("Import Samples"), workspace_.project().samples(), table.samples);
            return table.ignoredHeadings.isEmpty()
                       ? QString()
                       : tr("These columns were not used: %1.").arg(table.ignoredHeadings.join(tr(", ")));
        };
    };
    workspace_.startJob(tr("Importing samples"), {{QFileInfo(path).fileName(), read}});
}

} // namespace pickglass

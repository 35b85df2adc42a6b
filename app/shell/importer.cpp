#include "app/shell/importer.h"

#include "app/workspace/camera_library.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"
#include "engine/jobs/pixel_budget.h"
#include "engine/project/sample_table.h"

namespace pickglass {

void Importer::importPaths(const QStringList& paths) {
    QStringList pictures;
    for (const QString& path : paths) {
        if (QStringList{"csv", "tsv", "xlsx"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
            importSampleTable(path);
        } else {
            pictures << path;
        }
    }
    const auto folder = std::ranges::find_if(pictures, [](const QString& path) { return QFileInfo(path).isDir(); });
    if (folder != pictures.end()) {
        const auto search = [this, pictures](const Progress& progress) -> Commit {
            const QStringList files = io::findPictures(pictures, progress);
            if (files.isEmpty()) {
                throw Error(tr("There are no photographs in this folder."));
            }
            return [this, files] {
                importPhotographs(files);
                return QString();
            };
        };
        workspace_.startJob(tr("Looking for photographs"), {{QDir(*folder).dirName(), search}});
    } else if (!pictures.isEmpty()) {
        importPhotographs(pictures);
    }
}

void Importer::importPhotographs(const QStringList& files) {
    const std::optional<CameraSetup> camera = cameras::active();
    std::vector<std::pair<QString, Load>> loads;
    for (const QString& path : files) {
        loads.emplace_back(QFileInfo(path).fileName(), [path, camera, folder = workspace_.project().folder()](
                                                           const Progress& progress) {
            const QByteArray file = io::readPictureFile(path);
            const PixelClaim claim(io::countPixels(file) / 4, progress); // Decoding needs far less than analysing.
            return folder.import(file, path, camera, progress);
        });
    }
    start(tr("Importing %n photograph(s)", nullptr, static_cast<int>(files.size())), loads,
          [this](const SpecimenIds& ids) { emit photographsImported(ids); });
}

void Importer::importDemo(const std::vector<DemoSpecimen>& specimens,
                          const std::function<void(const SpecimenIds&)>& whenDone) {
    std::vector<std::pair<QString, Load>> loads;
    for (const DemoSpecimen& demo : specimens) {
        loads.emplace_back(demo.name, [demo, folder = workspace_.project().folder()](const Progress& progress) {
            ImportedPhotograph imported = folder.import(io::encodePng(demo.draw()), demo.name + ".png", {}, progress);
            imported.specimen.scale = demo.scale;
            imported.specimen.isSynthetic = true;
            return imported;
        });
    }
    start(tr("Generating demo specimens"), loads, whenDone);
}

void Importer::start(const QString& title, const std::vector<std::pair<QString, Load>>& loads,
                     const std::function<void(const SpecimenIds&)>& whenDone) {
    const auto added = std::make_shared<SpecimenIds>();
    const auto add = [this, added](const ImportedPhotograph& imported) {
        if (const std::optional<Specimen> twin = workspace_.project().specimenWithChecksum(imported.specimen.sha256)) {
            if (!workspace_.pictureProblem().isEmpty()) {
                workspace_.reloadPicture();
            }
            return tr("It is in the project already, as “%1”.").arg(twin->name);
        }
        added->push_back(workspace_.project().addSpecimen(imported).id);
        if (added->size() == 1) {
            emit firstArrived(added->front());
        }
        return imported.warning;
    };
    std::vector<Task> tasks;
    tasks.reserve(loads.size());
    for (const auto& [name, load] : loads) {
        tasks.push_back({name, [add, load = load](const Progress& progress) -> Commit {
                             return std::bind_front(add, load(progress));
                         }});
    }
    const Job* job = workspace_.startJob(title, std::move(tasks));
    connect(job, &Job::finished, this, [job, added, whenDone] {
        if (job->state() != Job::State::Cancelled && !added->empty()) {
            whenDone(*added);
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

#include "app/truth/mask_exchange.h"
#include "engine/core/pixel_budget.h"
#include "engine/core/text.h"
#include "engine/io/coco_writer.h"
#include "engine/io/csv_writer.h"
#include "engine/io/files.h"
#include "engine/io/output_names.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"
#include "engine/jobs/main_thread.h"

#include <opencv2/core.hpp>

#include <QColor>

namespace pickglass {
namespace {

struct Destination {
    QString folder;
    std::vector<cv::Vec3b> palette;
    std::map<int, QString> classNames;
    io::CocoFile coco;

    void write(const QString& name, const QByteArray& content) const {
        io::makeFolder(QFileInfo(folder + '/' + name).path());
        io::writeFile(folder + '/' + name, content, io::Durability::Cached);
    }
};

/// Returns the file's name. The mask is upright, so the photograph must be so for any program.
QString writePhotograph(const Destination& to, const QString& stem, const ProjectFolder& from, const Specimen& specimen,
                        const Progress& progress) {
    const QByteArray original = from.load(specimen.file, progress);
    const QString suffix = QFileInfo(specimen.file).suffix();
    const bool isAsSeen = specimen.flatField.isEmpty() && io::pictureNamePatterns().contains("*." + suffix) &&
                          io::isStoredUpright(original);
    QString name = "images/" + stem + '.' + (isAsSeen ? suffix : "png");
    to.write(name, isAsSeen ? original : io::encodePng(from.picture(specimen, progress)));
    return name;
}

Task specimenTask(Project& project, const Annotation& truth, const QString& stem,
                  const std::shared_ptr<Destination>& to) {
    const Specimen specimen = project.specimens()[truth.specimen];
    return {specimen.name, [=, &project, from = project.folder()](const Progress& progress) -> Commit {
                const PixelClaim claim(specimen.size().area() / 4, progress);
                const MaskTiles tiles =
                    onMainThread(progress, [&project, id = truth.id] { return project.annotations().tiles(id); });
                const cv::Mat1b mask = unpackMask(tiles, specimen.size(), progress);
                const QString name = writePhotograph(*to, stem, from, specimen, progress);
                to->write("masks/" + stem + ".png", io::encodePng(mask != 0));
                to->write("labels/" + stem + ".png", io::encodePalettePng(mask, to->palette));
                return [=, annotations = io::cocoAnnotations(mask)] {
                    to->coco.addPicture(name, specimen.size(), annotations);
                    return QString();
                };
            }};
}

void writeLists(Workspace& workspace, const std::shared_ptr<const Destination>& to) {
    const auto write = [to](const Progress&) -> Commit {
        std::vector<io::CsvRow> rows{{QString("number"), QString("name")}};
        for (const auto& [number, name] : to->classNames) {
            rows.push_back({io::whole(number), name});
        }
        to->write("classes.csv", io::encodeCsv(rows, io::CsvDialect::English));
        to->write("coco.json", to->coco.toJson(to->classNames));
        return nothingToCommit;
    };
    workspace.startJob(Text::tr("Writing the COCO file"), {{QDir(to->folder).dirName(), write}});
}

} // namespace

void exportTruth(Workspace& workspace, const QString& analysis, const QString& parent) {
    Project& project = workspace.project();
    const auto to = std::make_shared<Destination>(
        Destination{io::unusedPath(parent + '/' + io::safeFileName(Text::tr("%1 truth").arg(project.name()))),
                    std::vector<cv::Vec3b>(256)});
    for (const MaskClass& kind : project.classesOf(analysis)) {
        const QColor colour(kind.colour);
        to->palette.at(kind.number) = cv::Vec3i(colour.red(), colour.green(), colour.blue());
        to->classNames[kind.number] = kind.name;
    }
    std::vector<Annotation> truths;
    QStringList names;
    for (const Specimen& specimen : project.specimens().all()) {
        if (const std::optional<Annotation> truth = project.annotations().truth(specimen.id, analysis)) {
            truths.push_back(*truth);
            names << io::safeFileName(specimen.name);
        }
    }
    if (truths.empty()) {
        emit workspace.problem(Text::tr("No specimen has a truth yet. Draw or import one first."));
        return;
    }
    const QStringList stems = io::outputStems(to->folder, names, {".png"});
    std::vector<Task> tasks;
    for (qsizetype index = 0; index < stems.size(); ++index) {
        tasks.push_back(specimenTask(project, truths[index], QFileInfo(stems[index]).fileName(), to));
    }
    const Job* job =
        workspace.startJob(Text::tr("Exporting to “%1”").arg(QDir(to->folder).dirName()), std::move(tasks));
    QObject::connect(job, &Job::finished, &workspace, [&workspace, job, to] {
        if (job->succeededCount() > 0) {
            writeLists(workspace, to);
        }
    });
}

} // namespace pickglass

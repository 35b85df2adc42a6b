#include "app/pages/knitting/training_task.h"

#include "app/pages/knitting/patch_reading.h"
#include "engine/core/text.h"
#include "engine/exports/training_files.h"
#include "engine/io/files.h"
#include "engine/io/output_names.h"
#include "engine/knitting/chart/chart_record.h"
#include "engine/project/presets.h"

#include <QJsonArray>

namespace pickglass::knitting {
namespace {

struct ConfirmedSheet {
    Specimen specimen;
    QString design;
    std::vector<std::pair<Patch, QJsonObject>> charts;
};

QString unfinishedFolder() {
    return laboratoryFolder() + "/models/unfinished";
}

QString checkpointPath() {
    return unfinishedFolder() + "/checkpoint" + modelSuffix;
}

QString planPath() {
    return unfinishedFolder() + "/plan.json";
}

void keepCheckpoint(const Model& model, TrainingPlan plan, const QList<QPointF>& curve) {
    QJsonArray points;
    for (const QPointF point : curve) {
        points.append(QJsonArray{point.x(), point.y()});
    }
    const QJsonObject record{{"name", plan.name},
                             {"options", toJson(parametersOf(plan.options))},
                             {"fine_tunes", plan.fineTunes},
                             {"uses_confirmed", plan.usesConfirmed},
                             {"folder", plan.folder},
                             {"step", model.checkpoint->step},
                             {"curve", points}};
    io::makeFolder(unfinishedFolder());
    io::writeFile(checkpointPath(), encodeModel(model));
    io::writeFile(planPath(), QJsonDocument(record).toJson());
}

std::vector<ConfirmedSheet> confirmedSheets(Project& project) {
    std::map<Id<Specimen>, ConfirmedSheet> bySpecimen;
    for (const Patch& patch : confirmedPatches(project)) {
        ConfirmedSheet& sheet = bySpecimen[patch.specimen];
        sheet.specimen = project.specimens()[patch.specimen];
        // The specimens of one sample show one design, and must not be on both sides of the held-out figures.
        sheet.design = project.sampleOf(sheet.specimen).value_or(Sample{.name = sheet.specimen.sha256}).name;
        sheet.charts.emplace_back(patch, countingRecordOf(project, patch));
    }
    std::vector<ConfirmedSheet> sheets;
    for (auto& [id, sheet] : bySpecimen) {
        sheets.push_back(std::move(sheet));
    }
    return sheets;
}

TrainingData dataFor(const TrainingPlan& plan, const std::vector<ConfirmedSheet>& sheets, const ProjectFolder& folder,
                     const Progress& progress) {
    TrainingData data;
    if (!plan.folder.isEmpty()) {
        data.swatches = readSwatches({plan.folder}, plan.stage() == Stage::Front, progress);
    }
    for (const ConfirmedSheet& sheet : sheets) {
        const cv::Mat picture =
            io::namingFile(sheet.specimen.name, [&] { return folder.picture(sheet.specimen, progress); });
        for (const auto& [patch, chart] : sheet.charts) {
            data.swatches.push_back({sheet.design, pictureOfPatch(picture, patch), chartFromJson(chart)});
        }
    }
    return data;
}

QString storeModel(const Model& model, const TrainingPlan& plan) {
    const QString folder = ModelLibrary::folderOf(plan.stage());
    QStringList taken = ModelLibrary::pathsOf(plan.stage());
    QString path = io::outputStems(folder, {io::safeFileName(plan.name)}, {modelSuffix}, taken).front() + modelSuffix;
    io::makeFolder(folder);
    io::writeFile(path, encodeModel(model));
    QFile::remove(planPath());
    QFile::remove(checkpointPath());
    return path;
}

} // namespace

void LossLog::add(int step, int steps, const tensors::Losses& losses) {
    constexpr int mostPoints = 200;
    const std::scoped_lock lock(mutex_);
    sum_ += losses.crossEntropy;
    if (++summed_ >= steps / mostPoints || step == steps) {
        curve_.emplace_back(step, std::exchange(sum_, 0) / std::exchange(summed_, 0));
    }
}

QList<QPointF> LossLog::curve() const {
    const std::scoped_lock lock(mutex_);
    return curve_;
}

void LossLog::setCurve(QList<QPointF> curve) {
    const std::scoped_lock lock(mutex_);
    curve_ = std::move(curve);
}

std::optional<UnfinishedTraining> unfinishedTraining() {
    if (!QFileInfo::exists(planPath())) {
        return std::nullopt;
    }
    const QJsonObject record = QJsonDocument::fromJson(io::readFile(planPath(), 10)).object();
    UnfinishedTraining training{{record["name"].toString(),
                                 {},
                                 record["fine_tunes"].toBool(),
                                 record["uses_confirmed"].toBool(),
                                 record["folder"].toString()},
                                record["step"].toInt()};
    setFromJson(parametersOf(training.plan.options), record["options"].toObject());
    for (const QJsonValue point : record["curve"].toArray()) {
        training.curve.emplace_back(point[0].toDouble(), point[1].toDouble());
    }
    return training;
}

Task trainingTask(Project& project, const TrainingPlan& plan, bool resumes, const std::shared_ptr<ChosenModels>& inUse,
                  const std::shared_ptr<LossLog>& log, const std::function<void(const TrainingOutcome&)>& whenDone) {
    const std::vector<ConfirmedSheet> sheets =
        plan.usesConfirmed ? confirmedSheets(project) : std::vector<ConfirmedSheet>();
    return {plan.name, [=, folder = project.folder()](const Progress& progress) -> Commit {
                TrainingRequest request{plan.options, dataFor(plan, sheets, folder, progress.part(0))};
                request.program = inUse->helper();
                request.threads = std::max(1, request.threads - 1); // One core is left for the window.
                if (resumes) {
                    request.start = readModel(checkpointPath());
                } else if (plan.fineTunes) {
                    request.start = inUse->model(plan.stage());
                }
                if (!resumes) { // An earlier plan must never pass for that of this training's checkpoint.
                    QFile::remove(planPath());
                }
                const TrainingWatcher watcher{std::bind_front(&LossLog::add, log),
                                              [&](const Model& model) { keepCheckpoint(model, plan, log->curve()); }};
                TrainingOutcome outcome{{}, train(std::move(request), watcher, progress)};
                outcome.hadSynthetic = std::ranges::any_of(sheets, &Specimen::isSynthetic, &ConfirmedSheet::specimen);
                outcome.path = storeModel(outcome.result.model, plan);
                return [whenDone, outcome] {
                    whenDone(outcome);
                    return QString();
                };
            }};
}

} // namespace pickglass::knitting

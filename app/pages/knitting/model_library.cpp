#include "app/pages/knitting/model_library.h"

#include "engine/exports/training_files.h"
#include "engine/project/presets.h"

#include <QDir>
#include <QSettings>

namespace pickglass::knitting {
namespace {

QString keyOfStage(Stage stage) {
    return stage == Stage::Front ? "front" : "completion";
}

QString settingOfStage(Stage stage) {
    return "knitting/models/" + keyOfStage(stage);
}

std::shared_ptr<ChosenModels> modelsInUse(const QString& helper) {
    return std::make_shared<ChosenModels>(ModelLibrary::pathInUse(Stage::Front),
                                          ModelLibrary::pathInUse(Stage::Completion), helper);
}

} // namespace

QString modelNameOf(const QString& path) {
    return path.isEmpty() ? ModelLibrary::tr("Shipped") : QFileInfo(path).completeBaseName();
}

ChosenModels::ChosenModels(QString frontPath, QString completionPath, QString helper)
    : paths_{std::move(frontPath), std::move(completionPath)}, helper_(std::move(helper)) {}

Model ChosenModels::model(Stage stage) const {
    const QString& path = paths_[static_cast<size_t>(stage)];
    if (path.isEmpty()) {
        return stage == Stage::Front ? shippedFrontModel() : shippedCompletionModel();
    }
    return readModel(path);
}

Networks& ChosenModels::networks() {
    const std::scoped_lock lock(mutex_);
    if (!networks_) {
        networks_ = std::make_unique<Networks>(model(Stage::Front), model(Stage::Completion), helper_);
    }
    return *networks_;
}

QString ChosenModels::nameOf(Stage stage) const {
    return modelNameOf(paths_[static_cast<size_t>(stage)]);
}

ModelLibrary::ModelLibrary(QObject* parent) : QObject(parent), chosen_(modelsInUse(helperProgram())) {}

QString ModelLibrary::folderOf(Stage stage) {
    return laboratoryFolder() + "/models/" + keyOfStage(stage);
}

QStringList ModelLibrary::pathsOf(Stage stage) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folderOf(stage)).entryInfoList({'*' + modelSuffix}, QDir::Files, QDir::Time)) {
        paths << file.filePath();
    }
    return paths;
}

QString ModelLibrary::pathInUse(Stage stage) {
    return QSettings().value(settingOfStage(stage)).toString();
}

void ModelLibrary::use(Stage stage, const QString& path) {
    QSettings().setValue(settingOfStage(stage), path);
    chosen_ = modelsInUse(chosen_->helper());
    emit changed();
}

void ModelLibrary::useHelper(const QString& program) {
    chosen_ = modelsInUse(program);
}

} // namespace pickglass::knitting

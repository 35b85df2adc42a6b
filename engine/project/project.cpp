#include "engine/project/project.h"

#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/project/schema.h"

namespace pickglass {
namespace {

std::unique_ptr<Database> openDatabase(const ProjectFolder& folder) {
    auto database = std::make_unique<Database>(folder.databasePath());
    prepareSchema(*database);
    return database;
}

} // namespace

Project::Project(const ProjectFolder& folder)
    : folder_(folder), database_(openDatabase(folder)), history_(*database_), samples_(*database_, history_),
      specimens_(*database_, history_), runs_(*database_, history_) {}

std::unique_ptr<Project> Project::create(const QString& folder) {
    io::makeFolder(folder);
    return io::namingFile(folder, [&] {
        if (ProjectFolder(folder).holdsProject()) {
            throw Error(Text::tr("This folder already holds a project."));
        }
        return std::unique_ptr<Project>(new Project(ProjectFolder(folder)));
    });
}

std::unique_ptr<Project> Project::open(const QString& path) {
    const QFileInfo info(path);
    const ProjectFolder folder(info.fileName() == ProjectFolder::databaseName && !info.isDir() ? info.path() : path);
    return io::namingFile(folder.path(), [&] {
        if (!folder.holdsProject()) {
            throw Error(info.exists() ? Text::tr("There is no Pickglass project here.")
                                      : Text::tr("The folder is gone. If it was moved, open it in its new place."));
        }
        return std::unique_ptr<Project>(new Project(folder));
    });
}

Specimen Project::addSpecimen(const ImportedPhotograph& imported) {
    const auto addThumbnail = [&](const Specimen& specimen) {
        database_->run("INSERT INTO thumbnails (specimen, jpeg) VALUES (?, ?)",
                       {specimen.id.value, imported.thumbnail});
    };
    return specimens_.save({imported.specimen}, addThumbnail).front();
}

std::optional<Specimen> Project::twinOf(const Specimen& other) const {
    const std::vector<Specimen> same = specimens_.where([&](const Specimen& specimen) {
        return specimen.cubeDigest == other.cubeDigest && (other.isCube() || specimen.sha256 == other.sha256);
    });
    return same.empty() ? std::nullopt : std::optional(same.front());
}

std::optional<Sample> Project::sampleOf(const Specimen& specimen) const {
    return specimen.sample && !samples_[*specimen.sample].removed ? std::optional(samples_[*specimen.sample])
                                                                  : std::nullopt;
}

std::vector<MaskClass> Project::classesOf(const QString& analysis) const {
    std::vector<MaskClass> found = classes_.where([&](const MaskClass& kind) { return kind.analysis == analysis; });
    std::ranges::sort(found, {}, &MaskClass::number);
    return found;
}

IssuedReport Project::addReport(const IssuedReport& report, const std::vector<Id<Specimen>>& specimens) {
    const auto noteInHistories = [&](const IssuedReport& issued) {
        for (const Id<Specimen> specimen : specimens) {
            history_.record(subjectOf(specimen), reportedField, {}, issued.name);
        }
    };
    return reports_.save({report}, noteInHistories).front();
}

cv::Mat Project::thumbnail(Id<Specimen> specimen) const {
    const QVariant jpeg = database_->value("SELECT jpeg FROM thumbnails WHERE specimen = ?", {specimen.value});
    return turnedClockwise(io::decodeStoredPicture(jpeg.toByteArray()), specimens_[specimen].cubeTurns);
}

} // namespace pickglass

#pragma once

#include "engine/project/catalogue.h"
#include "engine/project/project_folder.h"
#include "engine/project/run_store.h"

#include <memory>

namespace pickglass {

/// An open project. It belongs to one thread; other threads get its `folder()` and copies of its records.
class Project {
public:
    /// Throws an Error if the folder already holds a project.
    static std::unique_ptr<Project> create(const QString& folder);
    /// `path` is the project's folder, or the database in it.
    static std::unique_ptr<Project> open(const QString& path);

    [[nodiscard]] QString name() const { return QDir(folder_.path()).dirName(); }
    [[nodiscard]] const ProjectFolder& folder() const { return folder_; }

    History& history() { return history_; }
    Catalogue<Sample>& samples() { return samples_; }
    Catalogue<Specimen>& specimens() { return specimens_; }
    RunStore& runs() { return runs_; }

    Specimen addSpecimen(const ImportedPhotograph& imported);
    /// The listed specimen that shows the very same file.
    [[nodiscard]] std::optional<Specimen> specimenWithChecksum(const QString& sha256) const;
    [[nodiscard]] std::optional<Sample> sampleOf(const Specimen& specimen) const;
    [[nodiscard]] QByteArray thumbnail(Id<Specimen> specimen) const;

private:
    explicit Project(const ProjectFolder& folder);

    ProjectFolder folder_;
    std::unique_ptr<Database> database_;
    History history_;
    Catalogue<Sample> samples_;
    Catalogue<Specimen> specimens_;
    RunStore runs_;
};

} // namespace pickglass

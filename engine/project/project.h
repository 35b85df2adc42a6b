#pragma once

#include "engine/project/annotation_store.h"
#include "engine/project/grading_session.h"
#include "engine/project/issued_report.h"
#include "engine/project/patch.h"
#include "engine/project/pin.h"
#include "engine/project/project_folder.h"
#include "engine/project/roll.h"
#include "engine/project/run_store.h"
#include "engine/project/verdict.h"

#include <memory>

namespace pickglass {

/// An open project. It belongs to one thread; other threads get its `folder()` and copies of its records.
class Project {
public:
    static constexpr QLatin1StringView reportedField{"reported"};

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
    Catalogue<MaskClass>& classes() { return classes_; }
    AnnotationStore& annotations() { return annotations_; }
    Catalogue<Verdict>& verdicts() { return verdicts_; }
    Catalogue<Confirmation>& confirmations() { return confirmations_; }
    Catalogue<GradingSession>& sessions() { return sessions_; }
    Catalogue<Placement>& placements() { return placements_; }
    Catalogue<Assessment>& assessments() { return assessments_; }
    Catalogue<Disclosure>& disclosures() { return disclosures_; }
    Catalogue<Pin>& pins() { return pins_; }
    Catalogue<Patch>& patches() { return patches_; }
    Catalogue<OwnChart>& charts() { return charts_; }
    Catalogue<Roll>& rolls() { return rolls_; }
    Catalogue<LoggedFault>& loggedFaults() { return loggedFaults_; }
    Catalogue<UnreadFile>& unreadFiles() { return unreadFiles_; }
    [[nodiscard]] const Catalogue<IssuedReport>& reports() const { return reports_; }

    Specimen addSpecimen(const ImportedPhotograph& imported);
    /// The listed specimen that shows the very same file or cube.
    [[nodiscard]] std::optional<Specimen> twinOf(const Specimen& other) const;
    [[nodiscard]] std::optional<Sample> sampleOf(const Specimen& specimen) const;
    [[nodiscard]] cv::Mat thumbnail(Id<Specimen> specimen) const;
    /// In the order of their numbers.
    [[nodiscard]] std::vector<MaskClass> classesOf(const QString& analysis) const;
    /// Also notes it in the history of each specimen that it covers.
    IssuedReport addReport(const IssuedReport& report, const std::vector<Id<Specimen>>& specimens);

private:
    explicit Project(const ProjectFolder& folder);

    ProjectFolder folder_;
    std::unique_ptr<Database> database_;
    History history_;
    Catalogue<Sample> samples_;
    Catalogue<Specimen> specimens_;
    RunStore runs_;
    Catalogue<MaskClass> classes_{*database_, history_};
    AnnotationStore annotations_{*database_, history_};
    Catalogue<Verdict> verdicts_{*database_, history_};
    Catalogue<Confirmation> confirmations_{*database_, history_};
    Catalogue<GradingSession> sessions_{*database_, history_};
    Catalogue<Placement> placements_{*database_, history_};
    Catalogue<Assessment> assessments_{*database_, history_};
    Catalogue<Disclosure> disclosures_{*database_, history_};
    Catalogue<Pin> pins_{*database_, history_};
    Catalogue<Patch> patches_{*database_, history_};
    Catalogue<OwnChart> charts_{*database_, history_};
    Catalogue<Roll> rolls_{*database_, history_};
    Catalogue<LoggedFault> loggedFaults_{*database_, history_};
    Catalogue<UnreadFile> unreadFiles_{*database_, history_};
    Catalogue<IssuedReport> reports_{*database_, history_};
};

} // namespace pickglass

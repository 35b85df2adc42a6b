#pragma once

#include "engine/jobs/job.h"
#include "engine/jobs/preview.h"
#include "engine/project/project.h"
#include "widgets/canvas/pyramid.h"

#include <QUndoStack>

namespace pickglass {

using SpecimenIds = std::vector<Id<Specimen>>;
/// Gets a specimen for each file, or nothing where it could not be read.
using ImportHandler = std::function<void(const std::vector<std::optional<Id<Specimen>>>&)>;

/// An open project and what the user is doing in it. Panels and pages meet here, and know nothing of one another.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(std::unique_ptr<Project> project, QObject* parent = nullptr);
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    Project& project() { return *project_; }
    QUndoStack& undoStack() { return undoStack_; }

    [[nodiscard]] const QString& operatorName() const { return project_->history().operatorName(); }
    void setOperatorName(const QString& name);

    /// The specimen on show, or null. It stays valid until the specimen is edited.
    [[nodiscard]] const Specimen* current() const;
    void setCurrent(std::optional<Id<Specimen>> id);
    [[nodiscard]] const SpecimenIds& selection() const { return selection_; }
    void setSelection(SpecimenIds ids);

    /// The run that counts for the specimen on show, or null.
    [[nodiscard]] const Run* currentRun(const QString& analysis) const;

    /// The current specimen's picture; empty while it loads.
    [[nodiscard]] const cv::Mat& picture() const { return picture_; }
    [[nodiscard]] const Pyramid& pyramid() const { return pyramid_; }
    [[nodiscard]] const QString& pictureProblem() const { return pictureProblem_; }
    /// For another thread. It takes the picture on show if that is the one.
    [[nodiscard]] std::function<cv::Mat(const Progress&)> loaderOf(const Specimen& specimen) const;

    /// The job belongs to the workspace, and is deleted after it has finished.
    Job* startJob(const QString& title, std::vector<Task> tasks);
    /// A job that the user is waiting for. Its failure is also reported at once, since a dialog may hide the panel.
    Job* startErrand(const QString& title, Task task);
    /// An errand that writes what `make` returns.
    Job* writeFile(const QString& title, const QString& path, std::function<QByteArray(const Progress&)> make);
    [[nodiscard]] bool hasRunningJobs() const;

    /// Runs `work`, and reports its failure to the user. Returns whether it succeeded.
    bool attempt(const std::function<void()>& work);

    /// Does `redo` now, as a step that `undo` takes back. Both save as they go.
    /// Undoing or redoing a step `on` a specimen brings that specimen into sight.
    bool perform(const QString& text, std::function<void()> redo, std::function<void()> undo,
                 std::optional<Id<Specimen>> on = {});

    /// Saves new or changed records as one step. Undoing a new record removes it.
    template <class Record>
    bool edit(const QString& text, Catalogue<Record>& catalogue, std::vector<Record> records) {
        std::vector<std::optional<Record>> before;
        for (const Record& record : records) {
            before.push_back(catalogue.contains(record.id) ? std::optional(catalogue[record.id]) : std::nullopt);
        }
        if (std::equal(records.begin(), records.end(), before.begin())) {
            return true;
        }
        std::optional<Id<Specimen>> on;
        if constexpr (requires { records.front().specimen; }) {
            on = records.front().specimen;
        }
        const auto after = std::make_shared<std::vector<Record>>(std::move(records));
        return perform(
            text, [&catalogue, after] { *after = catalogue.save(*after); },
            [&catalogue, after, before] {
                std::vector<Record> restored = *after;
                for (size_t index = 0; index < restored.size(); ++index) {
                    restored[index].removed = true;
                    restored[index] = before[index].value_or(restored[index]);
                }
                catalogue.save(restored);
            },
            on);
    }

    /// Applies `change` to each of the specimens, as one step.
    bool editSpecimens(const QString& text, const SpecimenIds& ids, const std::function<void(Specimen&)>& change);

    /// Call it when the current specimen's file may have been mended.
    void reloadPicture();

signals:
    /// Another specimen is on show, or this one was edited.
    void currentChanged();
    /// A run, verdict, confirmation or mask of the specimen on show.
    void currentResultsChanged();
    /// The same for any specimen.
    void resultsChanged(pickglass::Id<pickglass::Specimen> id);
    /// To the specimen list, which decides what is on show.
    void specimenWanted(pickglass::Id<pickglass::Specimen> id);
    void nextWanted();
    /// To the importer, from a page that has its own use for the photographs. What is on show stays.
    void importWanted(const QStringList& paths, const pickglass::ImportHandler& whenDone);
    void operatorChanged();
    void selectionChanged();
    void pictureChanged();
    void jobStarted(pickglass::Job* job);
    void problem(const QString& message);

private:
    void followCurrent();

    std::unique_ptr<Project> project_;
    QUndoStack undoStack_;
    std::optional<Id<Specimen>> current_;
    SpecimenIds selection_;

    Preview pictureLoader_{this};
    QString loadedFiles_;
    cv::Mat picture_;
    Pyramid pyramid_;
    QString pictureProblem_;
};

} // namespace pickglass

#include "app/workspace/workspace.h"

#include "engine/io/files.h"

namespace pickglass {
namespace {

/// A step that has been done once already by the time it is pushed. One that fails drops off the stack.
class Step : public QUndoCommand {
public:
    Step(Workspace& workspace, const QString& text, std::function<void()> redo, std::function<void()> undo)
        : QUndoCommand(text), workspace_(workspace), redo_(std::move(redo)), undo_(std::move(undo)) {}

    void redo() override { setObsolete(std::exchange(isPushed_, true) && !workspace_.attempt(redo_)); }
    void undo() override { setObsolete(!workspace_.attempt(undo_)); }

private:
    Workspace& workspace_;
    std::function<void()> redo_;
    std::function<void()> undo_;
    bool isPushed_ = false;
};

} // namespace

Workspace::Workspace(std::unique_ptr<Project> project, QObject* parent)
    : QObject(parent), project_(std::move(project)) {
    connect(&project_->specimens(), &CatalogueSignals::changed, this, [this](qint64 id) {
        if (current_ == Id<Specimen>{id}) {
            followCurrent();
        }
    });
    const auto relay = [this](auto& catalogue) {
        connect(&catalogue, &CatalogueSignals::changed, this,
                [this, &catalogue](qint64 id) { emit resultsChanged(catalogue[{id}].specimen); });
    };
    relay(project_->verdicts());
    relay(project_->confirmations());
    relay(project_->patches());
    relay(project_->charts());
    relay(project_->annotations().records());
    connect(&project_->runs(), &RunStore::currentChanged, this, [this](qint64 id) { emit resultsChanged({id}); });
    connect(this, &Workspace::resultsChanged, this, [this](Id<Specimen> id) {
        if (current_ == id) {
            emit currentResultsChanged();
        }
    });
    connect(&pictureLoader_, &Preview::failed, this, [this](const QString& message) {
        pictureProblem_ = message;
        emit pictureChanged();
    });
}

Workspace::~Workspace() {
    const QList<Job*> jobs = findChildren<Job*>();
    std::ranges::for_each(jobs, &Job::cancel);
    qDeleteAll(jobs); // Before the project, to which they would commit.
    undoStack_.disconnect();
}

void Workspace::setOperatorName(const QString& name) {
    if (name != operatorName()) { // Nobody may undo a colleague's work.
        undoStack_.clear();
    }
    project_->history().setOperatorName(name);
    emit operatorChanged();
}

const Specimen* Workspace::current() const {
    return current_ && !project_->specimens()[*current_].removed ? &project_->specimens()[*current_] : nullptr;
}

void Workspace::setCurrent(std::optional<Id<Specimen>> id) {
    if (std::exchange(current_, id) != id) {
        followCurrent();
    }
}

void Workspace::setSelection(SpecimenIds ids) {
    selection_ = std::move(ids);
    emit selectionChanged();
}

const Run* Workspace::currentRun(const QString& analysis) const {
    return current() ? project_->runs().current(*current_, analysis) : nullptr;
}

std::function<cv::Mat(const Progress&)> Workspace::loaderOf(const Specimen& specimen) const {
    return [specimen, loaded = current_ == specimen.id ? picture_ : cv::Mat(), folder = project_->folder()](
               const Progress& progress) { return loaded.empty() ? folder.picture(specimen, progress) : loaded; };
}

void Workspace::followCurrent() {
    const Specimen* specimen = current();
    const QString files = specimen ? specimen->file + specimen->flatField : QString();
    const bool needsPicture = std::exchange(loadedFiles_, files) != files;
    if (needsPicture) { // Nobody may see the new specimen with the old picture.
        picture_ = cv::Mat();
        pyramid_ = {};
        pictureProblem_.clear();
    }
    emit currentChanged();
    if (needsPicture) {
        reloadPicture();
    }
}

void Workspace::reloadPicture() {
    pictureLoader_.cancel();
    if (const Specimen* specimen = current()) {
        pictureLoader_.start(
            [folder = project_->folder(), specimen = *specimen](const Progress& progress) {
                const cv::Mat picture = folder.picture(specimen, progress);
                return std::pair(picture, Pyramid(picture, progress));
            },
            [this](const std::pair<cv::Mat, Pyramid>& loaded) {
                std::tie(picture_, pyramid_) = loaded;
                pictureProblem_.clear();
                emit pictureChanged();
            });
    }
}

Job* Workspace::startJob(const QString& title, std::vector<Task> tasks) {
    auto* job = new Job(title, std::move(tasks), this);
    connect(job, &Job::finished, job, &QObject::deleteLater);
    emit jobStarted(job);
    return job;
}

Job* Workspace::startErrand(const QString& title, Task task) {
    Job* job = startJob(title, {std::move(task)});
    connect(job, &Job::taskFailed, this, [this](int, const QString& message) { emit problem(message); });
    return job;
}

Job* Workspace::writeFile(const QString& title, const QString& path, std::function<QByteArray(const Progress&)> make) {
    const auto write = [path, make = std::move(make)](const Progress& progress) -> Commit {
        io::writeFile(path, make(progress));
        return nothingToCommit;
    };
    return startErrand(title, {QFileInfo(path).fileName(), write});
}

bool Workspace::hasRunningJobs() const {
    return std::ranges::any_of(findChildren<Job*>(),
                               [](const Job* job) { return job->state() == Job::State::Running; });
}

bool Workspace::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& failure) {
        emit problem(describe(failure));
        return false;
    }
}

bool Workspace::perform(const QString& text, std::function<void()> redo, std::function<void()> undo,
                        std::optional<Id<Specimen>> on) {
    const auto inSight = [this, on](std::function<void()> change) {
        return [this, on, change = std::move(change)] {
            if (on && on != current_ && !project_->specimens()[*on].removed) {
                emit specimenWanted(*on);
            }
            change();
        };
    };
    const bool isDone = attempt(redo);
    if (isDone) {
        undoStack_.push(new Step(*this, text, inSight(std::move(redo)), inSight(std::move(undo))));
    }
    return isDone;
}

bool Workspace::editSpecimens(const QString& text, const SpecimenIds& ids,
                              const std::function<void(Specimen&)>& change) {
    std::vector<Specimen> specimens;
    for (const Id<Specimen> id : ids) {
        change(specimens.emplace_back(project_->specimens()[id]));
    }
    return edit(text, project_->specimens(), std::move(specimens));
}

} // namespace pickglass

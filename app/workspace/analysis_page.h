#pragma once

#include "app/workspace/report_subject.h"
#include "engine/core/cube.h"
#include "widgets/theme.h"

#include <QWidget>

class QMenu;
class QToolBar;

namespace pickglass {

/// The window's menus, to which a project and its pages add actions. An action leaves with its owner.
struct Menus {
    QMenu* file = nullptr;
    QAction* import = nullptr;
    QAction* endOfFileActions = nullptr;
    QMenu* edit = nullptr;
    QMenu* specimen = nullptr;
    QMenu* analysis = nullptr;
    QMenu* review = nullptr;
    QMenu* truth = nullptr;
    QMenu* reports = nullptr;
    QMenu* view = nullptr;
    QToolBar* toolBar = nullptr;
    QAction* endOfReportTools = nullptr;
};

struct JournalRun;

struct SpecimenStatus {
    QString text;
    Tone tone = Tone::Neutral;
    bool awaitsReview = false;
};

/// The page of one analysis. This is all that the window knows of it.
class AnalysisPage : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Under which its runs, classes and masks are stored.
    [[nodiscard]] virtual QString key() const = 0;
    /// The page that does comes to the front when cubes are imported.
    [[nodiscard]] virtual bool readsCubes() const { return false; }
    [[nodiscard]] virtual SpecimenStatus status(const Specimen& specimen) const = 0;
    /// Whether it is new to this analysis, or its result is out of date.
    [[nodiscard]] virtual bool needsAnalysis(Project& project, const Specimen& specimen) const;
    /// Starts a job with the page's present settings.
    virtual void analyse(const SpecimenIds& ids) = 0;
    /// Its demo specimens have just been imported.
    virtual void takeDemo(const SpecimenIds& ids) { analyse(ids); }
    /// Throws an Error if these specimens cannot share a report.
    [[nodiscard]] virtual ReportSubject reportOn(const SpecimenIds& ids) const = 0;
    [[nodiscard]] virtual ResultsTable resultsTable() const = 0;
    /// Stores a run of the console program, unless it is the one that counts already.
    virtual void adoptRun(Project& project, const Specimen& specimen, const JournalRun& run) const;

    virtual void addActionsTo(const Menus& menus) = 0;
};

/// A generated specimen for the demo project.
struct DemoSpecimen {
    struct Drawing {
        std::variant<cv::Mat, Cube> cloth;
        cv::Mat1b truth; ///< Empty where the analysis has no masks.
    };

    QString name;
    Scale scale;
    std::function<Drawing()> draw; ///< Called on another thread.
};

struct PageKind {
    QString title;
    QString iconName;
    std::function<AnalysisPage*(Workspace&)> create;
    std::function<std::vector<DemoSpecimen>()> demoSpecimens;
};

} // namespace pickglass

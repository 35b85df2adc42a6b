#include "app/pages/pilling/pilling_page.h"

#include "app/pages/pilling/comparison/comparison_strip.h"
#include "app/pages/pilling/demo_discs.h"
#include "app/pages/pilling/graders/grader_library.h"
#include "app/pages/pilling/graders/graders_dialog.h"
#include "app/pages/pilling/pills/pills_panel.h"
#include "app/pages/pilling/results/pilling_table.h"
#include "app/pages/pilling/results/results_panel.h"
#include "app/pages/pilling/results/session_report.h"
#include "app/pages/pilling/session/grade_panel.h"
#include "app/pages/pilling/session/tray_filler.h"
#include "app/pages/pilling/session/tray_panel.h"
#include "app/workspace/analysis_jobs.h"
#include "app/workspace/settings_form.h"
#include "widgets/actions.h"
#include "widgets/labels.h"
#include "widgets/remembered_splitter.h"

#include <opencv2/imgproc.hpp>

#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>
#include <QVBoxLayout>

namespace pickglass::pilling {
namespace {

constexpr QLatin1StringView graderKey("pillingGrader");

} // namespace

PageKind pillingPageKind() {
    return {PillingPage::tr("Pilling"), "pilling", [](Workspace& workspace) { return new PillingPage(workspace); },
            demoDiscs};
}

PillingPage::PillingPage(Workspace& workspace)
    : workspace_(workspace), jobs_(new AnalysisJobs(workspace, this)), desk_(new SessionDesk(workspace, this)),
      view_(new SpecimenView(workspace)), links_(new LinkedCanvases(view_->canvas(), this)),
      comparison_(new ComparisonStrip(*desk_, *links_)), tray_(new TrayPanel(*desk_)),
      pills_(new PillsPanel(workspace, *jobs_, *view_)), grader_(new GraderChooser), shown_(new QStackedWidget),
      noPhotograph_(new EmptyState("pilling")) {
    using enum RememberedSplitter::Side;
    auto* middle = new RememberedSplitter("pillingTray", Qt::Vertical, makePictures(), tray_, After, 170);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new RememberedSplitter("pillingPanel", Qt::Horizontal, middle, makeSidePanel(), After, 340));
    makeActions();
    connect(desk_, &SessionDesk::changed, this, &PillingPage::showDesk);
    connect(desk_, &SessionDesk::filled, this, &PillingPage::measureIfNew);
    connect(pills_, &PillsPanel::siteChanged, this, &PillingPage::showDesk);

    emit desk_->changed();
}

QWidget* PillingPage::makePictures() {
    noPhotograph_->setText(
        tr("No photograph"),
        tr("Drop one on its place in the table, or select it and press T. Or grade the cloth itself."));
    shown_->addWidget(view_);
    shown_->addWidget(noPhotograph_);
    return new RememberedSplitter("pillingComparison", Qt::Horizontal, shown_, comparison_,
                                  RememberedSplitter::Side::After, 250);
}

QWidget* PillingPage::makeSidePanel() {
    auto* grading = new GradePanel(*desk_);
    connect(grading, &GradePanel::considering, comparison_, &ComparisonStrip::showReferenceFor);

    grader_->setObjectName("grader");
    grader_->choose(QSettings().value(graderKey).toString());
    connect(grader_, &QComboBox::currentIndexChanged, this,
            [this] { QSettings().setValue(graderKey, grader_->path()); });
    auto* graders = new QPushButton(tr("Graders…"));
    connect(graders, &QPushButton::clicked, this, &PillingPage::openGraders);

    auto* graderRow = new QHBoxLayout;
    graderRow->addWidget(grader_, 1);
    graderRow->addWidget(graders);
    auto* measuring = new QWidget;
    auto* layout = new QVBoxLayout(measuring);
    layout->addWidget(new SettingsForm(analysisKey, parametersOf(options_)));
    layout->addLayout(graderRow);
    layout->addWidget(makeAnalyseButton(workspace_, *this, tr("Measure")));
    layout->addWidget(pills_, 1);

    auto* tabs = new QTabWidget;
    tabs->setObjectName("pillingTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(grading, tr("Grade"));
    tabs->addTab(measuring, tr("Pills"));
    tabs->addTab(new SessionResultsPanel(*desk_), tr("Results"));
    focusWithTabs(*tabs, [grading, this](int) -> QWidget* {
        return grading->isVisible() ? static_cast<QWidget*>(grading) : &view_->canvas();
    });
    const auto showTab = [this, tabs](const char* name, const QString& text, Qt::Key key) {
        const auto index = static_cast<int>(tabActions_.size());
        tabActions_ << onTrigger(makeAction(this, name, text, {}, key),
                                 [tabs, index] { tabs->setCurrentIndex(index); });
    };
    showTab("showGrading", tr("&Grade"), Qt::Key_G);
    showTab("showPills", tr("Show the &Pills"), Qt::Key_I);
    showTab("showResults", tr("Show the &Results"), Qt::Key_V);
    return tabs;
}

void PillingPage::makeActions() {
    graders_ = onTrigger(makeAction(this, "graders", tr("&Graders and Training…")), [this] { openGraders(); });
    QAction* compare =
        rememberedSwitch(makeAction(this, "compare", tr("&Untested Piece and Reference"), "compare", Qt::Key_C), true);
    view_->addOverlayAction(compare);
    connect(compare, &QAction::toggled, comparison_, &QWidget::setVisible);
    comparison_->setVisible(compare->isChecked());
}

void PillingPage::addActionsTo(const Menus& menus) {
    menus.analysis->addAction(graders_);
    menus.truth->addActions(tabActions_);
    showActionsWith(*this, QList{graders_} + tabActions_);
    view_->addActionsTo(menus);
    pills_->addActionsTo(menus);
    tray_->addActionsTo(menus);
    comparison_->addActionsTo(menus);
}

void PillingPage::showDesk() {
    const bool isPlaceEmpty = desk_->sheet() && desk_->place() && !desk_->sheet()->photographAt(*desk_->place());
    shown_->setCurrentWidget(isPlaceEmpty ? static_cast<QWidget*>(noPhotograph_) : view_);
    pills_->setVisible(!isPlaceEmpty);

    if (const Specimen* specimen = workspace_.current()) {
        const cv::Rect middle =
            pills_->site() ? cv::boundingRect(pills_->site()->rubbed) : cv::Rect({}, specimen->size());
        links_->link(view_->canvas(), specimen->scale, toQt(middle).center());
    }
}

void PillingPage::openGraders() {
    connect(openDialog(new GradersDialog(workspace_, options_, grader_->path(), this)), &GradersDialog::graderChosen,
            grader_, &GraderChooser::choose);
}

QString PillingPage::key() const {
    return analysisKey;
}

SpecimenStatus PillingPage::status(const Specimen& specimen) const {
    Project& project = workspace_.project();
    const std::optional<Suggestion> suggestion = currentSuggestion(project, specimen);
    const bool isFlawed = suggestion && !flawsOfPhotograph(suggestion->estimate.doubts).isEmpty();
    if (const std::optional<Placement> placement = placementOf(project, specimen.id)) {
        if (grades::Place(*placement) == grades::untestedPlace) {
            return {tr("Untested piece")};
        }
        const SessionSheet sheet(project, placement->session);
        if (sheet.results().isComplete(*placement, grades::Attribute::Pilling)) {
            std::vector<double> given;
            std::ranges::transform(sheet.standing(*placement, grades::Attribute::Pilling), std::back_inserter(given),
                                   &Assessment::grade);
            return {tr("Grade %1").arg(grades::text(*grades::mean(given))), Tone::Good};
        }
        if (sheet.hasOwnGrade(*placement, grades::Attribute::Pilling)) {
            return {tr("Awaits other observers"), Tone::Neutral, true};
        }
        return {isFlawed ? tr("Check the photograph") : tr("To be graded"), isFlawed ? Tone::Doubtful : Tone::Neutral,
                true};
    }
    if (!suggestion) {
        return project.runs().current(specimen.id, analysisKey) ? SpecimenStatus{tr("Out of date"), Tone::Doubtful}
                                                                : SpecimenStatus{tr("Not measured")};
    }
    if (wasDisclosed(project, specimen.id)) {
        return {tr("Suggestion: %1").arg(grades::text(suggestion->estimate.score)),
                suggestion->estimate.doubts.empty() ? Tone::Neutral : Tone::Doubtful, true};
    }
    return {isFlawed ? tr("Check the photograph") : tr("Measured"), isFlawed ? Tone::Doubtful : Tone::Neutral, true};
}

bool PillingPage::needsAnalysis(Project& project, const Specimen& specimen) const {
    return !currentSuggestion(project, specimen);
}

void PillingPage::analyse(const SpecimenIds& ids) {
    const SharedGrader grader = sharedGrader(grader_->path());
    jobs_->start(tr("Measuring %n specimen(s)", nullptr, static_cast<int>(ids.size())), ids,
                 [&](const Specimen& specimen) { return gradingTask(workspace_, specimen, options_, grader); });
}

void PillingPage::measureIfNew(SpecimenIds ids) {
    Project& project = workspace_.project();
    std::erase_if(ids,
                  [&](Id<Specimen> id) { return currentSuggestion(project, project.specimens()[id]).has_value(); });
    if (!ids.empty()) {
        analyse(ids);
    }
}

void PillingPage::takeDemo(const SpecimenIds& ids) {
    Project& project = workspace_.project();
    std::vector<Specimen> discs;
    std::ranges::transform(ids, std::back_inserter(discs), [&](Id<Specimen> id) { return project.specimens()[id]; });
    workspace_.attempt([&] {
        const Id<GradingSession> session = project.sessions().save({demoSession()}).front().id;
        const Filling filling =
            fillByName(SessionSheet(project, session), discs, grades::NamePattern(grades::NamePattern::usual));
        project.placements().save(placing(project, session, filling.places));
    });
    analyse(ids);
}

ReportSubject PillingPage::reportOn(const SpecimenIds& ids) const {
    std::set<Id<GradingSession>> sessions;
    for (const Id<Specimen> id : ids) {
        if (const std::optional<Placement> placement = placementOf(workspace_.project(), id)) {
            sessions.insert(placement->session);
        }
    }
    if (ids.size() <= 1 && desk_->sheet() && desk_->place()) {
        sessions = {desk_->sheet()->session().id};
    }
    if (sessions.size() != 1) {
        throw Error(tr("A pilling report is about one session. Open it, or select its photographs alone."));
    }
    return sessionReport(workspace_.project(), SessionSheet(workspace_.project(), *sessions.begin()));
}

ResultsTable PillingPage::resultsTable() const {
    return pillingTable(workspace_.project());
}

} // namespace pickglass::pilling

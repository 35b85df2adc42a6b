#include "app/pages/pilling/pills/pills_panel.h"

#include "app/workspace/run_chooser.h"
#include "engine/pilling/pills/built_in_grade.h"
#include "engine/project/session_sheet.h"
#include "widgets/actions.h"
#include "widgets/labels.h"

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace pickglass::pilling {
namespace {

QStringList describeRunOptions(const QJsonObject& record) {
    GradingOptions options;
    setFromJson(parametersOf(options), record);
    return describeValues(parametersOf(options))
           << PillsPanel::tr("Grader: %1").arg(graderTitle(record["grader"].toString()));
}

QString sizeClassText(size_t index) {
    const auto& ends = PillField::sizeClasses;
    if (index == 0) {
        return PillsPanel::tr("Under %L1 mm").arg(ends.front());
    }
    return index == ends.size() ? PillsPanel::tr("From %L1 mm").arg(ends.back())
                                : PillsPanel::tr("%L1 to %L2 mm").arg(ends[index - 1]).arg(ends[index]);
}

} // namespace

PillsPanel::PillsPanel(Workspace& workspace, const AnalysisJobs& jobs, SpecimenView& view)
    : workspace_(workspace), jobs_(jobs), view_(view), figures_({tr("Measure"), tr("Value")}),
      heading_(plainLabel({}, "heading")), detail_(plainLabel({}, "quiet")), doubts_(plainLabel({}, "notice")),
      reveal_(new QPushButton), table_(makeTable(&figures_, 0)),
      correct_(makeAction(this, "correctPills", tr("Add or Remove a &Pill"), "mark-pill", Qt::Key_P)) {
    heading_->setObjectName("suggestion");
    detail_->setObjectName("suggestionDetail");
    reveal_->setObjectName("revealSuggestion");
    table_->setObjectName("pillFigures");
    table_->horizontalHeader()->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, detail_, doubts_, reveal_}) {
        layout->addWidget(part);
    }
    layout->addWidget(table_, 100);
    layout->addStretch(1);
    layout->addWidget(new RunChooser(workspace, analysisKey, describeRunOptions, this));

    auto* tool = new PillTool(this);
    view.addToToolBar(view.registerTool(
        correct_, tool,
        tr("Click a pill to remove it or bring it back. Click the cloth to add one, or drag out its size.")));
    view.canvas().addOverlay(&layer_);
    connect(tool, &PillTool::marked, this, &PillsPanel::correct);
    connect(reveal_, &QPushButton::clicked, this, &PillsPanel::reveal);
    for (const auto signal : {&Workspace::currentChanged, &Workspace::currentResultsChanged,
                              &Workspace::operatorChanged, &Workspace::selectionChanged}) {
        connect(&workspace, signal, this, &PillsPanel::loadRun);
    }
    connect(&jobs, &AnalysisJobs::changed, this, &PillsPanel::loadRun);
    connect(&loader_, &Preview::failed, this, [this](const QString& message) { detail_->setText(message); });
    loadRun();
}

void PillsPanel::addActionsTo(const Menus& menus) {
    menus.analysis->addAction(correct_);
    showActionsWith(view_, {correct_});
}

void PillsPanel::loadRun() {
    Project& project = workspace_.project();
    const Specimen* specimen = workspace_.current();
    const Run* run =
        specimen && currentSuggestion(project, *specimen) ? project.runs().current(specimen->id, analysisKey) : nullptr;
    if (const auto wanted = run ? std::optional(run->id) : std::nullopt; std::exchange(loadedRun_, wanted) != wanted) {
        loader_.cancel();
        grading_.reset();
        if (run) {
            workspace_.attempt([&] {
                loader_.start([packed = project.runs().output(*run)](
                                  const Progress& progress) { return fromRecord(unpack(packed, progress)); },
                              [this](Grading grading) {
                                  grading_ = std::move(grading);
                                  showResult();
                                  emit siteChanged();
                              });
            });
        }
    }
    showResult();
}

void PillsPanel::showResult() {
    const Specimen* specimen = workspace_.current();
    const bool isShown = grading_ && isRevealed(workspace_.project(), specimen->id);
    layer_.site = grading_ ? std::optional(grading_->site) : std::nullopt;
    layer_.pills =
        isShown ? reviewedPills(workspace_.project(), *specimen, *grading_->field) : std::vector<ReviewedPill>();
    view_.canvas().update();
    if (!isShown && correct_->isChecked()) {
        view_.putToolDown();
    }
    correct_->setEnabled(isShown);
    table_->setVisible(isShown);
    reveal_->setVisible(grading_ && !isShown);
    const auto selected = static_cast<int>(workspace_.selection().size());
    reveal_->setText(selected > 1 ? tr("Show %n Suggestion(s) Now", nullptr, selected) : tr("Show the Suggestion Now"));
    const std::vector<Doubt> doubts = grading_ ? grading_->estimate.doubts : std::vector<Doubt>();
    showText(doubts_, (isShown ? describeAll(doubts) : flawsOfPhotograph(doubts)).join('\n'));

    if (isShown) {
        const bool isCorrected =
            std::ranges::any_of(layer_.pills, [](const ReviewedPill& pill) { return pill.verdict.has_value(); });
        showFigures(withCorrections(*grading_->field, layer_.pills), isCorrected);
    } else if (grading_) {
        heading_->setText(tr("Measured, and hidden"));
        detail_->setText(tr("The pills and the suggestion appear once you have graded this photograph. If you look "
                            "first, your grade counts neither towards agreement nor for training."));
    } else {
        const auto [heading, advice] =
            loadedRun_ ? AnalysisJobs::Absence{tr("Loading…"), {}} : jobs_.absence(untried());
        heading_->setText(heading);
        detail_->setText(advice);
    }
}

AnalysisJobs::Absence PillsPanel::untried() const {
    if (workspace_.current() && !workspace_.current()->scale) {
        return {tr("What is the scale?"),
                tr("Pills are judged by their size. Give the disc's diameter above, or press L and draw a "
                   "line of known length. Then press Measure.")};
    }
    return {workspace_.currentRun(analysisKey) ? tr("Out of date") : tr("Not measured yet"), tr("Press Measure.")};
}

void PillsPanel::showFigures(const PillField& corrected, bool isCorrected) {
    heading_->setText(tr("Suggestion: %1").arg(suggestionText(grading_->estimate)));
    QStringList detail{tr("By the grader “%1”. A person's grade should lie in that range four times in five.")
                           .arg(graderTitle(grading_->grader))};
    if (grading_->wasTrainedOn) {
        detail << tr("It was trained on this very photograph.");
    }
    if (isCorrected) {
        detail << tr("With your corrections, the built-in grader gives %1.")
                      .arg(grades::text(builtInGrade(corrected).score));
    }
    detail_->setText(detail.join(' '));
    std::vector<TextTable::Row> rows;
    const auto add = [&](const QString& name, double value, int decimals, const QString& form = "%1") {
        rows.push_back({{name}, {form.arg(locale().toString(value, 'f', decimals)), value}});
    };
    add(tr("Pills"), static_cast<double>(corrected.pills.size()), 0);
    add(tr("Pills per cm²"), corrected.perSquareCm(), 2);
    add(tr("Covered area, with shadows"), 100 * corrected.coveredShare(), 1, tr("%1 %"));
    add(tr("Mean contrast"), 100 * corrected.meanContrast(), 0, tr("%1 %"));
    add(tr("Unevenness at pill size"), 100 * corrected.unevenness(), 1, tr("%1 %"));
    add(tr("Area measured"), corrected.squareMm / 100, 1, tr("%1 cm²"));
    for (size_t index = 0; const int count : corrected.countsBySize()) {
        add(sizeClassText(index++), count, 0);
    }
    figures_.setRows(rows);
}

void PillsPanel::reveal() {
    Project& project = workspace_.project();
    std::vector<Disclosure> disclosures;
    SpecimenIds ids = workspace_.selection();
    if (std::ranges::count(ids, workspace_.current()->id) == 0) {
        ids = {workspace_.current()->id};
    }
    for (const Id<Specimen> id : ids) {
        if (currentSuggestion(project, project.specimens()[id]) && !isRevealed(project, id)) {
            disclosures.push_back({{}, id, workspace_.operatorName()});
        }
    }
    view_.canvas().setFocus();                                            // The button is about to go.
    workspace_.attempt([&] { project.disclosures().save(disclosures); }); // Having seen it cannot be undone.
}

void PillsPanel::correct(QPointF centre, double radius) {
    const double mm = grading_->site.scale.pixelsPerMm;
    const bool isClick = radius < 0.3 * mm;
    const ReviewedPill* hit = isClick ? layer_.pillAt(centre) : nullptr;
    const cv::Point2f middle(cv::Point2d(centre.x(), centre.y()));
    if (!hit && cv::pointPolygonTest(grading_->site.rubbed, middle, false) < 0) {
        emit workspace_.problem(
            tr("Only pills within the white line count. To grade another area, press M and mark it."));
        return;
    }
    const Pill pill = hit ? hit->pill : markedPill(*grading_, middle, isClick ? mm : std::min(radius, 5 * mm));
    Verdict verdict{{},
                    workspace_.current()->id,
                    analysisKey,
                    pill.bounds(),
                    pillToJson(pill),
                    hit ? Decision::Rejected : Decision::Added,
                    {},
                    workspace_.operatorName()};
    if (hit && hit->verdict) {
        verdict = *hit->verdict;
        verdict.removed = true;
    }
    workspace_.edit(hit && hit->stands() ? tr("Remove a Pill") : tr("Add a Pill"), workspace_.project().verdicts(),
                    {verdict});
}

} // namespace pickglass::pilling

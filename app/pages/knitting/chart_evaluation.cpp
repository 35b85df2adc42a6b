#include "app/pages/knitting/chart_evaluation.h"

#include "app/pages/knitting/stitch_styles.h"
#include "engine/evaluation/label_scores.h"
#include "engine/jobs/main_thread.h"
#include "engine/knitting/chart/chart_record.h"
#include "widgets/labels.h"

#include <QComboBox>
#include <QHeaderView>
#include <QStackedLayout>

#include <cmath>

namespace pickglass::knitting {

struct ChartScores {
    LabelSet set;
    evaluation::LabelConfusion pooled;
    std::vector<std::pair<Patch, double>> accuracies; ///< The worst first.
    int unread = 0;
};

namespace {

ChartScores scoreCharts(Project& project, const std::vector<Patch>& patches, LabelSet set, const Progress& progress) {
    const evaluation::LabelConfusion blank(static_cast<int>(labelsIn(set).size()));
    ChartScores scores{set, blank};
    for (const Patch& patch : patches) {
        const auto [answer, truth] = onMainThread(progress, [&project, patch] {
            return std::pair(machineRecordOf(project, patch), countingRecordOf(project, patch));
        });
        if (answer.isEmpty()) {
            ++scores.unread;
            continue;
        }
        const cv::Mat1b answers = labelsOf(chartFromJson(answer), set);
        const cv::Mat1b truths = labelsOf(chartFromJson(truth), set);
        evaluation::LabelConfusion own = blank;
        own.add(answers, truths);
        scores.pooled.add(answers, truths);
        scores.accuracies.emplace_back(patch, *own.accuracy());
    }
    std::ranges::stable_sort(scores.accuracies, {}, &std::pair<Patch, double>::second);
    return scores;
}

TextTable::Cell shareCell(evaluation::Share share) {
    return {evaluation::Figure{.value = share}.text(), share.value_or(-1)};
}

TextTable::Cell countCell(std::int64_t count) {
    return {QLocale().toString(static_cast<qlonglong>(count)), static_cast<double>(count)};
}

} // namespace

ChartEvaluation::ChartEvaluation(Workspace& workspace)
    : workspace_(workspace), figures_({tr("Figure"), tr("Value")}), patches_({tr("Patch"), tr("Cells right")}),
      stitches_({tr("Stitch"), tr("In the truth"), tr("Read"), tr("Precision"), tr("Recall"), tr("F1")}),
      labelSet_(new QComboBox), scope_(plainLabel({}, "quiet")), tables_(new QWidget),
      stack_(new QStackedLayout(tables_)) {
    labelSet_->addItems({titleOf(LabelSet::Front), titleOf(LabelSet::Complete)});
    labelSet_->setAccessibleName(tr("Labels scored"));
    scope_->setObjectName("evaluationScope");
    QTableView* figures = makeTable(&figures_, 0);
    figures->setObjectName("chartFigures");
    figures->horizontalHeader()->hide();
    figures->setFixedHeight(5 * figures->verticalHeader()->defaultSectionSize() + 4);
    QTableView* patches = makeTable(&patches_, 0);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(labelSet_);
    layout->addWidget(figures);
    layout->addWidget(patches, 1);
    layout->addWidget(scope_);
    makeTables();

    connect(patches, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit patchChosen(Patch(listed_.at(index.row()))); });
    connect(labelSet_, &QComboBox::currentIndexChanged, this, &ChartEvaluation::evaluate);
    connect(&workspace, &Workspace::selectionChanged, this, &ChartEvaluation::evaluate);
    connect(&workspace, &Workspace::resultsChanged, this, &ChartEvaluation::evaluate);
    connect(&scorer_, &Preview::failed, scope_, &QLabel::setText);
}

void ChartEvaluation::makeTables() {
    auto* advice = new EmptyState("table");
    advice->setText(
        tr("How well does it read your fabric?"),
        tr("Correct and confirm some charts. The machine's readings of those patches are then scored here."));
    QTableView* stitches = makeTable(&stitches_, 0);
    stitches->setObjectName("stitchScores");
    QTableView* matrix = makeTable(&matrix_, -1);
    matrix->setObjectName("confusionMatrix");
    matrix->setAlternatingRowColors(false);
    matrix->setShowGrid(true);
    matrix->horizontalHeader()->setMinimumSectionSize(52);
    auto* layout = new QVBoxLayout(new QWidget);
    layout->addWidget(plainLabel(tr("Each stitch"), "heading"));
    layout->addWidget(stitches, 1);
    layout->addWidget(plainLabel(tr("Confusion matrix"), "heading"));
    layout->addWidget(plainLabel(tr("A row is the true stitch, and a column what the machine read."), "quiet"));
    layout->addWidget(matrix, 1);
    stack_->addWidget(advice);
    stack_->addWidget(layout->parentWidget());
}

void ChartEvaluation::showEvent(QShowEvent* /*event*/) {
    evaluate();
}

void ChartEvaluation::evaluate() {
    if (!isVisible()) {
        return;
    }
    const SpecimenIds& selection = workspace_.selection();
    scorer_.start(
        std::bind_front(scoreCharts, std::ref(workspace_.project()),
                        confirmedPatches(workspace_.project(), selection.size() > 1 ? selection : SpecimenIds()),
                        static_cast<LabelSet>(labelSet_->currentIndex())),
        [this](const ChartScores& scores) { showScores(scores); });
}

void ChartEvaluation::showScores(const ChartScores& scores) {
    std::vector<TextTable::Row> rows;
    for (const evaluation::Figure& figure : figuresOf(scores.pooled)) {
        rows.push_back({{figure.label}, {figure.text(), figure.value.value_or(-1)}});
    }
    figures_.setRows(std::exchange(rows, {}));
    listed_.clear();
    int synthetic = 0;
    for (const auto& [patch, accuracy] : scores.accuracies) {
        listed_.push_back(patch);
        rows.push_back({{titleOf(workspace_.project(), patch)}, shareCell(accuracy)});
        synthetic += workspace_.project().specimens()[patch.specimen].isSynthetic ? 1 : 0;
    }
    patches_.setRows(std::move(rows));
    QStringList lines{
        workspace_.selection().size() > 1
            ? tr("Confirmed patches among the selected specimens: %1.").arg(listed_.size())
            : tr("Confirmed patches in the project: %1. Select several specimens to narrow this.").arg(listed_.size())};
    if (synthetic > 0) {
        lines << tr("Synthetic among them: %1.").arg(synthetic);
    }
    if (scores.unread > 0) {
        lines << tr("Left out, since they have no up-to-date reading: %1.").arg(scores.unread);
    }
    lines << (scores.set == LabelSet::Complete
                  ? tr("Complete labels that nobody painted follow from rules: agreeing with them is no accuracy.")
                  : tr("The figures flatter a model that was trained on these patches, or whose mistakes were "
                       "confirmed."));
    scope_->setText(lines.join(' '));
    stack_->setCurrentIndex(listed_.empty() ? 0 : 1);
    showStitches(scores);
}

void ChartEvaluation::showStitches(const ChartScores& scores) {
    std::vector<int> present;
    QStringList headings{QString()};
    for (int label = 0; label < scores.pooled.labelCount(); ++label) {
        if (scores.pooled.of(label).f1()) {
            present.push_back(label);
            headings << labelsIn(scores.set)[label].name;
        }
    }
    std::vector<TextTable::Row> stitches;
    std::vector<TextTable::Row> matrix;
    for (const int label : present) {
        const LabelInfo& info = labelsIn(scores.set)[label];
        const QIcon sample = iconOf(sampleOfLabel(label, {scores.set}));
        const evaluation::Confusion own = scores.pooled.of(label);
        stitches.push_back({{tr("%1: %2").arg(info.name, info.meaning), {}, sample},
                            countCell(own.hits + own.misses),
                            countCell(own.hits + own.falseAlarms),
                            shareCell(own.precision()),
                            shareCell(own.recall()),
                            shareCell(own.f1())});
        TextTable::Row& row = matrix.emplace_back(TextTable::Row{{info.name, {}, sample}});
        for (const int answer : present) {
            const std::int64_t count = scores.pooled.count(label, answer);
            QColor shade = toneColour(answer == label ? Tone::Good : Tone::Bad);
            shade.setAlphaF(
                0.5F * std::sqrt(static_cast<float>(evaluation::shareOf(count, own.hits + own.misses).value_or(0))));
            row.emplace_back(countCell(count)).background = shade;
        }
    }
    stitches_.setRows(std::move(stitches));
    matrix_.setHeadings(headings);
    matrix_.setRows(std::move(matrix));
}

} // namespace pickglass::knitting

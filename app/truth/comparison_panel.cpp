#include "app/truth/comparison_panel.h"

#include "engine/evaluation/figures.h"
#include "widgets/labels.h"

#include <QHeaderView>
#include <QPushButton>
#include <QVBoxLayout>

namespace pickglass {
namespace {

using evaluation::Outcome;

QColor colourOf(Outcome outcome, int opacity = 255) {
    const cv::Vec3b rgb = outcomeColour(outcome);
    return {rgb[0], rgb[1], rgb[2], opacity};
}

QLayout* makeLegend() {
    auto* legend = new QHBoxLayout;
    for (const auto& [outcome, text] :
         {std::pair(Outcome::Hit, ComparisonPanel::tr("Hit")), std::pair(Outcome::Miss, ComparisonPanel::tr("Missed")),
          std::pair(Outcome::FalseAlarm, ComparisonPanel::tr("False alarm"))}) {
        QPixmap swatch(14, 14);
        swatch.fill(colourOf(outcome));
        auto* sample = new QLabel;
        sample->setPixmap(swatch);
        legend->addWidget(sample);
        legend->addWidget(new QLabel(text), 1);
    }
    return legend;
}

} // namespace

ComparisonPanel::ComparisonPanel(Workspace& workspace, MaskAnalysis analysis, Canvas& canvas)
    : workspace_(workspace), analysis_(std::move(analysis)), canvas_(canvas), figures_({{}, {}}),
      state_(plainLabel({}, "quiet")), details_(new QWidget) {
    QTableView* table = makeTable(&figures_, 0);
    table->setObjectName("figures");
    table->horizontalHeader()->hide();
    state_->setObjectName("comparisonState");
    auto* button = new QPushButton(tr("Evaluate Settings on Many Specimens…"));
    button->setObjectName("evaluateMany");
    auto* detailsLayout = new QVBoxLayout(details_);
    detailsLayout->setContentsMargins({});
    detailsLayout->addLayout(makeLegend());
    detailsLayout->addWidget(table);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(state_);
    layout->addWidget(details_, 1);
    layout->addStretch();
    layout->addWidget(button);

    canvas.addOverlay(this);
    connect(button, &QPushButton::clicked, this, &ComparisonPanel::selectionWanted);
    connect(&comparer_, &Preview::failed, state_, &QLabel::setText);
    connect(&workspace, &Workspace::currentChanged, this, &ComparisonPanel::refresh);
    connect(&workspace, &Workspace::currentResultsChanged, this, &ComparisonPanel::refresh);
}

void ComparisonPanel::refresh() {
    comparer_.cancel();
    outcomes_ = {};
    details_->hide();
    if (!isVisible()) {
        return;
    }
    canvas_.update();
    const Specimen* specimen = workspace_.current();
    const Run* run = workspace_.currentRun(analysis_.key);
    const std::optional<Annotation> truth =
        specimen ? workspace_.project().annotations().truth(specimen->id, analysis_.key) : std::nullopt;
    if (!truth) {
        state_->setText(
            tr("There is no truth to measure against. Draw it under Annotate, or import masks from the Truth menu."));
    } else if (!run || run->isStaleFor(*specimen)) {
        state_->setText(tr("There is no up-to-date result to measure. Analyse the specimen first."));
    } else {
        state_->setText(tr("Comparing…"));
        workspace_.attempt([&] { compare(*specimen, *run, *truth); });
    }
}

void ComparisonPanel::compare(const Specimen& specimen, const Run& run, const Annotation& truth) {
    comparer_.start(
        [specimen, run, analysis = analysis_, packed = workspace_.project().runs().output(run),
         tiles = workspace_.project().annotations().tiles(truth.id)](const Progress& progress) {
            const evaluation::Prediction prediction = analysis.predictionOf(run, unpack(packed, progress));
            const cv::Mat1b marked = analysis.truthToFind(unpackMask(tiles, specimen.size(), progress), specimen);
            const cv::Rect area = specimen.region.value_or(cv::Rect({}, specimen.size()));
            cv::Mat1b outcomes = cv::Mat1b::zeros(specimen.size());
            evaluation::comparisonMap(prediction.mask(area), marked(area)).copyTo(outcomes(area));
            return std::pair(score(prediction, marked, area), Pyramid::ofClasses(outcomes, progress));
        },
        [this, run, truth](const std::pair<evaluation::Scores, Pyramid>& compared) {
            std::vector<TextTable::Row> rows;
            for (const evaluation::Figure& figure : figuresOf(compared.first)) {
                rows.push_back({{figure.label}, {figure.text(), 0}});
            }
            figures_.setRows(std::move(rows));
            state_->setText(
                tr("Run %1, as the machine gave it, against the version “%2”.").arg(run.id.value).arg(truth.name));
            details_->show();
            outcomes_ = compared.second;
            canvas_.update();
        });
}

void ComparisonPanel::paint(QPainter& painter, const Viewport& viewport) const {
    constexpr int opacity = 160;
    outcomes_.paint(painter, viewport,
                    {0, colourOf(Outcome::FalseAlarm, opacity).rgba(), colourOf(Outcome::Miss, opacity).rgba(),
                     colourOf(Outcome::Hit, opacity).rgba()});
}

void ComparisonPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ComparisonPanel::hideEvent(QHideEvent* /*event*/) {
    comparer_.cancel();
    outcomes_ = {};
    canvas_.update();
}

} // namespace pickglass

#include "app/pages/pilling/graders/grader_view.h"

#include "engine/exports/grader_files.h"
#include "engine/pilling/training/network_picture.h"
#include "widgets/canvas/pyramid.h"
#include "widgets/labels.h"

#include <QHeaderView>
#include <QLabel>
#include <QTabWidget>
#include <QVBoxLayout>

namespace pickglass::pilling {
namespace {

QWidget* stacked(std::initializer_list<QWidget*> parts) {
    auto* stack = new QWidget;
    auto* layout = new QVBoxLayout(stack);
    for (QWidget* part : parts) {
        layout->addWidget(part);
    }
    return stack;
}

QString summaryOf(const Grader& grader) {
    TrainingOptions options = grader.options;
    QStringList lines{
        GraderView::tr("%1: trained on %n photograph(s) on %2, by Pickglass %3.", nullptr,
                       static_cast<int>(grader.labels.size()))
            .arg(grader.name, grader.time.toLocalTime().date().toString(Qt::ISODate), grader.programVersion),
        describeValues(parametersOf(options)).join(GraderView::tr("; "))};
    if (const auto* byMeasures = std::get_if<MeasureGrader>(&grader.model)) {
        if (!byMeasures->textureWeights.empty()) {
            lines << GraderView::tr("It corrects the built-in grade by the pill measures and the network.");
        } else if (cv::countNonZero(byMeasures->figureWeights) > 0) {
            lines << GraderView::tr("It corrects the built-in grade by the pill measures. The network did not help.");
        } else {
            lines << GraderView::tr(
                "No correction did better on held-out photographs, so it grades as the built-in grader does.");
        }
    }
    if (grader.validations.empty()) {
        lines << GraderView::tr("It was not validated, so nobody knows how well it grades.");
    }
    return lines.join('\n');
}

} // namespace

GraderView::GraderView(Workspace& workspace)
    : workspace_(workspace), figures_({tr("Validation"), tr("Grades"), tr("Mean error"), tr("Within ½"), tr("Exact")}),
      labels_({tr("Photograph"), tr("Grade"), tr("Specimen"), tr("Fabric")}), summary_(plainLabel()),
      network_(new QLabel), figureView_(makeTable(&figures_, 0)), tabs_(new QTabWidget) {
    summary_->setObjectName("graderSummary");
    figureView_->setObjectName("validations");
    figureView_->setFixedHeight(4 * figureView_->verticalHeader()->defaultSectionSize() + 8);
    network_->setObjectName("networkPicture");
    network_->setAlignment(Qt::AlignCenter);
    QStringList headings{tr("Person \\ grader")};
    for (int step = 0; step < grades::stepCount; ++step) {
        headings << grades::text(grades::atStep(step));
    }
    confusion_.setHeadings(headings);
    QTableView* confusionView = makeTable(&confusion_, 0);
    confusionView->horizontalHeader()->setMinimumSectionSize(42);
    confusionView->horizontalHeader()->setDefaultAlignment(Qt::AlignRight);
    tabs_->addTab(stacked({figureView_, confusionView}), tr("Validation"));
    tabs_->addTab(
        stacked({plainLabel(tr("From the top: the first stage's filters, their responses to the specimen on show, the "
                               "second stage's filters, and the codes that it makes of each response."),
                            "quiet"),
                 network_}),
        tr("Filters"));
    tabs_->addTab(makeTable(&labels_, 0), tr("Trained On"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(summary_);
    layout->addWidget(tabs_, 100);
    layout->addStretch(1);
    connect(figureView_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { showConfusion(index.row()); });
    connect(&loader_, &Preview::failed, summary_, &QLabel::setText);
}

void GraderView::showGrader(const QString& path) {
    loader_.cancel();
    tabs_->hide();
    if (path.isEmpty()) {
        summary_->setText(
            tr("The built-in grader measures the pills, and needs no training. It was calibrated on only eight discs "
               "of four fabrics, so one that is trained on your own grades may suit your cloth and light better."));
        return;
    }
    summary_->setText(tr("Loading…"));
    const Specimen* specimen = workspace_.current();
    const bool isUsable = specimen && specimen->scale;
    loader_.start(
        [path, shot = isUsable ? Shot{workspace_.picture(), {specimen->scale, {}, {}, specimen->region}}
                               : Shot()](const Progress& progress) {
            Grader grader = readGrader(path);
            cv::Mat network = networkPicture(grader.model, shot, progress);
            return std::pair(std::move(grader), network);
        },
        [this](const std::pair<Grader, cv::Mat>& loaded) { showLoaded(loaded.first, loaded.second); });
}

void GraderView::showLoaded(const Grader& grader, const cv::Mat& network) {
    summary_->setText(summaryOf(grader));
    network_->setPixmap(QPixmap::fromImage(asQImage(network).copy()));
    validations_ = grader.validations;
    std::vector<TextTable::Row> rows;
    const auto share = [](double value) { return TextTable::Cell{tr("%L1 %").arg(100 * value, 0, 'f', 1), value}; };
    for (const auto& [heldOut, agreement] : validations_) {
        rows.push_back({{describe(heldOut)},
                        {locale().toString(agreement.count()), 0},
                        {locale().toString(agreement.meanError(), 'f', 2), 0},
                        share(agreement.shareWithinHalf()),
                        share(agreement.shareExact())});
    }
    figures_.setRows(std::exchange(rows, {}));
    for (const Label& label : grader.labels) {
        rows.push_back({{label.name}, {grades::text(label.grade)}, {label.specimen}, {label.fabric}});
    }
    labels_.setRows(rows);
    figureView_->selectRow(0);
    showConfusion(0);
    tabs_->show();
}

void GraderView::showConfusion(int validation) {
    std::vector<TextTable::Row> rows;
    for (int person = 0; person < grades::stepCount && validation >= 0 && validation < std::ssize(validations_);
         ++person) {
        TextTable::Row& row = rows.emplace_back(TextTable::Row{{grades::text(grades::atStep(person))}});
        for (int machine = 0; machine < grades::stepCount; ++machine) {
            const int count = validations_[validation].agreement.countAt(person, machine);
            row.push_back({count > 0 || person == machine ? locale().toString(count) : QString(), count});
        }
    }
    confusion_.setRows(rows);
}

} // namespace pickglass::pilling

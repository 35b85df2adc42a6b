#include "app/pages/defects/evidence_panel.h"

#include "engine/defects/published/block_verdict.h"
#include "widgets/labels.h"
#include "widgets/plots/curve_plot.h"
#include "widgets/plots/dendrogram_plot.h"
#include "widgets/plots/matrix_plot.h"

#include <opencv2/imgproc.hpp>

#include <QComboBox>
#include <QMenu>
#include <QSpinBox>
#include <QStackedLayout>
#include <QToolButton>

#include <numbers>

namespace pickglass::defects {
namespace {

Curve curveOf(const QString& name, const PeriodCurve& curve, int period) {
    Curve shown{name, {}, {}};
    const int longest = std::min(static_cast<int>(curve.distances.size()) - 1, std::max(64, 4 * period));
    for (int shift = 0; shift <= longest; ++shift) {
        shown.points << QPointF(shift, std::sqrt(curve.distances[shift]));
    }
    if (period <= longest) {
        shown.marked = shown.points[period];
    }
    return shown;
}

cv::Rect boundsOf(const Section& section, cv::Size block) {
    return cv::boundingRect(section.corners) + block - cv::Size(1, 1);
}

} // namespace

EvidencePanel::EvidencePanel(Canvas& canvas, QWidget* parent)
    : QWidget(parent), canvas_(canvas), crop_(new QComboBox), sectionNumber_(new QSpinBox), summary_(lineLabel()),
      message_(plainLabel({}, "quiet")), stack_(new QStackedLayout),
      matrix_(new MatrixPlot(tr("JSD dissimilarity"), std::sqrt(2 * std::numbers::ln2))),
      tree_(new DendrogramPlot(tr("Ward dendrogram"))),
      periods_(new CurvePlot(tr("Period curves"), tr("Shift, px. Click a dip to use it"), tr("RMS difference"))) {
    auto* plots = new QWidget;
    auto* row = new QHBoxLayout(plots);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(matrix_, 3);
    row->addWidget(tree_, 4);
    row->addWidget(periods_, 3);
    message_->setAlignment(Qt::AlignCenter);
    stack_->addWidget(message_);
    stack_->addWidget(plots);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeHeader());
    layout->addLayout(stack_, 1);

    canvas.addOverlay(&layer_);
    connect(&gatherer_, &Preview::failed, this, &EvidencePanel::showMessage);
    connect(&matrixMaker_, &Preview::failed, this, &EvidencePanel::showMessage);
    connect(crop_, &QComboBox::currentIndexChanged, this, &EvidencePanel::showCrop);
    connect(sectionNumber_, &QSpinBox::valueChanged, this, &EvidencePanel::showSection);
    connect(matrix_, &MatrixPlot::cellPicked, this, [this](int first, int second) { pickBranches({first, second}); });
    connect(tree_, &DendrogramPlot::branchPicked, this, [this](int node) { pickBranches({node}); });
    connect(tree_, &DendrogramPlot::cutDragged, this, &EvidencePanel::showCut);
    connect(tree_, &DendrogramPlot::cutDragged, this, &EvidencePanel::cutDragged);
    connect(tree_, &DendrogramPlot::cutDropped, this, &EvidencePanel::cutDropped);
    connect(periods_, &CurvePlot::pointPicked, this,
            [this](int curve, int shift) { emit periodPicked(curve == 0 ? Qt::Horizontal : Qt::Vertical, shift); });
}

QLayout* EvidencePanel::makeHeader() {
    crop_->addItems({tr("Top left crop"), tr("Bottom left crop"), tr("Top right crop"), tr("Bottom right crop")});
    crop_->setObjectName("crop");
    sectionNumber_->setPrefix(tr("Section "));
    sectionNumber_->setMinimum(1);
    sectionNumber_->setToolTip(tr("A large photograph is clustered in sections. Click the cloth to go to one."));

    auto* exportButton = new QToolButton;
    exportButton->setText(tr("Export"));
    exportButton->setIcon(icon("export"));
    exportButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    exportButton->setAutoRaise(true);
    exportButton->setPopupMode(QToolButton::InstantPopup);
    exportButton->setMenu(new QMenu(exportButton));
    for (Plot* plot : std::initializer_list<Plot*>{matrix_, tree_, periods_}) {
        exportButton->menu()->addAction(tr("%1…").arg(plot->title()), plot, &Plot::askToExport);
    }
    connect(stack_, &QStackedLayout::currentChanged, exportButton,
            [exportButton](int index) { exportButton->setEnabled(index > 0); });
    exportButton->setEnabled(false);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(8, 3, 4, 3);
    header->setSpacing(8);
    header->addWidget(crop_);
    header->addWidget(sectionNumber_);
    header->addWidget(summary_, 1);
    header->addWidget(exportButton);
    return header;
}

void EvidencePanel::setSubject(const cv::Mat& picture, std::optional<cv::Rect> region,
                               const InspectionOptions& options) {
    const bool isSame = picture.data == picture_.data && region == region_ && options.backdrop == options_.backdrop &&
                        options.periodAcross == options_.periodAcross && options.periodDown == options_.periodDown;
    picture_ = picture;
    region_ = region;
    options_ = options;
    if (isSame) {
        showCut(options.cut);
    } else {
        findings_.reset();
        gather();
    }
}

void EvidencePanel::gather() {
    gatherer_.cancel();
    showMessage(picture_.empty() ? tr("The blocks, tree and period curves of the published method appear here.")
                                 : tr("Comparing the blocks…"));
    if (picture_.empty() || !isVisible()) {
        return;
    }
    gatherer_.start(
        [picture = picture_, region = region_, options = options_](const Progress& progress) {
            const cv::Mat1b cloth = clothToInspect(picture, region, options, progress);
            return std::make_shared<const Findings>(Findings{cloth, gatherEvidence(picture, cloth, options, progress)});
        },
        [this](std::shared_ptr<const Findings> findings) {
            findings_ = std::move(findings);
            showFindings();
        });
}

void EvidencePanel::showMessage(const QString& message) {
    matrixMaker_.cancel();
    message_->setText(message);
    stack_->setCurrentWidget(message_);
    summary_->clear();
    sectionNumber_->hide();
    layer_ = {};
    canvas_.update();
}

void EvidencePanel::showFindings() {
    const BlockEvidence& evidence = findings_->evidence;
    periods_->setCurves({curveOf(tr("Across: %1 px").arg(evidence.block.width), evidence.across, evidence.block.width),
                         curveOf(tr("Down: %1 px").arg(evidence.block.height), evidence.down, evidence.block.height)});
    showCrop();
}

void EvidencePanel::showCrop() {
    if (!findings_) {
        return;
    }
    const auto count = static_cast<int>(findings_->evidence.crops.at(crop_->currentIndex()).size());
    const QSignalBlocker quiet(sectionNumber_);
    sectionNumber_->setRange(1, std::max(1, count));
    sectionNumber_->setSuffix(tr(" of %1").arg(count));
    sectionNumber_->setVisible(count > 1);
    showSection();
}

const Section* EvidencePanel::section() const {
    const auto index = static_cast<size_t>(sectionNumber_->value() - 1);
    const auto* sections = findings_ ? &findings_->evidence.crops.at(crop_->currentIndex()) : nullptr;
    return sections && index < sections->size() ? &(*sections)[index] : nullptr;
}

void EvidencePanel::showSection() {
    const Section* shown = section();
    if (!shown) {
        showMessage(tr("Too few whole blocks of this crop lie on the cloth."));
        return;
    }
    const cv::Size block = findings_->evidence.block;
    stack_->setCurrentIndex(1);
    summary_->setText(
        tr("The published method's view: %n block(s) of %1 × %2 px", nullptr, static_cast<int>(shown->corners.size()))
            .arg(block.width)
            .arg(block.height));
    tree_->setTree(shown->tree);
    showCut(options_.cut);
    pickBranches({});
    matrix_->setEnabled(false); // Until then its cells are another section's.
    matrixMaker_.start([findings = findings_, shown](const Progress&) { return findings->evidence.distances(*shown); },
                       [this, shown](const cv::Mat1d& distances) {
                           matrix_->setMatrix(distances, shown->tree.itemsBelow(shown->tree.root()));
                           matrix_->highlight(picked_);
                           matrix_->setEnabled(true);
                       });
}

void EvidencePanel::showCut(std::optional<double> height) {
    if (const Section* shown = section()) {
        InspectionOptions options = options_;
        options.cut = height;
        const BlockVerdict verdict = judgeBlocks(*shown, options);
        tree_->setCut(verdict.cut, verdict.branches);
    }
}

void EvidencePanel::pickBranches(const std::vector<int>& nodes) {
    const Section* shown = section();
    picked_.clear();
    layer_.blocks.clear();
    for (const int node : nodes) {
        for (const int block : shown->tree.itemsBelow(node)) {
            picked_.push_back(block);
            layer_.blocks.emplace_back(shown->corners[block], findings_->evidence.block);
        }
    }
    const bool isBeingUsed = !nodes.empty() || sectionNumber_->hasFocus(); // Unasked, the frame would only puzzle.
    layer_.section = isBeingUsed && sectionNumber_->maximum() > 1
                         ? std::optional(boundsOf(*shown, findings_->evidence.block))
                         : std::nullopt;
    tree_->highlight(nodes);
    matrix_->highlight(picked_);
    if (!layer_.blocks.empty()) {
        canvas_.reveal(toQt(layer_.blocks.front()));
    }
    canvas_.update();
}

void EvidencePanel::showSectionAt(QPointF point) {
    if (!findings_ || !isVisible()) {
        return;
    }
    for (int number = 1; const Section& section : findings_->evidence.crops.at(crop_->currentIndex())) {
        if (toQt(boundsOf(section, findings_->evidence.block)).contains(point)) {
            sectionNumber_->setValue(number);
            return;
        }
        ++number;
    }
}

void EvidencePanel::pickBlockAt(QPointF point) {
    showSectionAt(point);
    if (const Section* shown = section(); shown && isVisible()) {
        const auto found = std::ranges::find_if(shown->corners, [&](cv::Point corner) {
            return toQt({corner, findings_->evidence.block}).contains(point);
        });
        const std::vector<int> block{static_cast<int>(found - shown->corners.begin())};
        pickBranches(found == shown->corners.end() || picked_ == block ? std::vector<int>() : block);
    }
}

void EvidencePanel::showEvent(QShowEvent* /*event*/) {
    if (findings_) {
        showCrop();
    } else {
        gather();
    }
}

void EvidencePanel::hideEvent(QHideEvent* /*event*/) {
    gatherer_.cancel();
    showMessage({});
}

} // namespace pickglass::defects

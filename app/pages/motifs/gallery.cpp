#include "app/pages/motifs/gallery.h"

#include "app/pages/motifs/motif_results.h"
#include "app/workspace/confirming.h"
#include "engine/core/picture.h"
#include "engine/motifs/cut_out.h"
#include "engine/motifs/record.h"
#include "widgets/actions.h"
#include "widgets/canvas/marks.h"
#include "widgets/labels.h"

#include <opencv2/imgproc.hpp>

#include <QGridLayout>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace pickglass::motifs {
namespace {

constexpr int thumbnailSide = 72;

QImage thumbnailOf(const cv::Mat& picture, const Motif& motif) {
    const cv::Mat cut = shrinkToFit(cutOut(picture, motif), 2 * thumbnailSide);
    const int side = std::max(cut.cols, cut.rows);
    QImage square(side, side, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage(
        (side - cut.cols) / 2, (side - cut.rows) / 2,
        QImage(cut.data, cut.cols, cut.rows, static_cast<qsizetype>(cut.step), QImage::Format_RGBA8888));
    return square.scaled(2 * thumbnailSide, 2 * thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QPainterPath outlinesOf(const Motif& motif) {
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(motif.pixels, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE, motif.bounds.tl());
    QPainterPath path;
    for (std::vector<cv::Point>& contour : contours) {
        cv::approxPolyDP(contour, contour, 0.7, true);
        QPolygonF polygon;
        for (const cv::Point point : contour) {
            polygon << QPointF(point.x + 0.5, point.y + 0.5);
        }
        path.addPolygon(polygon);
        path.closeSubpath();
    }
    return path;
}

} // namespace

ShownMotifs::ShownMotifs(Run stored, const RunOutput& output, const cv::Mat& picture, const Progress& progress)
    : run(std::move(stored)), result(fromRecord(output)), strokes(strokesFromRecord(output)) {
    if (picture.size() != result.size) {
        throw Error(Gallery::tr("Out of date: the cube was turned"));
    }
    for (const Motif& motif : result.motifs) {
        progress.throwIfCancelled();
        thumbnails.push_back(thumbnailOf(picture, motif));
        outlines.push_back(outlinesOf(motif));
    }
}

Gallery::Gallery(Workspace& workspace, Canvas& canvas)
    : workspace_(workspace), canvas_(canvas), heading_(plainLabel({}, "heading")), notice_(plainLabel({}, "notice")),
      list_(new QListWidget), confirm_(new QPushButton), export_(new QPushButton(icon("export"), tr("Export…"))),
      state_(plainLabel({}, "quiet")),
      proceed_(onTrigger(makeAction(this, "confirmMotifsAndGoOn", tr("&Confirm and Go On"), "accept"),
                         [this] { proceed(); })) {
    proceed_->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    proceed_->setAutoRepeat(false);
    heading_->setObjectName("motifCount");
    state_->setObjectName("motifState");
    notice_->setObjectName("motifNotice");
    confirm_->setObjectName("confirmMotifs");
    list_->setObjectName("gallery");
    list_->setAccessibleName(tr("Motifs"));
    list_->setToolTip(tr("Click a motif, here or on the cloth, to keep or drop it"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setSelectionMode(QAbstractItemView::MultiSelection);
    list_->setIconSize({thumbnailSide, thumbnailSide});
    list_->setGridSize({thumbnailSide + 34, thumbnailSide + 2 * fontMetrics().height() + 10});
    list_->setMinimumHeight(70);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(heading_, 0, 0, 1, 2);
    layout->addWidget(state_, 1, 0, 1, 2);
    layout->addWidget(notice_, 2, 0, 1, 2);
    layout->addWidget(list_, 3, 0, 1, 2);
    layout->addWidget(confirm_, 4, 0);
    layout->addWidget(export_, 4, 1);
    canvas.addOverlay(this);
    // What is selected is what is kept, so the mouse and Space both work as they do in any list.
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        for (int motif = 0; motif < std::min<int>(list_->count(), std::ssize(kept_)); ++motif) {
            if (list_->item(motif)->isSelected() != kept_[motif]) {
                toggle(motif);
                return;
            }
        }
    });
    connect(&canvas, &Canvas::clicked, this, [this](QPointF at) {
        for (int motif = 0; isVisible() && motif < std::ssize(kept_); ++motif) {
            if (shown_->outlines[motif].contains(at)) {
                toggle(motif);
                return;
            }
        }
    });
    connect(confirm_, &QPushButton::clicked, this, &Gallery::proceed);
    connect(export_, &QPushButton::clicked, this, &Gallery::exportWanted);
    connect(&workspace, &Workspace::currentResultsChanged, this, &Gallery::refresh);
    connect(&workspace, &Workspace::currentChanged, this, &Gallery::refresh);
}

void Gallery::setMotifs(std::shared_ptr<const ShownMotifs> shown, const AnalysisJobs::Absence& absence) {
    shown_ = std::move(shown);
    heading_->setText(absence.heading);
    showText(state_, absence.advice);
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const QImage& thumbnail : shown_ ? shown_->thumbnails : std::vector<QImage>()) {
        QIcon picture(QPixmap::fromImage(thumbnail));
        picture.addPixmap(QPixmap::fromImage(thumbnail), QIcon::Selected);
        list_->addItem(new QListWidgetItem(picture, {}));
    }
    refresh();
}

void Gallery::refresh() {
    const Specimen* specimen = workspace_.current();
    const Run* run = workspace_.currentRun(analysisKey);
    const bool isShown = shown_ && run && run->id == shown_->run.id;
    review_ = isShown ? std::optional(reviewOf(workspace_.project(), *specimen, analysisKey)) : std::nullopt;
    kept_ = isShown ? keptMotifs(run->summary, *review_) : std::vector<bool>();
    const bool isCurrent = isShown && review_->hasCurrentRun;
    proceed_->setEnabled(isCurrent);
    confirm_->setEnabled(isCurrent);
    confirm_->setText(isCurrent && review_->confirmation ? tr("Next (Enter)") : tr("Confirm (Enter)"));
    export_->setEnabled(isCurrent);
    list_->setEnabled(isCurrent);
    notice_->hide();
    canvas_.update();
    if (!isShown) {
        return;
    }
    heading_->setText(
        tr("%1 of %n motif(s) kept", nullptr, static_cast<int>(kept_.size())).arg(std::ranges::count(kept_, true)));
    showText(state_, describeRequest(run->options).join(tr("; ")) +
                         (review_->confirmation ? '\n' + describeConfirmation(*review_->confirmation) : QString()));
    showText(notice_, isCurrent ? emptinessWarning(shown_->result.motifs, kept_)
                                : tr("Out of date: the region, bands, correction or turn have changed. Cut again."));
    const QSignalBlocker quiet(list_);
    QItemSelection kept;
    for (int motif = 0; motif < list_->count(); ++motif) {
        const QString state = kept_[motif] ? tr("%1 kept").arg(motif + 1) : tr("%1 dropped").arg(motif + 1);
        list_->item(motif)->setText(shown_->result.motifs[motif].isPartial ? tr("%1\npartial").arg(state) : state);
        list_->item(motif)->setHidden(!isCurrent); // It may no longer fit the picture.
        if (const QModelIndex index = list_->model()->index(motif, 0); kept_[motif]) {
            kept.select(index, index);
        }
    }
    list_->selectionModel()->select(kept, QItemSelectionModel::ClearAndSelect); // Each selecting lays the list out.
}

Verdict Gallery::verdictOn(int motif, bool isKept) const {
    Verdict verdict =
        review_->items.at(motif).verdict.value_or(Verdict{.specimen = shown_->run.specimen, .analysis = analysisKey});
    verdict.bounds = shown_->run.findings.at(motif);
    verdict.finding[partialKey] = shown_->result.motifs[motif].isPartial;
    verdict.decision = isKept ? Decision::Accepted : Decision::Rejected;
    verdict.reviewer = workspace_.operatorName();
    return verdict;
}

void Gallery::toggle(int motif) {
    if (review_->hasCurrentRun) {
        workspace_.edit(kept_[motif] ? tr("Drop Motif") : tr("Keep Motif"), workspace_.project().verdicts(),
                        {verdictOn(motif, !kept_[motif])});
    }
    refresh();
}

void Gallery::confirmSpecimen() {
    std::vector<Verdict> open;
    for (int motif = 0; motif < std::ssize(kept_); ++motif) {
        if (!holdsFor(review_->items[motif].verdict, shown_->result.motifs[motif].isPartial)) {
            open.push_back(verdictOn(motif, kept_[motif]));
        }
    }
    workspace_.undoStack().beginMacro(tr("Confirm Specimen"));
    if (workspace_.edit({}, workspace_.project().verdicts(), open)) {
        confirmResult(workspace_, {}, shown_->run.specimen, analysisKey, review_->digest);
    }
    workspace_.undoStack().endMacro();
}

void Gallery::proceed() {
    const Id<Specimen> specimen = shown_->run.specimen;
    if (!review_->confirmation) {
        confirmSpecimen();
    }
    if (review_ && review_->confirmation) {
        moveOnFrom(workspace_, specimen);
    }
}

void Gallery::addActionsTo(const Menus& menus) {
    menus.review->addAction(proceed_);
    showActionsWith(*this, {proceed_});
}

void Gallery::paint(QPainter& painter, const Viewport& viewport) const {
    constexpr size_t mostLabelled = 60;
    for (size_t motif = 0; isVisible() && list_->isEnabled() && motif < kept_.size(); ++motif) {
        const QColor colour(kept_[motif] ? 0x19D36B : shown_->result.motifs[motif].isPartial ? 0xFFB000 : 0xB8BEC6);
        const QPainterPath path = viewport.toWidget().map(shown_->outlines[motif]);
        if (kept_.size() <= mostLabelled) {
            paintEdgedPath(painter, path, colour, 1);
            const QPolygonF points = path.toFillPolygon();
            paintTag(painter, points.isEmpty() ? QPointF() : *std::ranges::min_element(points, {}, &QPointF::y),
                     QString::number(motif + 1), colour);
        } else {
            painter.strokePath(path, QPen(colour, 0));
        }
    }
}

void Gallery::showEvent(QShowEvent* /*event*/) {
    emit visibilityChanged(true);
}

void Gallery::hideEvent(QHideEvent* /*event*/) {
    emit visibilityChanged(false);
}

} // namespace pickglass::motifs

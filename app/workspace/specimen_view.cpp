#include "app/workspace/specimen_view.h"

#include "app/workspace/calibration_dialog.h"
#include "engine/core/picture.h"
#include "widgets/actions.h"
#include "widgets/canvas/drag_tools.h"
#include "widgets/canvas/marks.h"
#include "widgets/labels.h"

#include <QActionGroup>
#include <QMenu>
#include <QPainter>
#include <QSlider>
#include <QStackedLayout>
#include <QToolBar>

namespace pickglass {
namespace {

QString describeScale(const Specimen& specimen) {
    if (!specimen.scale) {
        return SpecimenView::tr("no scale yet, so sizes are in pixels");
    }
    QString value = SpecimenView::tr("%L1 px/mm").arg(specimen.scale->pixelsPerMm, 0, 'f', 2);
    if (specimen.scaleSource == ScaleSource::Scanner) {
        return SpecimenView::tr("%1, from the file's %L2 dpi").arg(value).arg(qRound(specimen.scale->dpi()));
    }
    if (specimen.scaleSource == ScaleSource::CameraSetup) {
        return SpecimenView::tr("%1, from the set-up “%2”").arg(value, specimen.camera);
    }
    if (specimen.scaleSource == ScaleSource::Disc) {
        return SpecimenView::tr("%1, from the disc's diameter").arg(value);
    }
    return specimen.scaleSource ? SpecimenView::tr("%1, from a drawn line").arg(value) : value;
}

} // namespace

SpecimenView::SpecimenView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), canvas_(new Canvas), emptyState_(new EmptyState("import")),
      stack_(new QStackedLayout), toolBar_(new QToolBar), caption_(lineLabel()), zoom_(plainLabel({}, "quiet")),
      tools_(new QActionGroup(this)), regionTool_(new DragTool(DragTool::Figure::Rectangle, this)),
      rulerTool_(new DragTool(DragTool::Figure::Line, this)) {
    toolBar_->setIconSize({20, 20});

    zoom_->setWordWrap(false);
    stack_->addWidget(emptyState_);
    stack_->addWidget(canvas_);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 3, 8, 3);
    footer->setSpacing(12);
    footer->addWidget(caption_, 1);
    footer->addWidget(zoom_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(toolBar_);
    layout->addLayout(stack_, 1);
    layout->addLayout(footer);

    canvas_->addGuide(this);
    makeTools();
    makeViewControls();
    connect(&workspace, &Workspace::currentChanged, this, &SpecimenView::showSpecimen);
    connect(&workspace, &Workspace::pictureChanged, this, &SpecimenView::showSpecimen);
    connect(canvas_, &Canvas::viewChanged, this, &SpecimenView::showCaption);
    showSpecimen();
}

QAction* SpecimenView::registerTool(QAction* action, CanvasTool* tool, const QString& hint) {
    action->setCheckable(true);
    action->setData(hint);
    tools_->addAction(action);
    addAction(action);
    connect(action, &QAction::triggered, canvas_, &Canvas::takeKeys);
    connect(action, &QAction::toggled, this, [this, tool](bool isChosen) {
        if (isChosen) {
            canvas_->setTool(tool);
            showCaption();
        }
    });
    return action;
}

void SpecimenView::addToToolBar(QAction* tool) {
    const QList<QAction*> present = toolBar_->actions();
    toolBar_->insertAction(*std::ranges::find_if(present, &QAction::isSeparator), tool);
}

void SpecimenView::putToolDown() {
    tools_->actions().constFirst()->setChecked(true);
}

void SpecimenView::makeTools() {
    specimenActions_ = {
        registerTool(makeAction(this, "pointer", tr("Select and &Pan"), "pointer", Qt::Key_Escape), nullptr, {}),
        registerTool(makeAction(this, "region", tr("Mark the &Region to Analyse"), "region", Qt::Key_M), regionTool_,
                     tr("Drag a rectangle round the cloth to analyse. Esc cancels.")),
        registerTool(makeAction(this, "calibrate", tr("Set the &Scale by a Line"), "ruler", Qt::Key_L), rulerTool_,
                     tr("Drag a line along something of known length, such as a ruler. Esc cancels.")),
    };
    toolBar_->addActions(specimenActions_);
    putToolDown();
    connect(regionTool_, &DragTool::dragged, this, &SpecimenView::setRegion);
    connect(rulerTool_, &DragTool::dragged, this, &SpecimenView::calibrate);

    clearRegion_ =
        onTrigger(makeAction(this, "clearRegion", tr("Clear the Region"), {}, Qt::SHIFT | Qt::Key_M), [this] {
            workspace_.editSpecimens(tr("Clear the Region"), {workspace_.current()->id},
                                     [](Specimen& specimen) { specimen.region.reset(); });
        });
    clearScale_ = onTrigger(makeAction(this, "clearScale", tr("Clear the Scale")), [this] {
        workspace_.editSpecimens(tr("Clear the Scale"), {workspace_.current()->id}, [](Specimen& specimen) {
            specimen.scale.reset();
            specimen.scaleSource.reset();
        });
    });
    specimenActions_ << clearRegion_ << clearScale_;
    canvas_->setContextMenuPolicy(Qt::ActionsContextMenu);
    canvas_->addActions(specimenActions_);
}

void SpecimenView::makeViewControls() {
    viewActions_ = {
        onTrigger(makeAction(this, "zoomIn", tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn),
                  [this] { canvas_->zoomBy(1.5); }),
        onTrigger(makeAction(this, "zoomOut", tr("Zoom &Out"), "zoom-out", QKeySequence::ZoomOut),
                  [this] { canvas_->zoomBy(1 / 1.5); }),
        onTrigger(makeAction(this, "fit", tr("&Fit to Window"), "zoom-fit", Qt::CTRL | Qt::Key_0),
                  [this] { canvas_->fit(); }),
        onTrigger(makeAction(this, "actualSize", tr("&Actual Pixels"), "zoom-actual", Qt::CTRL | Qt::Key_1),
                  [this] { canvas_->zoomToActualSize(); }),
    };
    toolBar_->addSeparator();
    toolBar_->addActions(viewActions_);
    toolBar_->addSeparator();

    QAction* overlays = makeAction(this, "overlays", tr("Show O&verlays"), "eye", Qt::Key_H);
    overlays->setCheckable(true);
    overlays->setChecked(true);
    auto* opacity = new QSlider(Qt::Horizontal);
    opacity->setRange(10, 100);
    opacity->setValue(100);
    opacity->setFixedWidth(90);
    opacity->setToolTip(tr("Opacity of the overlays"));
    opacity->setAccessibleName(opacity->toolTip());
    const auto applyOpacity = [this, overlays, opacity] {
        canvas_->setOverlayOpacity(overlays->isChecked() ? opacity->value() / 100.0 : 0);
        opacity->setEnabled(overlays->isChecked());
    };
    connect(overlays, &QAction::toggled, this, applyOpacity);
    connect(opacity, &QSlider::valueChanged, this, applyOpacity);
    toolBar_->addAction(overlays);
    toolBar_->addWidget(opacity);
    viewActions_ << overlays;
}

void SpecimenView::showInstead(Pyramid picture) {
    if (!picture.isEmpty() || !instead_.isEmpty()) {
        instead_ = std::move(picture);
        showSpecimen();
    }
}

void SpecimenView::addOverlayAction(QAction* action) {
    toolBar_->addAction(action);
    viewActions_ << action;
}

void SpecimenView::addActionsTo(const Menus& menus) {
    menus.specimen->addActions(specimenActions_);
    menus.view->addActions(viewActions_);
    showActionsWith(*this, specimenActions_ + viewActions_);
}

void SpecimenView::showSpecimen() {
    const Specimen* specimen = workspace_.current();
    if (const auto id = specimen ? std::optional(specimen->id) : std::nullopt; std::exchange(shown_, id) != id) {
        canvas_->interruptTool();
    }
    const bool isShown = specimen && workspace_.pictureProblem().isEmpty();
    stack_->setCurrentWidget(isShown ? static_cast<QWidget*>(canvas_) : emptyState_);
    tools_->setEnabled(isShown);
    clearRegion_->setEnabled(specimen && specimen->region);
    clearScale_->setEnabled(specimen && specimen->scale);
    showCaption();
    if (!specimen) {
        emptyState_->setText(tr("Drop photographs here"), tr("Files and whole folders both work. You can also choose "
                                                             "Import, above, or pick a specimen on the left."));
        return;
    }
    if (!isShown) {
        emptyState_->setText(tr("The photograph cannot be shown"), workspace_.pictureProblem());
        return;
    }

    Pyramid picture = instead_.isEmpty() ? workspace_.pyramid() : instead_;
    if (picture.isEmpty()) { // The thumbnail stands in while a large photograph loads.
        workspace_.attempt([&] { picture = Pyramid(workspace_.project().thumbnail(specimen->id)); });
    }
    canvas_->setPicture(picture, {specimen->width, specimen->height});
    canvas_->setScale(specimen->scale);
    regionTool_->setScale(specimen->scale);
    rulerTool_->setScale(specimen->scale);
}

void SpecimenView::showCaption() {
    const Specimen* specimen = workspace_.current();
    QStringList parts;
    if (specimen) {
        parts << specimen->name << tr("%1 × %2 px").arg(specimen->width).arg(specimen->height)
              << describeScale(*specimen);
        if (!specimen->flatField.isEmpty()) {
            parts << tr("light evened out");
        }
        if (specimen->isSynthetic) {
            parts << tr("synthetic");
        }
    }
    const QString hint = tools_->checkedAction() ? tools_->checkedAction()->data().toString() : QString();
    caption_->setText(hint.isEmpty() ? parts.join("  ·  ") : hint);
    zoom_->setText(specimen ? tr("%1 %").arg(qRound(100 * canvas_->viewport().zoom * devicePixelRatioF())) : QString());
}

void SpecimenView::paint(QPainter& painter, const Viewport& viewport) const {
    const Specimen* specimen = workspace_.current();
    if (!specimen || !specimen->region) {
        return;
    }
    QPainterPath path;
    path.addRect(viewport.toWidget().mapRect(toQt(*specimen->region)));
    paintEdgedPath(painter, path, Qt::white, 1.2);
    path.addRect(viewport.toWidget().mapRect(QRectF({}, viewport.pictureSize)));
    painter.fillPath(path, QColor(0, 0, 0, 90));
}

void SpecimenView::setRegion(QLineF diagonal) {
    const cv::Rect region = pixelsSpanned(diagonal, workspace_.current()->size());
    if (std::min(region.width, region.height) < smallestPictureSide) {
        caption_->setText(tr("Drag a larger rectangle: at least %1 × %1 pixels.").arg(smallestPictureSide));
        return;
    }
    putToolDown();
    workspace_.editSpecimens(tr("Mark the Region"), {workspace_.current()->id},
                             [&](Specimen& specimen) { specimen.region = region; });
}

void SpecimenView::calibrate(QLineF line) {
    constexpr int shortestLine = 10;
    if (line.length() < shortestLine) {
        caption_->setText(tr("Drag a longer line: the longer it is, the truer the scale."));
        return;
    }
    const Id<Specimen> shown = workspace_.current()->id;
    SpecimenIds alike{shown};
    std::ranges::copy_if(workspace_.selection(), std::back_inserter(alike), [&](Id<Specimen> id) {
        return id != shown && workspace_.project().specimens()[id].size() == workspace_.current()->size();
    });
    auto* dialog = new CalibrationDialog(line.length(), static_cast<int>(alike.size()) - 1, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, shown, alike] {
        putToolDown();
        workspace_.editSpecimens(tr("Set the Scale"), dialog->appliesToOthers() ? alike : SpecimenIds{shown},
                                 [&](Specimen& specimen) {
                                     specimen.scale = dialog->scale();
                                     specimen.scaleSource = ScaleSource::DrawnLine;
                                 });
    });
    dialog->open();
}

} // namespace pickglass

#include "app/pages/knitting/patch_panel.h"

#include "app/pages/knitting/patch_layer.h"
#include "app/pages/knitting/patch_reading.h"
#include "widgets/actions.h"
#include "widgets/canvas/corner_tool.h"
#include "widgets/labels.h"

#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace pickglass::knitting {
namespace {

QSpinBox* countBox(const char* name) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(2, largestChartSide);
    box->setKeyboardTracking(false);
    return box;
}

QToolButton* buttonFor(QAction* action, const QString& text) {
    auto* button = new QToolButton;
    action->setIconText(text);
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return button;
}

} // namespace

PatchPanel::PatchPanel(ChartSession& session, SpecimenView& view)
    : session_(session), workspace_(session.workspace()), view_(view), tool_(new CornerTool(view.canvas())),
      wales_(countBox("wales")), courses_(countBox("courses")) {
    new PatchLayer(session, view.canvas());
    makeActions();
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(mark_, tr("Mark Corners")));
    buttons->addWidget(buttonFor(patchActions_[1], tr("Turn")));
    buttons->addWidget(buttonFor(patchActions_[2], tr("Remove")));
    auto* counts = new QHBoxLayout;
    counts->addWidget(wales_, 1);
    counts->addWidget(courses_, 1);
    counts->addWidget(buttonFor(patchActions_[0], tr("Count")));
    wales_->setSuffix(tr(" wales"));
    courses_->setSuffix(tr(" courses"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addLayout(counts);

    connect(wales_, &QSpinBox::valueChanged, this,
            [this](int count) { change(tr("Set the Wales"), [count](Patch& patch) { patch.wales = count; }); });
    connect(courses_, &QSpinBox::valueChanged, this,
            [this](int count) { change(tr("Set the Courses"), [count](Patch& patch) { patch.courses = count; }); });
    connect(tool_, &CornerTool::marked, this, &PatchPanel::mark);
    connect(tool_, &CornerTool::cornerMoved, this, [this](const QPolygonF& outline) {
        if (const std::optional<PatchCorners> corners = checked(outline)) {
            change(tr("Move a Corner"), [&](Patch& patch) { patch.corners = *corners; });
        }
    });
    connect(&session, &ChartSession::changed, this, &PatchPanel::refresh);
    refresh();
}

void PatchPanel::makeActions() {
    mark_ = view_.registerTool(
        makeAction(this, "markCorners", tr("Mark the &Corners of a Patch"), "corners", Qt::Key_C), tool_,
        tr("Click a new patch's four corners or drag a rectangle. Drag a corner to move it. Esc ends."));
    view_.addToToolBar(mark_);
    patchActions_ = {onTrigger(makeAction(this, "countStitches", tr("Count the &Wales and Courses Again")),
                               [this] { estimateAndSave(tr("Count the Stitches"), *session_.patch()); }),
                     onTrigger(makeAction(this, "turnPatch", tr("&Turn the Patch: Its Next Side Is the Top"), "redo"),
                               [this] {
                                   change(tr("Turn the Patch"), [](Patch& patch) {
                                       std::ranges::rotate(patch.corners, patch.corners.begin() + 1);
                                       std::swap(patch.wales, patch.courses);
                                   });
                               }),
                     onTrigger(makeAction(this, "removePatch", tr("Remove the Patch"), "remove"), [this] {
                         if (!session_.hasOwnChart() ||
                             confirm(this,
                                     tr("Remove this patch, with your chart of it? Undo brings them back only until "
                                        "the project is closed."),
                                     tr("Remove"))) {
                             change(tr("Remove the Patch"), [](Patch& patch) { patch.removed = true; });
                         }
                     })};
    for (QAction* action : patchActions_) {
        action->setToolTip(action->iconText());
    }
}

void PatchPanel::addActionsTo(const Menus& menus) {
    menus.specimen->addActions(QList{mark_} + patchActions_);
    showActionsWith(*this, QList{mark_} + patchActions_);
}

void PatchPanel::refresh() {
    const std::optional<Patch>& patch = session_.patch();
    tool_->setCorners(patch ? outlineOf(*patch) : QPolygonF());
    for (const auto& [box, count] : {std::pair(wales_, &Patch::wales), std::pair(courses_, &Patch::courses)}) {
        const QSignalBlocker quiet(box);
        box->setValue(patch ? (*patch).*count : standardGrid.width);
        box->setEnabled(patch.has_value());
    }
    for (QAction* action : patchActions_) {
        action->setEnabled(patch.has_value());
    }
}

std::optional<PatchCorners> PatchPanel::checked(const QPolygonF& outline) {
    PatchCorners corners;
    std::ranges::transform(outline, corners.begin(), [](QPointF at) { return cv::Point2d(at.x(), at.y()); });
    corners = Stored<PatchCorners>::read(Stored<PatchCorners>::write(corners)); // As finely as they are kept.
    const bool isSound = workspace_.attempt([&] { checkCorners(cornersOf(corners), workspace_.current()->size()); });
    return isSound ? std::optional(corners) : std::nullopt;
}

void PatchPanel::mark(const QPolygonF& outline) {
    if (const std::optional<PatchCorners> corners = checked(outline)) {
        const std::optional<Patch>& shown = session_.patch();
        Patch patch =
            shown && isStandIn(workspace_.project(), *shown) ? *shown : wholePatch(*workspace_.current(), standardGrid);
        patch.corners = *corners;
        estimateAndSave(tr("Mark a Patch"), patch);
    }
}

void PatchPanel::estimateAndSave(const QString& text, const Patch& patch) {
    workspace_.startJob(tr("Counting stitches"), {countingTask(workspace_, text, patch)});
}

void PatchPanel::change(const QString& text, const std::function<void(Patch&)>& apply) {
    if (std::optional<Patch> patch = session_.patch()) {
        apply(*patch);
        workspace_.edit(text, workspace_.project().patches(), {*patch});
    }
}

} // namespace pickglass::knitting

#include "app/pages/knitting/chart_editor.h"

#include "app/pages/knitting/patch_reading.h"
#include "engine/knitting/fabric/renderer.h"
#include "widgets/actions.h"
#include "widgets/labels.h"
#include "widgets/remembered_splitter.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QSlider>
#include <QStackedLayout>
#include <QToolBar>

namespace pickglass::knitting {

ChartEditor::ChartEditor(ChartSession& session)
    : session_(session), grid_(new StitchGrid), commands_(new ChartCommands(session, *grid_)),
      photograph_(new GridCompanion(*grid_)), fabric_(new GridCompanion(*grid_)),
      emptyState_(new EmptyState("knitting")), stack_(new QStackedLayout), colouring_(new QComboBox),
      caption_(plainLabel()) {
    fabric_->setObjectName("fabric");
    caption_->setObjectName("cell");
    caption_->setFixedHeight(2 * fontMetrics().lineSpacing() + 8);
    caption_->setContentsMargins(8, 3, 8, 3);
    caption_->setAlignment(Qt::AlignTop);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    emptyState_->setText(tr("No chart yet"),
                         tr("Read the photograph (F5), or under File, import a chart or start a blank one."));
    stack_->addWidget(emptyState_);
    stack_->addWidget(new RememberedSplitter("knittingPictures", Qt::Horizontal, grid_, makeCompanions(),
                                             RememberedSplitter::Side::After, 245));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addLayout(stack_, 1);
    layout->addWidget(caption_);
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);
    grid_->addActions(commands_->editActions());

    connect(&session, &ChartSession::changed, this, &ChartEditor::refresh);
    connect(&session.workspace(), &Workspace::pictureChanged, this, &ChartEditor::loadPictures);
    connect(grid_, &StitchGrid::selectionChanged, this, &ChartEditor::describeCell);
    connect(grid_, &StitchGrid::cellsPainted, this,
            [this](const std::vector<cv::Point>& cells) { commands_->paint(cells, paint_); });
    for (const Preview* preview : {&rectifier_, &renderer_}) {
        connect(preview, &Preview::failed, caption_, &QLabel::setText);
    }
    refresh();
}

QWidget* ChartEditor::makeCompanions() {
    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins(6, 2, 6, 0);
    layout->setSpacing(2);
    layout->addWidget(plainLabel(tr("Photograph"), "quiet"));
    layout->addWidget(photograph_, 1);
    layout->addWidget(plainLabel(tr("The chart, drawn as fabric"), "quiet"));
    layout->addWidget(fabric_, 1);
    return layout->parentWidget();
}

QWidget* ChartEditor::makeToolBar() {
    auto* group = new QActionGroup(this);
    const auto addTool = [&](QAction* action, StitchGrid::Tool tool) {
        action->setCheckable(true);
        tools_ << onTrigger(group->addAction(action), [this, tool] { grid_->chooseTool(tool); });
    };
    addTool(makeAction(this, "selectCells", tr("&Select Cells"), "region", Qt::Key_S), StitchGrid::Tool::Select);
    addTool(makeAction(this, "brushCells", tr("&Brush"), "brush", Qt::Key_B), StitchGrid::Tool::Brush);
    addTool(makeAction(this, "fillCells", tr("&Fill"), "fill", Qt::Key_F), StitchGrid::Tool::Fill);
    tools_.front()->setChecked(true);
    tools_.front()->setShortcuts({Qt::Key_S, Qt::Key_Escape});

    QAction* cellsShown = makeAction(this, "cellsShown", tr("Show the C&ells"), "eye", Qt::Key_H);
    cellsShown->setCheckable(true);
    cellsShown->setChecked(true);
    connect(cellsShown, &QAction::toggled, grid_, &StitchGrid::setCellsShown);
    viewActions_ = {onTrigger(makeAction(this, "zoomChartIn", tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn),
                              [this] { grid_->zoomBy(1.5); }),
                    onTrigger(makeAction(this, "zoomChartOut", tr("Zoom &Out"), "zoom-out", QKeySequence::ZoomOut),
                              [this] { grid_->zoomBy(1 / 1.5); }),
                    onTrigger(makeAction(this, "fitChartView", tr("&Fit to Window"), "zoom-fit", Qt::CTRL | Qt::Key_0),
                              [this] { grid_->fit(); }),
                    cellsShown};
    auto* cover = new QSlider(Qt::Horizontal);
    cover->setRange(0, 100);
    cover->setValue(100);
    cover->setFixedWidth(90);
    cover->setToolTip(tr("Slide left to see the photograph through the cells"));
    cover->setAccessibleName(cover->toolTip());
    connect(cover, &QSlider::valueChanged, this, [this](int percent) { grid_->setCover(percent / 100.0); });
    colouring_->addItems({tr("Label colours"), tr("Yarn colours"), tr("Symbols only")});
    colouring_->setAccessibleName(tr("Colours of the cells"));
    connect(colouring_, &QComboBox::activated, this, &ChartEditor::refresh);

    auto* toolBar = new QToolBar;
    toolBar->setIconSize({20, 20});
    for (const QList<QAction*>& actions : {tools_, commands_->toolBarActions()}) {
        toolBar->addActions(actions);
        toolBar->addSeparator();
    }
    toolBar->addActions(viewActions_);
    toolBar->addWidget(cover);
    toolBar->addSeparator();
    toolBar->addWidget(colouring_);
    return toolBar;
}

void ChartEditor::addActionsTo(const Menus& menus) {
    auto* typing = new QMenu(tr("&Type a Stitch"), this);
    typing->addActions(commands_->typingActions());
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    const QList<QAction*> editing = QList{separator} + tools_ + QList{typing->menuAction()} + commands_->editActions();
    menus.edit->addActions(editing);
    menus.review->addActions(commands_->reviewActions());
    menus.view->addActions(viewActions_);
    showActionsWith(*this, editing + commands_->typingActions() + commands_->reviewActions() + viewActions_);
}

void ChartEditor::setLabelSet(LabelSet set) {
    style_.set = set;
    refresh();
}

void ChartEditor::choosePaint(const Paint& paint) {
    paint_ = paint;
    if (tools_.front()->isChecked()) {
        commands_->paint(grid_->selectedCells(), paint);
    }
}

void ChartEditor::showEvent(QShowEvent* /*event*/) {
    loadPictures();
}

void ChartEditor::refresh() {
    const Chart& chart = session_.chart();
    if (!chart.isEmpty() && std::exchange(shownYarnType_, chart.yarnType) != chart.yarnType) {
        colouring_->setCurrentIndex(
            static_cast<int>(chart.yarnType == YarnType::Single ? Colouring::Labels : Colouring::Yarns));
    }
    style_.colouring = static_cast<Colouring>(colouring_->currentIndex());
    grid_->setSheet(sheetOf(chart, session_.faults(), style_));
    stack_->setCurrentIndex(chart.isEmpty() ? 0 : 1);
    for (QAction* action :
         tools_ + commands_->editActions() + commands_->typingActions() + commands_->reviewActions()) {
        action->setEnabled(!chart.isEmpty());
    }
    commands_->editActions().constLast()->setEnabled(session_.hasOwnChart() && !session_.machineChart().isEmpty());
    describeCell();
    loadPictures();
    emit sheetChanged();
}

void ChartEditor::loadPictures() {
    if (!isVisible() || session_.chart().isEmpty()) {
        return;
    }
    const Patch patch = *session_.patch();
    const cv::Mat picture = session_.workspace().picture();
    const auto showPhotograph = [this](const Pyramid& rectified) {
        grid_->setPhotograph(rectified);
        photograph_->setPicture(rectified);
    };
    if (const std::pair<Patch, const uchar*> wanted(patch, picture.data); std::exchange(rectified_, wanted) != wanted) {
        rectifier_.cancel();
        showPhotograph({}); // Nobody may see this chart beside another patch's pictures.
        fabric_->setPicture({});
        if (!picture.empty()) {
            rectifier_.start(
                [=](const Progress& progress) { return Pyramid(pictureOfPatch(picture, patch), progress); },
                showPhotograph);
        }
    }
    Chart drawn = session_.chart();
    drawn.yarnColours = yarnColoursUpTo(drawn, mostYarns);
    renderer_.start(
        [drawn](const Progress& progress) {
            return Pyramid(renderFabric(drawn, previewPixelsPerStitch(drawn.size()), {}, progress));
        },
        [this](const Pyramid& fabric) { fabric_->setPicture(fabric); });
}

void ChartEditor::describeCell() {
    const Chart& chart = session_.chart();
    const cv::Point cell = grid_->cursorCell();
    if (!chart.bounds().contains(cell)) {
        caption_->clear();
        return;
    }
    const Stitch& stitch = chart[cell];
    QStringList facts{chart.placeOf(cell), tr("front %1").arg(infoOf(stitch.front).name),
                      tr("complete %1").arg(infoOf(stitch.complete).name),
                      chart.yarnType == YarnType::Single ? infoOf(stitch.instruction).meaning
                                                         : tr("yarn %1").arg(stitch.yarn + 1)};
    if (const Chart& machine = session_.machineChart(); machine.size() == chart.size()) {
        facts << tr("read as %1, %2 % sure").arg(infoOf(machine[cell].front).name).arg(int{machine[cell].confidence});
    }
    const auto fault = std::ranges::find(session_.faults(), cell, &Fault::cell);
    QStringList remarks{fault == session_.faults().end() ? QString() : fault->reason,
                        stitch.isRepaired ? tr("Repaired to obey the syntax.") : QString(), describeGuess(stitch)};
    if (const cv::Rect area = grid_->selection(); area.area() > 1) {
        remarks << tr("%1 × %2 cells are selected.").arg(area.width).arg(area.height);
    }
    remarks.removeAll(QString());
    caption_->setText(facts.join("  ·  ") + '\n' + remarks.join(' '));
}

} // namespace pickglass::knitting

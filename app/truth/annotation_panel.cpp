#include "app/truth/annotation_panel.h"

#include "app/truth/class_list.h"
#include "app/truth/version_table.h"
#include "app/workspace/specimen_view.h"
#include "widgets/actions.h"
#include "widgets/canvas/drag_tools.h"
#include "widgets/labels.h"
#include "widgets/masks/mask_tools.h"
#include "widgets/masks/selections.h"

#include <QFormLayout>
#include <QHideEvent>
#include <QSpinBox>
#include <QToolBar>

namespace pickglass {

AnnotationPanel::AnnotationPanel(Workspace& workspace, const MaskAnalysis& analysis, SpecimenView& view)
    : workspace_(workspace), view_(view), versions_(workspace, analysis, editor_),
      classes_(new ClassList(workspace, analysis.key)), width_(new QSpinBox), tolerance_(new QSpinBox) {
    versions_.setParent(this);
    width_->setObjectName("brushWidth");
    width_->setRange(1, 2000);
    width_->setSuffix(tr(" px"));
    width_->setToolTip(tr("The keys [ and ] change it"));
    tolerance_->setRange(1, 128);
    tolerance_->setValue(20);
    tolerance_->setToolTip(tr("How many of 255 shades the wand may stray from the colour clicked"));
    makeTools();
    makeKeys();
    width_->setValue(15);

    auto* toolBar = new QToolBar;
    toolBar->setIconSize({22, 22});
    toolBar->addActions(tools_);
    toolBar->addSeparator();
    toolBar->addAction(classes_->actions().constFirst());
    auto* sizes = new QFormLayout;
    sizes->addRow(tr("Brush width"), width_);
    sizes->addRow(tr("Wand tolerance"), tolerance_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(toolBar);
    layout->addLayout(sizes);
    layout->addWidget(classes_);
    layout->addWidget(plainLabel(tr("Each person draws a version of their own, saved stroke by stroke. Results are "
                                    "measured against the one that is the truth."),
                                 "quiet"));
    layout->addWidget(new VersionTable(workspace, analysis.key, versions_), 1);

    view.canvas().addOverlay(&editor_);
    const auto followClasses = [this] {
        editor_.setColours(classes_->overlayColours());
        editor_.setClassInHand(static_cast<uchar>(classes_->inHand().value_or(MaskClass()).number));
    };
    followClasses();
    connect(classes_, &ClassList::changed, this, followClasses);
    connect(&editor_, &MaskEditor::needsRepaint, &view.canvas(), qOverload<>(&QWidget::update));
    connect(&versions_, &MaskVersions::changed, this, [this] {
        if (holdsTool() && !versions_.showsOwn()) {
            view_.putToolDown();
        }
    });
}

void AnnotationPanel::makeTools() {
    auto* brush = new BrushTool(editor_, BrushTool::Effect::Paint);
    auto* eraser = new BrushTool(editor_, BrushTool::Effect::Erase);
    auto* rectangle = new DragTool(DragTool::Figure::Rectangle, this);
    auto* fill = new ClickTool(this);
    auto* wand = new ClickTool(this);
    const auto add = [this](const char* name, const QString& text, Qt::Key key, CanvasTool* tool, const QString& hint) {
        tools_ << view_.registerTool(makeAction(this, name, text, name, key), tool, hint);
        connect(tools_.last(), &QAction::triggered, this, [this] {
            versions_.showOwn();
            emit wanted();
        });
    };
    add("brush", tr("&Brush"), Qt::Key_B, brush,
        tr("Drag to paint. Shift+click draws a straight line; [ and ] size the brush; Space pans."));
    add("eraser", tr("&Eraser"), Qt::Key_E, eraser, tr("Drag to erase. [ and ] size the eraser; Space pans."));
    add("polygon", tr("&Polygon"), Qt::Key_P, new PolygonTool(editor_, view_.canvas()),
        tr("Click the corners or drag to trace. Enter closes; Backspace takes a corner back."));
    add("rectangle", tr("&Rectangle"), Qt::Key_R, rectangle, tr("Drag a rectangle to paint."));
    add("fill", tr("&Fill"), Qt::Key_F, fill,
        tr("Click inside a closed outline to fill it, or on a mark to change its class."));
    add("wand", tr("&Wand"), Qt::Key_W, wand,
        tr("Click a colour to paint all of it that hangs together and is in view."));

    connect(width_, &QSpinBox::valueChanged, this, [this, brush, eraser](int width) {
        brush->setWidth(width);
        eraser->setWidth(width);
        view_.canvas().update();
    });
    connect(rectangle, &DragTool::dragged, this, [this](QLineF diagonal) {
        editor_.fill(tr("Rectangle"), [diagonal](const cv::Mat1b& mask) {
            const cv::Rect area = pixelsSpanned(diagonal, mask.size());
            return Piece{area, cv::Mat1b(area.size(), 255)};
        });
    });
    connect(fill, &ClickTool::clicked, this, [this](cv::Point seed) {
        editor_.fill(tr("Fill"), [seed](const cv::Mat1b& mask) { return sameClassAround(mask, seed); });
    });
    connect(wand, &ClickTool::clicked, this, [this](cv::Point seed) {
        const QRectF visible = view_.canvas().viewport().visible();
        const cv::Rect view = pixelsSpanned({visible.topLeft(), visible.bottomRight()}, workspace_.picture().size());
        editor_.fill(tr("Wand"), [picture = workspace_.picture(), view, seed, tolerance = tolerance_->value()](
                                     const cv::Mat1b&) { return sameColourAround(picture, view, seed, tolerance); });
    });
}

void AnnotationPanel::makeKeys() {
    const auto resize = [this](double factor) {
        const double width = width_->value() * factor;
        width_->setValue(static_cast<int>(factor > 1 ? std::ceil(width) : std::floor(width)));
    };
    addAction(onTrigger(makeAction(this, "narrower", tr("Narrower Brush"), {}, Qt::Key_BracketLeft),
                        [resize] { resize(0.8); }));
    addAction(
        onTrigger(makeAction(this, "wider", tr("Wider Brush"), {}, Qt::Key_BracketRight), [resize] { resize(1.25); }));
    addDigitKeys(*this, [this](int number) { classes_->takeInHand(number); });
}

void AnnotationPanel::showEvent(QShowEvent* /*event*/) {
    versions_.setActive(true);
    editor_.setVisible(true);
}

void AnnotationPanel::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) { // The window was only minimised.
        return;
    }
    if (holdsTool()) {
        view_.putToolDown();
    }
    versions_.setActive(false);
    editor_.setVisible(false);
}

} // namespace pickglass

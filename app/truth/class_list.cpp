#include "app/truth/class_list.h"

#include "engine/core/text.h"
#include "widgets/actions.h"

#include <QColorDialog>
#include <QInputDialog>

namespace pickglass {

MaskClass newClass(const QString& analysis, int number) {
    constexpr int goldenAngle = 137;
    return {.analysis = analysis,
            .number = number,
            .name = Text::tr("Class %1").arg(number),
            .colour = QColor::fromHsv(number * goldenAngle % 360, 220, 240).name()};
}

ClassList::ClassList(Workspace& workspace, QString analysis) : workspace_(workspace), analysis_(std::move(analysis)) {
    setObjectName("classes");
    setAccessibleName(tr("Classes"));
    setToolTip(tr("The digit keys choose a class. Right-click to add or change one."));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setGridSize({165, fontMetrics().height() + 6});
    setFixedHeight(4 * gridSize().height() + 6);
    makeActions();
    connect(this, &QListWidget::currentRowChanged, this, &ClassList::changed);
    connect(&workspace.project().classes(), &CatalogueSignals::changed, this, &ClassList::fill);
    fill();
}

void ClassList::makeActions() {
    const auto askForName = [this](const QString& name) {
        return QInputDialog::getText(this, tr("Class"), tr("Name"), QLineEdit::Normal, name).simplified();
    };
    addAction(onTrigger(makeAction(this, "newClass", tr("New Class…"), "add"), [this, askForName] {
        int number = 1;
        while (std::ranges::count(classes_, number, &MaskClass::number) > 0) {
            ++number;
        }
        MaskClass added = newClass(analysis_, number);
        added.name = number <= 255 ? askForName(added.name) : QString();
        if (!added.name.isEmpty() && workspace_.edit(tr("Add Class"), workspace_.project().classes(), {added})) {
            takeInHand(number);
        }
    }));
    QAction* rename = onTrigger(makeAction(this, "renameClass", tr("Rename…")), [this, askForName] {
        if (const QString name = askForName(inHand().value_or(MaskClass()).name); !name.isEmpty()) {
            editInHand(tr("Rename Class"), [&](MaskClass& kind) { kind.name = name; });
        }
    });
    addAction(rename);
    connect(this, &QListWidget::itemDoubleClicked, rename, &QAction::trigger);
    addAction(tr("Change Colour…"), this, [this] {
        if (const QColor colour = QColorDialog::getColor(inHand().value_or(MaskClass()).colour, this);
            colour.isValid()) {
            editInHand(tr("Change Colour"), [&](MaskClass& kind) { kind.colour = colour.name(); });
        }
    });
}

void ClassList::editInHand(const QString& text, const std::function<void(MaskClass&)>& change) {
    if (std::optional<MaskClass> kind = inHand()) {
        change(*kind);
        workspace_.edit(text, workspace_.project().classes(), {*kind});
    }
}

void ClassList::fill() {
    const int row = std::max(0, currentRow());
    classes_ = workspace_.project().classesOf(analysis_);
    clear();
    for (const MaskClass& kind : classes_) {
        auto* item = new QListWidgetItem(tr("%1  %2").arg(kind.number).arg(kind.name), this);
        item->setData(Qt::DecorationRole, QColor(kind.colour));
    }
    setCurrentRow(std::min(row, count() - 1));
}

std::optional<MaskClass> ClassList::inHand() const {
    return currentRow() >= 0 && currentRow() < std::ssize(classes_) ? std::optional(classes_[currentRow()])
                                                                    : std::nullopt;
}

void ClassList::takeInHand(int number) {
    if (const auto found = std::ranges::find(classes_, number, &MaskClass::number); found != classes_.end()) {
        setCurrentRow(static_cast<int>(found - classes_.begin()));
    }
}

QList<QRgb> ClassList::overlayColours() const {
    constexpr int opacity = 135;
    QList<QRgb> colours(256, qRgba(255, 255, 255, opacity));
    colours[0] = qRgba(0, 0, 0, 0);
    for (const MaskClass& kind : classes_) {
        const QColor colour(kind.colour);
        colours[kind.number] = qRgba(colour.red(), colour.green(), colour.blue(), opacity);
    }
    return colours;
}

} // namespace pickglass

#include "app/pages/knitting/stitch_palette.h"

#include <QAction>
#include <QColorDialog>
#include <QPainter>
#include <QStyledItemDelegate>

namespace pickglass::knitting {
namespace {

constexpr int keyRole = Qt::UserRole;

/// Shows an entry's key at its right, as a menu does.
class KeyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(keyRole).toString());
    }
};

bool suitsOneYarn(LabelSet set, int number) {
    return set == LabelSet::Instructions ||
           (set == LabelSet::Front ? occursInSingleYarn(static_cast<FrontLabel>(number))
                                   : occursInSingleYarn(static_cast<CompleteLabel>(number)));
}

} // namespace

StitchPalette::StitchPalette(ChartSession& session, ChartEditor& editor) : session_(session), editor_(editor) {
    setObjectName("palette");
    setIconSize({20, 20});
    setItemDelegate(new KeyDelegate(this));
    setFocusPolicy(Qt::TabFocus); // After a click, the arrows still move in the grid.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setAccessibleName(tr("Stitches"));
    const auto choose = [this] {
        if (currentRow() >= 0) {
            editor_.choosePaint(Paint(paints_.at(currentRow())));
        }
    };
    connect(this, &QListWidget::clicked, this, choose);
    QWidget::addAction({}, Qt::Key_Space, this, choose)->setShortcutContext(Qt::WidgetShortcut);
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        if (const int row = indexAt(at).row(); row >= 0 && std::holds_alternative<Yarn>(paints_[row])) {
            chooseYarnColour(std::get<Yarn>(paints_[row]).index);
        }
    });
    connect(&editor, &ChartEditor::sheetChanged, this, &StitchPalette::refresh);
    refresh();
}

void StitchPalette::refresh() {
    const Chart& chart = session_.chart();
    const bool isSingle = chart.yarnType == YarnType::Single;
    paints_.clear();
    const auto add = [this](const Paint& paint, const StitchSheet& sample, const QString& text, const QString& tip) {
        const auto row = static_cast<int>(paints_.size());
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this); // Keeps the scroll and choice.
        entry->setIcon(iconOf(sample));
        entry->setText(text);
        entry->setData(keyRole, keyThatTypes(paint));
        entry->setToolTip(plainToolTip(tip));
        paints_.push_back(paint);
    };
    for (std::uint8_t yarn = 0; yarn < mostYarns && !isSingle; ++yarn) {
        add(Yarn{yarn}, sampleOfYarn(chart, yarn), tr("Yarn %1").arg(yarn + 1),
            tr("Right-click to change its colour."));
    }
    const LabelSet set = editor_.style().set;
    for (int number = 0; const LabelInfo& label : labelsIn(set)) {
        if (!isSingle || suitsOneYarn(set, number)) {
            add(paintOf(set, number), sampleOfLabel(number, editor_.style()),
                tr("%1: %2").arg(label.name, label.meaning), tr("Number %1. %2").arg(number).arg(label.meaning));
        }
        ++number;
    }
    while (count() > std::ssize(paints_)) {
        delete item(count() - 1);
    }
    setEnabled(!chart.isEmpty());
}

void StitchPalette::chooseYarnColour(int yarn) {
    const cv::Vec3b present = colourOfYarn(session_.chart(), yarn);
    const QColor chosen = QColorDialog::getColor({present[0], present[1], present[2]}, this, tr("Colour of the Yarn"));
    if (Chart chart = session_.chart(); chosen.isValid() && !chart.isEmpty()) {
        chart.yarnColours = yarnColoursUpTo(chart, yarn + 1);
        chart.yarnColours[yarn] = cv::Vec3i(chosen.red(), chosen.green(), chosen.blue());
        session_.edit(tr("Change a Yarn's Colour"), chart);
    }
}

} // namespace pickglass::knitting

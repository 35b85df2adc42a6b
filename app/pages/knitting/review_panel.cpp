#include "app/pages/knitting/review_panel.h"

#include "app/pages/knitting/stitch_palette.h"
#include "app/workspace/confirming.h"
#include "widgets/actions.h"
#include "widgets/labels.h"

#include <opencv2/core.hpp>

#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace pickglass::knitting {

ReviewPanel::ReviewPanel(ChartSession& session, ChartEditor& editor)
    : session_(session), editor_(editor), labelSet_(new QComboBox), yarnType_(new QComboBox),
      faults_({tr("Course"), tr("Wale"), tr("Fault")}), faultTable_(makeTable(&faults_, 2)), state_(plainLabel()),
      confirmButton_(new QPushButton(tr("Confirm (Ctrl+Enter)"))),
      exportButton_(new QPushButton(icon("export"), tr("Export…"))),
      confirm_(onTrigger(makeAction(this, "confirmChart", tr("&Confirm the Chart"), {}, Qt::CTRL | Qt::Key_Return),
                         [this] { session_.confirm(); })),
      withdraw_(onTrigger(makeAction(this, "withdrawConfirmation", tr("&Withdraw the Confirmation")),
                          [this] { session_.withdrawConfirmation(); })) {
    faultTable_->setObjectName("faults");
    faultTable_->setFixedHeight(8 * fontMetrics().lineSpacing() + 16);
    faultTable_->setFocusPolicy(Qt::TabFocus);
    faultTable_->setWordWrap(true);
    faultTable_->verticalHeader()->setDefaultSectionSize(3 * fontMetrics().lineSpacing() + 4);
    state_->setObjectName("chartState");
    confirmButton_->setObjectName("confirmButton");
    confirmButton_->setToolTip(confirm_->toolTip());
    setRole(confirmButton_, "primary");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(confirmButton_, 1);
    buttons->addWidget(exportButton_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeChoosers());
    layout->addWidget(new StitchPalette(session, editor), 1);
    layout->addWidget(plainLabel(tr("Click to paint the selection or load the brush."), "quiet"));
    layout->addLayout(makeCounters());
    layout->addWidget(faultTable_);
    layout->addWidget(state_);
    layout->addLayout(buttons);

    connect(confirmButton_, &QPushButton::clicked, confirm_, &QAction::trigger);
    connect(exportButton_, &QPushButton::clicked, this, &ReviewPanel::exportWanted);
    const auto goToFault = [this](const QModelIndex& index) {
        if (index.isValid()) {
            const cv::Point cell = session_.faults().at(index.row()).cell;
            editor_.grid().select(cell, cell);
        }
    };
    connect(faultTable_, &QTableView::clicked, this, goToFault);
    connect(faultTable_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, goToFault);
    connect(&editor, &ChartEditor::sheetChanged, this, &ReviewPanel::refresh);
    refresh();
}

QLayout* ReviewPanel::makeChoosers() {

    labelSet_->setObjectName("labelSet");
    labelSet_->setAccessibleName(tr("Labels shown"));
    for (const LabelSet set : allLabelSets) {
        labelSet_->addItem(titleOf(set));
    }
    connect(labelSet_, &QComboBox::currentIndexChanged, this,
            [this](int index) { editor_.setLabelSet(static_cast<LabelSet>(index)); });
    yarnType_->setAccessibleName(tr("Yarn type of the chart"));
    yarnType_->addItems({tr("One yarn"), tr("Several yarns")});
    connect(yarnType_, &QComboBox::activated, this, [this](int index) {
        const auto type = static_cast<YarnType>(index);
        if (type == YarnType::Single && std::ranges::any_of(session_.chart().stitches(), &Stitch::yarn) &&
            !confirm(this, tr("With one yarn, the chart forgets which yarn each stitch has."), tr("Use One Yarn"))) {
            yarnType_->setCurrentIndex(static_cast<int>(session_.chart().yarnType));
        } else if (type != session_.chart().yarnType) {
            session_.edit(tr("Change the Yarn Type"), withYarnType(session_.chart(), type));
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(labelSet_, 1);
    row->addWidget(yarnType_);
    return row;
}

QLayout* ReviewPanel::makeCounters() {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (const StitchMark mark : {StitchMark::Doubtful, StitchMark::Repaired, StitchMark::Guessed, StitchMark::Fault}) {
        auto* button = new QToolButton;
        button->setIcon(iconOf(sampleOfMark(mark)));
        button->setIconSize({20, 20});
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setToolTip(tr("%1. Click to go to the next.").arg(meaningOf(mark)));
        connect(button, &QToolButton::clicked, this, [this, mark] { editor_.commands().goToNext({mark}); });
        grid->addWidget(button, static_cast<int>(counters_.size()) / 2, static_cast<int>(counters_.size()) % 2);
        counters_[mark] = button;
    }
    return grid;
}

void ReviewPanel::showLabelSet(LabelSet set) {
    labelSet_->setCurrentIndex(static_cast<int>(set));
}

void ReviewPanel::addActionsTo(const Menus& menus) {
    menus.review->addActions({confirm_, withdraw_});
    showActionsWith(*this, {confirm_, withdraw_});
}

void ReviewPanel::refresh() {
    constexpr size_t mostFaultsListed = 500;
    const Chart& chart = session_.chart();
    const auto count = [&](StitchMark mark, const QString& text) {
        const auto cells = mark == StitchMark::Fault
                               ? std::ssize(session_.faults())
                               : std::ranges::count_if(chart.stitches(),
                                                       [mark](const Stitch& stitch) { return deserves(stitch, mark); });
        counters_[mark]->setText(text.arg(cells));
        counters_[mark]->setEnabled(cells > 0);
    };
    count(StitchMark::Doubtful, tr("Doubtful: %1"));
    count(StitchMark::Repaired, tr("Repaired: %1"));
    count(StitchMark::Guessed, tr("Guessed: %1"));
    count(StitchMark::Fault, tr("Faults: %1"));

    std::vector<TextTable::Row> rows;
    for (const Fault& fault :
         std::span(session_.faults()).first(std::min(mostFaultsListed, session_.faults().size()))) {
        const int course = chart.courseOf(fault.cell);
        rows.push_back(
            {{QString::number(course), course}, {QString::number(fault.cell.x + 1), fault.cell.x}, {fault.reason}});
    }
    faultTable_->setVisible(!rows.empty());
    faults_.setRows(std::move(rows));
    yarnType_->setCurrentIndex(static_cast<int>(chart.yarnType));
    yarnType_->setEnabled(!chart.isEmpty());
    exportButton_->setEnabled(!chart.isEmpty());
    showState();
}

void ReviewPanel::showState() {
    const std::optional<Confirmation>& confirmation = session_.confirmation();
    const QString obstacle = session_.obstacle();
    confirm_->setEnabled(!confirmation && obstacle.isEmpty());
    confirmButton_->setEnabled(!confirmation && obstacle.isEmpty()); // A hidden action never says that it is.
    withdraw_->setEnabled(confirmation.has_value());
    QStringList lines;
    if (confirmation) {
        lines << describeConfirmation(*confirmation);
    } else if (!obstacle.isEmpty()) {
        lines << obstacle;
    } else {
        lines << (session_.hasOwnChart() ? tr("Your chart, not confirmed.") : tr("The machine's chart, not confirmed."))
              << tr("N goes to the next doubtful cell, and Enter accepts it.");
    }
    if (session_.chart().yarnType == YarnType::Multiple || editor_.style().set == LabelSet::Complete) {
        lines << tr("No real data was at hand to score complete labels or several yarns.");
    }
    state_->setText(lines.join(' '));
}

} // namespace pickglass::knitting

#include "app/pages/defects/rolls/roll_dialog.h"

#include "app/pages/defects/rolls/fault_log.h"
#include "app/pages/defects/rolls/frame_list.h"
#include "app/pages/defects/rolls/roll_form.h"
#include "app/pages/defects/rolls/roll_map.h"
#include "app/pages/defects/rolls/roll_report.h"
#include "app/reports/report_dialog.h"
#include "widgets/labels.h"

#include <QComboBox>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace pickglass::defects {

RollDialog::RollDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), rolls_(workspace.project().rolls()), flaws_(RollSheet::flawHeadings()),
      chooser_(new QComboBox), form_(new RollForm(workspace.project().samples().all())),
      remove_(new QPushButton(icon("remove"), tr("Remove"))), report_(new QPushButton(tr("Report…"))),
      verdict_(plainLabel({}, "heading")), detail_(plainLabel({}, "quiet")), map_(new RollMap), tabs_(new QTabWidget),
      frames_(new FrameList(workspace)), log_(new FaultLog(workspace)) {
    setWindowTitle(tr("Roll Sheets"));
    verdict_->setObjectName("rollVerdict");
    detail_->setObjectName("rollDetail");
    tabs_->addTab(frames_, tr("Frames"));
    tabs_->addTab(log_, tr("Faults Logged by Metre Mark"));
    tabs_->addTab(makeTable(&flaws_, 5), tr("All Flaws and Their Points"));
    auto* main = new QVBoxLayout;
    main->addWidget(verdict_);
    main->addWidget(detail_);
    main->addWidget(map_);
    main->addWidget(tabs_, 1);
    main->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(makeSide());
    layout->addSpacing(10);
    layout->addLayout(main, 1);
    withoutDefaultButton(*this);
    addAction(tr("Undo"), QKeySequence::Undo, &workspace.undoStack(), &QUndoStack::undo);
    addAction(tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &workspace.undoStack(), &QUndoStack::redo);
    resize(1180, 620);

    afterResults_.setSingleShot(true); // Once for many frames that are inspected in the background.
    afterResults_.callOnTimeout([this] { refresh(); });
    connect(&workspace, &Workspace::resultsChanged, this, [this] { afterResults_.start(200); });
    connect(&rolls_, &CatalogueSignals::changed, this, [this](qint64 id) {
        chosen_ = {id};
        refresh();
    });
    connect(&workspace.project().loggedFaults(), &CatalogueSignals::changed, this, &RollDialog::refresh);
    connect(form_, &RollForm::edited, this,
            [this](const Roll& roll) { workspace_.edit(tr("Edit Roll"), rolls_, {roll}); });
    connect(frames_, &FrameList::frameChosen, this, [this](Id<Specimen> id) {
        accept();
        emit workspace_.specimenWanted(id);
    });
    connect(this, &QDialog::finished, this, [this] { setFocus(); }); // Ends, and so saves, the field in hand.
    for (const Roll& roll : rolls_.all()) {
        if (workspace.current() && std::ranges::count(roll.frames, workspace.current()->id, &RollFrame::specimen) > 0) {
            chosen_ = roll.id;
        }
    }
    refresh();
}

QLayout* RollDialog::makeSide() {
    auto* add = new QPushButton(icon("add"), tr("New Roll"));
    auto* close = new QPushButton(tr("Close"));
    add->setObjectName("newRoll");
    report_->setObjectName("rollReport");
    setRole(report_, "primary");
    chooser_->setAccessibleName(tr("Roll"));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form_->setFixedWidth(310);
    auto* side = new QGridLayout;
    side->addWidget(chooser_, 0, 0, 1, 2);
    side->addWidget(add, 1, 0);
    side->addWidget(remove_, 1, 1);
    side->setRowMinimumHeight(2, 6);
    side->addWidget(form_, 3, 0, 1, 2);
    side->setRowStretch(3, 1);
    side->addWidget(report_, 4, 0);
    side->addWidget(close, 4, 1);

    connect(add, &QPushButton::clicked, this, &RollDialog::addRoll);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(chooser_, &QComboBox::activated, this, [this] {
        chosen_ = {chooser_->currentData().toLongLong()};
        refresh();
    });
    connect(remove_, &QPushButton::clicked, this, [this] {
        Roll roll = sheet_->roll;
        roll.removed = true;
        workspace_.edit(tr("Remove Roll"), rolls_, {roll});
    });
    connect(report_, &QPushButton::clicked, this, [this] {
        refresh();
        if (sheet_ && sheet_->grade) {
            workspace_.attempt(
                [&] { openDialog(new ReportDialog(workspace_, rollReport(workspace_.project(), *sheet_), this)); });
        }
    });
    return side;
}

void RollDialog::addRoll() {
    const Roll roll{.name = tr("Roll %1").arg(chooser_->count() + 1),
                    .sample = workspace_.current() ? workspace_.current()->sample : std::nullopt};
    if (workspace_.edit(tr("Add Roll"), rolls_, {roll})) {
        form_->findChild<QWidget*>("metres")->setFocus();
    }
}

void RollDialog::refresh() {
    chooser_->clear();
    for (const Roll& roll : rolls_.all()) {
        chooser_->addItem(roll.name, roll.id.value);
    }
    const int place = chooser_->findData(chosen_.value);
    chooser_->setCurrentIndex(place >= 0 ? place : chooser_->count() - 1);
    chosen_ = {chooser_->currentData().toLongLong()};
    sheet_.reset();
    if (chooser_->count() > 0) {
        sheet_.emplace(workspace_.project(), rolls_[chosen_]);
    }
    showSheet();
}

void RollDialog::showSheet() {
    form_->setRoll(sheet_ ? std::optional(sheet_->roll) : std::nullopt);
    map_->setSheet(sheet_);
    tabs_->setVisible(sheet_.has_value());
    remove_->setEnabled(sheet_.has_value());
    report_->setEnabled(sheet_ && sheet_->grade);
    if (!sheet_) {
        verdict_->setText(tr("No roll yet"));
        detail_->setText(tr("A roll sheet lays photographs and logged faults along a roll, and grades it by the "
                            "four-point system. Choose New Roll."));
        return;
    }
    verdict_->setText(sheet_->verdict());
    verdict_->setStyleSheet(sheet_->tone() == Tone::Neutral ? QString()
                                                            : "color: " + toneColour(sheet_->tone()).name());
    detail_->setText(sheet_->verdictDetail());
    frames_->setSheet(*sheet_);
    log_->setSheet(*sheet_);
    std::vector<TextTable::Row> rows;
    for (const QStringList& texts : sheet_->flawRows()) {
        for (TextTable::Row& row = rows.emplace_back(); const QString& text : texts) {
            row.push_back({text, row.size() < 5 ? std::optional(0.0) : std::nullopt});
        }
    }
    flaws_.setRows(std::move(rows));
}

} // namespace pickglass::defects

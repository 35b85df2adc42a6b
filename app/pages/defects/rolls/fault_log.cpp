#include "app/pages/defects/rolls/fault_log.h"

#include "engine/defects/record.h"
#include "widgets/labels.h"
#include "widgets/optional_spin_box.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace pickglass::defects {

FaultLog::FaultLog(Workspace& workspace)
    : workspace_(workspace),
      model_({tr("At, m"), tr("Size, mm"), tr("Or runs to, m"), tr("From edge, mm"), tr("Kind")}),
      metre_(new OptionalSpinBox({0, 10'000, 2}, " ")), runsTo_(new OptionalSpinBox({0, 10'000, 2}, " ")),
      size_(new OptionalSpinBox({0.1, 20'000, 1}, " ", 0.1)), across_(new OptionalSpinBox({0, 20'000, 0}, " ")),
      kind_(new QComboBox), problem_(plainLabel({}, "notice")) {
    metre_->setObjectName("faultMetre");
    size_->setObjectName("faultSize");
    runsTo_->setObjectName("faultRunsTo");
    kind_->setObjectName("faultKind");
    for (const MaskClass& kind : workspace.project().classesOf(analysisKey)) {
        kind_->addItem(kind.name, kind.id.value);
    }
    QTableView* table = makeTable(&model_, 4);
    auto* add = new QPushButton(icon("add"), tr("Log"));
    auto* remove = new QPushButton(icon("remove"), tr("Remove"));
    add->setObjectName("logFault");
    problem_->hide();

    auto* layout = new QGridLayout(this);
    layout->addWidget(table, 0, 0, 1, 7);
    for (int column = 0; QWidget * field : std::initializer_list<QWidget*>{metre_, size_, runsTo_, across_, kind_}) {
        field->setAccessibleName(model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        layout->addWidget(new QLabel(field->accessibleName()), 1, column);
        layout->addWidget(field, 2, column++);
    }
    layout->addWidget(add, 2, 5);
    layout->addWidget(remove, 2, 6);
    layout->addWidget(problem_, 3, 0, 1, 7);
    for (OptionalSpinBox* box : {metre_, size_, runsTo_, across_}) {
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        connect(box, &OptionalSpinBox::entered, this, &FaultLog::add);
    }
    connect(add, &QPushButton::clicked, this, &FaultLog::add);
    connect(remove, &QPushButton::clicked, this, [this, table] {
        if (table->currentIndex().isValid()) {
            LoggedFault fault = faults_.at(table->currentIndex().row());
            fault.removed = true;
            workspace_.edit(tr("Remove Fault"), workspace_.project().loggedFaults(), {fault});
        }
    });
}

void FaultLog::setSheet(const RollSheet& sheet) {
    roll_ = sheet.roll;
    faults_ = sheet.faults;
    const auto cell = [this](std::optional<double> value, int decimals) {
        return TextTable::Cell{value ? locale().toString(*value, 'f', decimals) : QString(), 0};
    };
    std::vector<TextTable::Row> rows;
    for (const LoggedFault& fault : faults_) {
        rows.push_back({cell(fault.metre, 2),
                        cell(fault.sizeMm > 0 ? std::optional(fault.sizeMm) : std::nullopt, 1),
                        cell(fault.runsToMetre, 2),
                        cell(fault.acrossMm, 0),
                        {fault.kind ? workspace_.project().classes()[*fault.kind].name : QString()}});
    }
    model_.setRows(std::move(rows));
}

QString FaultLog::problemWithEntry() const {
    if (!metre_->number() || (!size_->number() && !runsTo_->number())) {
        return tr("Give the metre mark, and either the fault's size or the mark that it runs to.");
    }
    if (runsTo_->number() && runsTo_->number() <= metre_->number()) {
        return tr("A running fault must end after it starts.");
    }
    if (runsTo_->number().value_or(*metre_->number()) > roll_.metres) {
        return tr("That is past the end of the roll, which is %L1 m long.").arg(roll_.metres);
    }
    if (!runsTo_->number() && size_->number() > std::max(1000.0, roll_.usableWidthMm)) {
        return tr("A fault so long runs along the roll, and scores in every metre. Give the mark that it runs to.");
    }
    return across_->number() > roll_.usableWidthMm ? tr("That is outside the usable width.") : QString();
}

void FaultLog::add() {
    const QList<OptionalSpinBox*> boxes{metre_, size_, runsTo_, across_};
    std::ranges::for_each(boxes, &QAbstractSpinBox::interpretText);
    showText(problem_, problemWithEntry());
    if (!problem_->text().isEmpty()) {
        return;
    }
    const LoggedFault fault{{},
                            roll_.id,
                            *metre_->number(),
                            runsTo_->number(),
                            size_->number().value_or(0),
                            across_->number(),
                            Id<MaskClass>{kind_->currentData().toLongLong()}};
    if (workspace_.edit(tr("Log Fault"), workspace_.project().loggedFaults(), {fault})) {
        for (OptionalSpinBox* box : boxes) {
            box->setNumber({});
        }
        metre_->setFocus();
        metre_->selectAll();
    }
}

} // namespace pickglass::defects

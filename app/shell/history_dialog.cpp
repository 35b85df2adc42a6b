#include "app/shell/history_dialog.h"

#include "engine/project/change_text.h"
#include "widgets/labels.h"
#include "widgets/tables.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QVBoxLayout>

namespace pickglass {
namespace {

constexpr int mostChanges = 5000;

} // namespace

HistoryDialog::HistoryDialog(Workspace& workspace, QWidget* parent) : QDialog(parent), workspace_(workspace) {
    setWindowTitle(tr("History"));
    model_.setHeadings({tr("When"), tr("Who"), tr("Item"), tr("What"), tr("Before"), tr("After")});
    auto* scope = new QComboBox;
    scope->addItem(tr("The whole project (the latest %L1 changes)").arg(mostChanges));
    if (const Specimen* specimen = workspace.current()) {
        scope->addItem(tr("The specimen “%1” and its sample").arg(specimen->name));
        scope->setCurrentIndex(1);
    }
    QTableView* table = makeTable(&model_, model_.columnCount() - 1);
    table->horizontalHeader()->setMaximumSectionSize(300);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scope, 0, Qt::AlignLeft);
    layout->addWidget(table);
    layout->addWidget(buttons);
    resize(960, 480);

    connect(scope, &QComboBox::currentIndexChanged, this, [this](int index) { fill(index == 1); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    fill(scope->currentIndex() == 1);
}

void HistoryDialog::fill(bool isForSpecimen) {
    Project& project = workspace_.project();
    const Specimen* specimen = workspace_.current();
    std::vector<TextTable::Row> rows;
    workspace_.attempt([&] {
        const std::vector<Subject> subjects =
            isForSpecimen && specimen ? subjectsOf(project, *specimen) : std::vector<Subject>();
        for (const Change& change : project.history().changes(subjects, mostChanges)) {
            const ChangeText text = describeChange(project, change);
            rows.push_back({{change.time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss")},
                            {change.operatorName},
                            {text.item},
                            {text.what},
                            {text.before},
                            {text.after}});
        }
    });
    model_.setRows(std::move(rows));
}

} // namespace pickglass

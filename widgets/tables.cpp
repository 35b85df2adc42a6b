#include "widgets/tables.h"

#include <QHeaderView>

namespace pickglass {

QTableView* makeTable(QAbstractItemModel* model, int wideColumn) {
    auto* table = new QTableView;
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setAlternatingRowColors(true);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);

    QHeaderView* header = table->horizontalHeader();
    header->setHighlightSections(false);
    header->setMinimumSectionSize(22);
    header->setResizeContentsPrecision(50);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto widen = [header, wideColumn] {
        if (wideColumn < header->count()) {
            header->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
        }
    };
    QObject::connect(header, &QHeaderView::sectionCountChanged, table, widen);
    widen();
    return table;
}

} // namespace pickglass

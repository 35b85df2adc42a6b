#include "widgets/tables.h"

#include "widgets/theme.h"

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
        if (wideColumn >= 0 && wideColumn < header->count()) {
            header->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
        }
    };
    QObject::connect(header, &QHeaderView::sectionCountChanged, table, widen);
    widen();
    return table;
}

void TextTable::setRows(std::vector<Row> rows) {
    if (rows.size() == rows_.size() && !rows.empty()) {
        rows_ = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
}

void TextTable::setHeadings(QStringList headings) {
    beginResetModel();
    headings_ = std::move(headings);
    rows_.clear();
    endResetModel();
}

int TextTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int TextTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headings_.size());
}

QVariant TextTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Cell& cell = rows_.at(index.row()).at(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::DecorationRole:
        return cell.decoration;
    case Qt::BackgroundRole:
        return cell.background;
    case Qt::ToolTipRole:
        return cell.text.size() > 12 ? plainToolTip(cell.text) : QVariant();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | (cell.number ? Qt::AlignRight : Qt::AlignLeft));
    case sortRole:
        return cell.number ? QVariant(*cell.number) : cell.text;
    default:
        return {};
    }
}

QVariant TextTable::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings_.value(section) : QVariant();
}

} // namespace pickglass

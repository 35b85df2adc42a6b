#pragma once

#include <QTableView>

namespace pickglass {

/// A read-only table of whole rows, in the look that all of ours share. `wideColumn` takes the spare width.
QTableView* makeTable(QAbstractItemModel* model, int wideColumn);

/// Rows of plain text that their owner replaces whenever something changes.
class TextTable : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int sortRole = Qt::UserRole;

    struct Cell {
        QString text;
        std::optional<double> number; ///< With one, the cell stands to the right and sorts by it.
        QVariant decoration;
        QVariant background;
    };
    using Row = std::vector<Cell>;

    explicit TextTable(QStringList headings = {}) : headings_(std::move(headings)) {}

    /// Keeps the selection if the number of rows stays.
    void setRows(std::vector<Row> rows);
    void setHeadings(QStringList headings);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList headings_;
    std::vector<Row> rows_;
};

} // namespace pickglass

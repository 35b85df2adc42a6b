#pragma once

#include "app/pages/defects/reviewed_defects.h"

#include <QAbstractTableModel>

namespace pickglass::defects {

class DefectModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Kind, Size, Position, Strength, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setDefects(std::vector<ReviewedDefect> defects, std::optional<Scale> scale);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString number(double pixels) const;
    /// The text of a cell, and what it sorts by.
    [[nodiscard]] std::pair<QString, QVariant> cell(int row, Column column) const;

    std::vector<ReviewedDefect> defects_;
    std::optional<Scale> scale_;
};

} // namespace pickglass::defects

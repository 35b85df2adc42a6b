#include "app/pages/defects/defect_model.h"

#include "widgets/theme.h"

#include <QLocale>

namespace pickglass::defects {

void DefectModel::setDefects(std::vector<ReviewedDefect> defects, std::optional<Scale> scale) {
    beginResetModel();
    defects_ = std::move(defects);
    scale_ = scale;
    endResetModel();
}

int DefectModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(defects_.size());
}

int DefectModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString DefectModel::number(double pixels) const {
    return scale_ ? QLocale().toString(scale_->mm(pixels), 'f', scale_->mm(pixels) < 100 ? 1 : 0)
                  : QString::number(qRound(pixels));
}

std::pair<QString, QVariant> DefectModel::cell(int row, Column column) const {
    const Defect& defect = defects_[row].defect;
    switch (column) {
    case Number:
        return {QString::number(row + 1), row};
    case Kind:
        return {defects_[row].kindText(), defects_[row].kindText()};
    case Size:
        return {tr("%1 × %2").arg(number(defect.length), number(defect.width)), defect.length};
    case Position:
        return {tr("%1; %2").arg(number(defect.centre.x), number(defect.centre.y)), defect.centre.y};
    case Strength:
    case ColumnCount:
        break;
    }
    return {defect.strength > 0 ? QLocale().toString(defect.strength, 'f', 1) : QString(), defect.strength};
}

QVariant DefectModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto [text, key] = cell(index.row(), static_cast<Column>(index.column()));
    const ReviewedDefect& reviewed = defects_[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case sortRole:
        return key;
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | (index.column() == Kind ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::DecorationRole:
        return index.column() == Number && reviewed.verdict ? icon(reviewed.stands() ? "accept" : "close") : QVariant();
    case Qt::ForegroundRole:
        return reviewed.isRejected() ? toneColour(Tone::Neutral) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(
            tr("%1 with an area of %2").arg(reviewed.kindText(), formatArea(reviewed.defect.area, scale_)) + '\n' +
            (reviewed.verdict ? tr("%1 (%2)").arg(reviewed.verdictText(), reviewed.verdict->reviewer)
                              : reviewed.verdictText()));
    default:
        return {};
    }
}

QVariant DefectModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QString unit = scale_ ? tr("mm") : tr("px");
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("#"), tr("Kind"), tr("Size, %1").arg(unit), tr("At, %1").arg(unit), tr("Strength")}.value(
            section);
    }
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole) {
        return QStringList{
            {},
            {},
            tr("Length and width"),
            tr("The middle of the defect, from the left and from the top"),
            tr("How far it stands out from sound cloth. At the default sensitivity, 1 is just a defect.")}
            .value(section);
    }
    return {};
}

} // namespace pickglass::defects

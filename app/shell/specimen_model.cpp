#include "app/shell/specimen_model.h"

namespace pickglass {

SpecimenModel::SpecimenModel(Project& project, StatusOf statusOf, QObject* parent)
    : QAbstractListModel(parent), project_(project), statusOf_(std::move(statusOf)) {
    std::ranges::transform(project.specimens().all(), std::back_inserter(ids_), &Specimen::id);
    connect(&project.specimens(), &CatalogueSignals::changed, this, [this](qint64 id) {
        thumbnails_.remove(id); // A cube may have been turned.
        follow(id);
    });

    connect(&project.samples(), &CatalogueSignals::changed, this, [this](qint64 sample) {
        for (const Id<Specimen> id : ids_) {
            if (project_.specimens()[id].sample == Id<Sample>{sample}) {
                follow(id.value);
            }
        }
    });
}

QModelIndex SpecimenModel::indexOf(Id<Specimen> id) const {
    const auto place = std::ranges::lower_bound(ids_, id);
    return place != ids_.end() && *place == id ? index(static_cast<int>(place - ids_.begin())) : QModelIndex();
}

void SpecimenModel::refreshAll() {
    if (!ids_.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

void SpecimenModel::follow(qint64 id) {
    const Specimen& specimen = project_.specimens()[{id}];
    const auto row = static_cast<int>(std::ranges::lower_bound(ids_, specimen.id) - ids_.begin());
    const bool isListed = indexOf(specimen.id).isValid();
    if (isListed && specimen.removed) {
        beginRemoveRows({}, row, row);
        ids_.erase(ids_.begin() + row);
        endRemoveRows();
    } else if (isListed) {
        emit dataChanged(index(row), index(row));
    } else if (!specimen.removed) {
        beginInsertRows({}, row, row);
        ids_.insert(ids_.begin() + row, specimen.id);
        endInsertRows();
    }
}

int SpecimenModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

QVariant SpecimenModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Specimen& specimen = project_.specimens()[idAt(index.row())];
    const Sample sample = project_.sampleOf(specimen).value_or(Sample());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return specimen.name;
    case Qt::DecorationRole:
        return thumbnail(specimen.id);
    case Qt::ToolTipRole:
        return plainToolTip(specimen.name + '\n' + tr("Imported from %1").arg(specimen.source));
    case SampleRole:
        return specimen.isSynthetic ? (sample.name.isEmpty() ? tr("Synthetic") : tr("Synthetic · %1").arg(sample.name))
                                    : sample.name;
    case StatusRole:
        return statusOf_(specimen).text;
    case ToneRole:
        return QVariant::fromValue(statusOf_(specimen).tone);
    case AwaitsReviewRole:
        return statusOf_(specimen).awaitsReview;
    case SearchRole:
        return QStringList{specimen.name, sample.name, sample.customer, sample.order, sample.lot, sample.colour}.join(
            '\n');
    default:
        return {};
    }
}

Qt::ItemFlags SpecimenModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

bool SpecimenModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString name = value.toString().trimmed();
    const bool isName = index.isValid() && role == Qt::EditRole && !name.isEmpty();
    if (isName) {
        emit renamed(idAt(index.row()), name);
    }
    return isName;
}

QPixmap SpecimenModel::thumbnail(Id<Specimen> id) const {
    if (!thumbnails_.contains(id.value)) {
        auto* pixmap = new QPixmap;
        try {
            *pixmap = QPixmap::fromImage(asQImage(project_.thumbnail(id)).copy());
        } catch (const Error&) { // The row does without; choosing it reports the damage.
        }
        thumbnails_.insert(id.value, pixmap);
    }
    return *thumbnails_[id.value];
}

void SpecimenFilter::setFilter(const QString& search, std::optional<Tone> tone, bool onlyToReview) {
    words_ = search.split(' ', Qt::SkipEmptyParts);
    tone_ = tone;
    onlyToReview_ = onlyToReview;
    invalidate(); // Row by row, a change to thousands of rows takes seconds.
}

bool SpecimenFilter::filterAcceptsRow(int row, const QModelIndex& parent) const {
    const QModelIndex index = sourceModel()->index(row, 0, parent);
    if ((tone_ && index.data(SpecimenModel::ToneRole).value<Tone>() != *tone_) ||
        (onlyToReview_ && !index.data(SpecimenModel::AwaitsReviewRole).toBool())) {
        return false;
    }
    const QString text = words_.isEmpty() ? QString() : index.data(SpecimenModel::SearchRole).toString();
    return std::ranges::all_of(words_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace pickglass

#pragma once

#include "app/workspace/analysis_page.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>
#include <QSortFilterProxyModel>

namespace pickglass {

/// The project's specimens in the order of import. Thumbnails are read only as they come into sight.
class SpecimenModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { SampleRole = Qt::UserRole, StatusRole, ToneRole, AwaitsReviewRole, SearchRole };
    using StatusOf = std::function<SpecimenStatus(const Specimen&)>;

    SpecimenModel(Project& project, StatusOf statusOf, QObject* parent = nullptr);

    [[nodiscard]] Id<Specimen> idAt(int row) const { return ids_[row]; }
    [[nodiscard]] QModelIndex indexOf(Id<Specimen> id) const;
    void refresh(Id<Specimen> id) { follow(id.value); }
    /// Call it when another page gives the statuses.
    void refreshAll();

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void renamed(pickglass::Id<pickglass::Specimen> id, const QString& name);

private:
    void follow(qint64 id);
    [[nodiscard]] QPixmap thumbnail(Id<Specimen> id) const;

    Project& project_;
    StatusOf statusOf_;
    SpecimenIds ids_;
    mutable QCache<qint64, QPixmap> thumbnails_{400};
};

/// Lets through the specimens that have every word of a search, and a given tone of status.
class SpecimenFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    using QSortFilterProxyModel::QSortFilterProxyModel;
    void setFilter(const QString& search, std::optional<Tone> tone, bool onlyToReview);

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    QStringList words_;
    std::optional<Tone> tone_;
    bool onlyToReview_ = false;
};

} // namespace pickglass

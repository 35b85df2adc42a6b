#pragma once

#include "app/pages/pilling/session/session_desk.h"
#include "widgets/tables.h"

namespace pickglass::pilling {

/// The open session as a table of specimens by stages, on which photographs can be dropped.
class TrayView : public QTableView {
    Q_OBJECT

public:
    explicit TrayView(SessionDesk& desk);

signals:
    void filesDropped(const QStringList& paths, pickglass::grades::Place first);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showSheet();
    [[nodiscard]] TextTable::Cell cellAt(const SessionSheet& sheet, grades::Place place);
    [[nodiscard]] grades::Place placeAt(const QModelIndex& index) const;

    SessionDesk& desk_;
    TextTable model_;
    QStringList headings_;
    std::map<Id<Specimen>, QIcon> thumbnails_;
    bool isShowing_ = false;
};

} // namespace pickglass::pilling

#pragma once

#include "app/pages/defects/rolls/roll_sheet.h"
#include "widgets/tables.h"

namespace pickglass::defects {

/// The frames of a roll in their order, which it lets the user change.
class FrameList : public QWidget {
    Q_OBJECT

public:
    explicit FrameList(Workspace& workspace);

    void setSheet(const RollSheet& sheet);

signals:
    void frameChosen(pickglass::Id<pickglass::Specimen> id);

private:
    /// `change` gets the frames and the chosen row, and returns the row to choose next.
    void edit(const std::function<int(std::vector<RollFrame>&, int)>& change);
    void move(int rows);

    Workspace& workspace_;
    Roll roll_;
    TextTable model_;
    QTableView* table_;
};

} // namespace pickglass::defects

#pragma once

#include "app/pages/defects/rolls/roll_sheet.h"
#include "widgets/tables.h"

class QComboBox;
class QLabel;

namespace pickglass {
class OptionalSpinBox;
} // namespace pickglass

namespace pickglass::defects {

/// The faults of a roll that were noted by metre mark, and a row of fields to add one.
class FaultLog : public QWidget {
    Q_OBJECT

public:
    explicit FaultLog(Workspace& workspace);

    void setSheet(const RollSheet& sheet);

private:
    [[nodiscard]] QString problemWithEntry() const;
    void add();

    Workspace& workspace_;
    Roll roll_;
    std::vector<LoggedFault> faults_;
    TextTable model_;
    OptionalSpinBox* metre_;
    OptionalSpinBox* runsTo_;
    OptionalSpinBox* size_;
    OptionalSpinBox* across_;
    QComboBox* kind_;
    QLabel* problem_;
};

} // namespace pickglass::defects

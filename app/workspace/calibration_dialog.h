#pragma once

#include "engine/core/scale.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace pickglass {

class OptionalSpinBox;

/// Asks how long a drawn line really is.
class CalibrationDialog : public QDialog {
    Q_OBJECT

public:
    /// `others` is how many other selected specimens could take the same scale.
    CalibrationDialog(double pixels, int others, QWidget* parent);

    [[nodiscard]] std::optional<Scale> scale() const;
    [[nodiscard]] bool appliesToOthers() const;

private:
    double pixels_;
    OptionalSpinBox* length_;
    QComboBox* unit_;
    QCheckBox* others_;
};

} // namespace pickglass

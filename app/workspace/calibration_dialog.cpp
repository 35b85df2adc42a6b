#include "app/workspace/calibration_dialog.h"

#include "widgets/labels.h"
#include "widgets/optional_spin_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace pickglass {

CalibrationDialog::CalibrationDialog(double pixels, int others, QWidget* parent)
    : QDialog(parent), pixels_(pixels), length_(new OptionalSpinBox({0.01, 100'000, 2}, " ", 0.01)),
      unit_(new QComboBox),
      others_(new QCheckBox(tr("Also for the %n other selected specimen(s) of this size", nullptr, others))) {
    setWindowTitle(tr("Set the Scale"));
    length_->setKeyboardTracking(true);
    length_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    unit_->addItem(tr("mm"), 1);
    unit_->addItem(tr("cm"), 10);
    unit_->addItem(tr("inches"), Scale::mmPerInch);
    QLabel* result = plainLabel({}, "quiet");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* entry = new QHBoxLayout;
    entry->addWidget(length_, 1);
    entry->addWidget(unit_);
    auto* layout = new QFormLayout(this);
    layout->addRow(plainLabel(tr("The line is %1 long in the photograph.").arg(formatLength(pixels, {}))));
    layout->addRow(tr("Its true length"), entry);
    layout->addRow(result);
    layout->addRow(others_);
    layout->addRow(buttons);
    others_->setVisible(others > 0);

    const auto showResult = [this, result, buttons] {
        const std::optional<Scale> found = scale();
        result->setText(
            found ? tr("%L1 pixels per mm, or %L2 dpi").arg(found->pixelsPerMm, 0, 'f', 2).arg(found->dpi(), 0, 'f', 0)
                  : QString());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(found.has_value());
    };
    connect(length_, &QDoubleSpinBox::valueChanged, this, showResult);
    connect(unit_, &QComboBox::currentIndexChanged, this, showResult);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showResult();
    length_->setFocus();
}

std::optional<Scale> CalibrationDialog::scale() const {
    const std::optional<double> length = length_->number();
    return length ? std::optional(Scale{pixels_ / (*length * unit_->currentData().toDouble())}) : std::nullopt;
}

bool CalibrationDialog::appliesToOthers() const {
    return others_->isChecked();
}

} // namespace pickglass

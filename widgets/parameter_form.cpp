#include "widgets/parameter_form.h"

#include "widgets/optional_spin_box.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

#include <cmath>

namespace pickglass {

ParameterForm::ParameterForm(Parameters parameters, QWidget* parent)
    : QWidget(parent), parameters_(std::move(parameters)), layout_(new QFormLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const Parameter& parameter : parameters_) {
        QWidget* editor = std::visit([&](const auto& field) { return makeEditor(parameter, field); }, parameter.field);
        editor->setToolTip(plainToolTip(parameter.help));
        layout_->addRow(parameter.label, editor);
    }
    refresh();
}

void ParameterForm::refresh() {
    const int firstRow = layout_->rowCount() - static_cast<int>(parameters_.size());
    for (int index = 0; index < std::ssize(parameters_); ++index) {
        showValues_[index]();
        layout_->setRowVisible(firstRow + index, parameters_[index].applies());
    }
}

void ParameterForm::prependRow(const QString& label, QWidget* editor) {
    QWidget* first = layout_->itemAt(0, QFormLayout::FieldRole)->widget();
    layout_->insertRow(0, label, editor);
    setTabOrder(first, editor); // The two together put it just before.
    setTabOrder(editor, first);
}

void ParameterForm::afterEdit() {
    refresh();
    emit edited();
}

QWidget* ParameterForm::makeEditor(const Parameter& parameter, const ChoiceField& field) {
    auto* box = new QComboBox;
    box->setObjectName(parameter.key);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Choice& choice : field.choices) {
        box->addItem(choice.label);
    }
    connect(box, &QComboBox::activated, this, [this, &field](int index) {
        field.set(index);
        afterEdit();
    });
    showValues_.emplace_back([box, &field] { box->setCurrentIndex(field.get()); });
    return box;
}

QWidget* ParameterForm::makeEditor(const Parameter& parameter, const NumberField& field) {
    if (!field.mayBeAutomatic) {
        return makeSlider(parameter, field);
    }
    auto* box = new OptionalSpinBox(field.bounds, field.nothing.isEmpty() ? tr("Automatic") : field.nothing,
                                    field.bounds.decimals > 0 ? 0.05 : 1);
    box->setObjectName(parameter.key);
    box->setSuffix(parameter.unit.isEmpty() ? QString() : ' ' + parameter.unit);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, box, &field] {
        field.set(box->number());
        afterEdit();
    });
    showValues_.emplace_back([box, &field] { box->setNumber(field.get()); });
    return box;
}

QWidget* ParameterForm::makeSlider(const Parameter& parameter, const NumberField& field) {
    const double steps = std::pow(10, field.bounds.decimals);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(qRound(field.bounds.lowest * steps), qRound(field.bounds.highest * steps));
    auto* box = new QDoubleSpinBox;
    box->setObjectName(parameter.key);
    box->setDecimals(field.bounds.decimals);
    box->setRange(field.bounds.lowest, field.bounds.highest);
    box->setSuffix(parameter.unit.isEmpty() ? QString() : ' ' + parameter.unit);
    box->setKeyboardTracking(false);
    connect(slider, &QSlider::valueChanged, box, [box, steps](int step) { box->setValue(step / steps); });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &field](double value) {
        field.set(value);
        afterEdit();
    });
    showValues_.emplace_back([box, slider, steps, &field] {
        const QSignalBlocker quietBox(box);
        const QSignalBlocker quietSlider(slider);
        box->setValue(field.get().value_or(0));
        slider->setValue(qRound(box->value() * steps));
    });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(slider, 1);
    layout->addWidget(box);
    row->setFocusProxy(box);
    return row;
}

} // namespace pickglass

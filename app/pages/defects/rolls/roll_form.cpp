#include "app/pages/defects/rolls/roll_form.h"

#include "widgets/optional_spin_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pickglass::defects {

template <class Enum>
void RollForm::addChoice(const QString& label, Enum Roll::*member, QString (*labelOf)(Enum)) {
    auto* box = new QComboBox;
    for (int index = 0; index < storedNames(Enum{}).size(); ++index) {
        box->addItem(labelOf(static_cast<Enum>(index)));
    }
    connect(box, &QComboBox::activated, this,
            [this, member](int index) { change([&](Roll& roll) { roll.*member = static_cast<Enum>(index); }); });
    showValues_.emplace_back([box, member](const Roll& roll) { box->setCurrentIndex(static_cast<int>(roll.*member)); });
    layout_->addRow(label, box);
}

RollForm::RollForm(const std::vector<Sample>& samples) : layout_(new QFormLayout(this)) {
    layout_->setContentsMargins({});
    addName();
    addSample(samples);
    addNumber("metres", tr("Length, m"), &Roll::metres, 10'000, 2);
    addNumber("usableWidth", tr("Usable width, mm"), &Roll::usableWidthMm, 20'000, 0);
    addNumber("firstFrame", tr("First frame at, m"), &Roll::firstFrameMetre, 10'000, 2);
    addNumber("overlap", tr("Frames overlap, mm"), &Roll::overlapMm, 10'000, 1);
    addChoice(tr("Next frame lies"), &Roll::direction, directionLabel);
    addChoice(tr("Holes score"), &Roll::holeRule, holeRuleLabel);
    addByEye();
    setRoll({});
}

void RollForm::addName() {
    auto* name = new QLineEdit;
    connect(name, &QLineEdit::editingFinished, this, [this, name] {
        change([&](Roll& roll) { roll.name = name->text().trimmed().isEmpty() ? roll.name : name->text().trimmed(); });
    });
    showValues_.emplace_back([name](const Roll& roll) { name->setText(roll.name); });
    layout_->addRow(tr("Name"), name);
}

void RollForm::addSample(const std::vector<Sample>& samples) {
    auto* box = new QComboBox;
    box->setObjectName("rollSample");
    box->setToolTip(tr("The sample names the customer and the buyer's limit."));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem(tr("None, so no limit"));
    for (const Sample& sample : samples) {
        box->addItem(sample.name, sample.id.value);
    }
    connect(box, &QComboBox::activated, this, [this, box](int index) {
        change([&](Roll& roll) {
            roll.sample = index > 0 ? std::optional(Id<Sample>{box->currentData().toLongLong()}) : std::nullopt;
        });
    });
    showValues_.emplace_back([box](const Roll& roll) {
        box->setCurrentIndex(roll.sample ? std::max(0, box->findData(roll.sample->value)) : 0);
    });
    layout_->addRow(tr("Sample"), box);
}

void RollForm::addNumber(const char* name, const QString& label, double Roll::*member, double highest, int decimals) {
    const double step = std::pow(10, -decimals);
    auto* box = new OptionalSpinBox({step, highest, decimals}, locale().toString(0), step);
    box->setObjectName(name);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    connect(box, &QDoubleSpinBox::editingFinished, this,
            [this, box, member] { change([&](Roll& roll) { roll.*member = box->number().value_or(0); }); });
    showValues_.emplace_back([box, member](const Roll& roll) { box->setNumber(roll.*member); });
    layout_->addRow(label, box);
}

void RollForm::addByEye() {
    auto* box = new QCheckBox(tr("The cloth outside the frames\nwas inspected by eye"));
    box->setObjectName("byEye");
    connect(box, &QCheckBox::clicked, this,
            [this](bool isChecked) { change([&](Roll& roll) { roll.isInspectedByEye = isChecked; }); });
    showValues_.emplace_back([box](const Roll& roll) { box->setChecked(roll.isInspectedByEye); });
    layout_->addRow(box);
}

void RollForm::setRoll(const std::optional<Roll>& roll) {
    if (roll != roll_ || !roll) { // Otherwise a field may be in the middle of being typed.
        roll_ = roll;
        for (const auto& show : showValues_) {
            show(roll.value_or(Roll()));
        }
    }
    setEnabled(roll.has_value());
}

void RollForm::change(const std::function<void(Roll&)>& apply) {
    if (std::optional<Roll> changed = roll_) {
        apply(*changed);
        emit edited(*changed);
    }
}

} // namespace pickglass::defects

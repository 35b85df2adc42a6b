#include "app/shell/sample_form.h"

#include "engine/core/error.h"
#include "engine/io/typed_values.h"
#include "widgets/labels.h"
#include "widgets/optional_spin_box.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pickglass {

SampleForm::SampleForm(QWidget* parent)
    : QWidget(parent), received_(new QLineEdit), points_(new OptionalSpinBox({0.1, 100'000, 1}, tr("No limit"), 0.1)),
      pointsArea_(new QComboBox), grade_(new QComboBox), stage_(new OptionalSpinBox({0, 1e9, 0}, tr("Not agreed"))),
      problem_(plainLabel({}, "notice")) {
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    for (const auto& [label, member] :
         {std::pair(tr("Name"), &Sample::name), std::pair(tr("Customer"), &Sample::customer),
          std::pair(tr("Order"), &Sample::order), std::pair(tr("Lot"), &Sample::lot),
          std::pair(tr("Colour"), &Sample::colour)}) {
        auto* edit = new QLineEdit;
        connect(edit, &QLineEdit::editingFinished, this, &SampleForm::readFields);
        layout->addRow(label, edit);
        texts_.emplace_back(edit, member);
    }
    received_->setPlaceholderText(tr("year-month-day"));
    pointsArea_->addItems({pointsAreaLabel(PointsArea::SquareMetres), pointsAreaLabel(PointsArea::SquareYards)});
    grade_->addItem(tr("No limit"));
    for (int halves = 10; halves >= 2; --halves) {
        grade_->addItem(halves % 2 == 0 ? QString::number(halves / 2)
                                        : QString("%1-%2").arg(halves / 2).arg(halves / 2 + 1),
                        halves / 2.0);
    }
    auto* points = new QHBoxLayout;
    points->addWidget(points_, 1);
    points->addWidget(pointsArea_);
    layout->addRow(tr("Received"), received_);
    layout->addRow(plainLabel(tr("The buyer's limits"), "quiet"));
    layout->addRow(tr("Most defect points"), points);
    layout->addRow(tr("Lowest pilling grade"), grade_);
    layout->addRow(tr("At rubs, turns or minutes"), stage_);
    layout->addRow(problem_);

    connect(received_, &QLineEdit::editingFinished, this, &SampleForm::readFields);
    connect(points_, &QDoubleSpinBox::editingFinished, this, &SampleForm::readFields);
    connect(stage_, &QDoubleSpinBox::editingFinished, this, &SampleForm::readFields);
    connect(pointsArea_, &QComboBox::activated, this, &SampleForm::readFields);
    connect(grade_, &QComboBox::activated, this, &SampleForm::readFields);
    setSample({});
}

void SampleForm::setSample(const std::optional<Sample>& sample) {
    sample_ = sample;
    const Sample shown = sample.value_or(Sample());
    for (const auto& [edit, member] : texts_) {
        if (edit->text() != shown.*member) {
            edit->setText(shown.*member);
        }
    }
    received_->setText(shown.received.toString(Qt::ISODate));
    points_->setNumber(shown.mostPoints);
    pointsArea_->setCurrentIndex(static_cast<int>(shown.pointsArea));
    grade_->setCurrentIndex(shown.lowestPillingGrade ? grade_->findData(*shown.lowestPillingGrade) : 0);
    stage_->setNumber(shown.pillingStage);
    showProblem({});
    setEnabled(sample.has_value());
}

void SampleForm::showProblem(const QString& message) {
    showText(problem_, message);
}

void SampleForm::focusName() {
    texts_.front().first->setFocus();
    texts_.front().first->selectAll();
}

void SampleForm::readFields() {
    if (!sample_) {
        return;
    }
    Sample sample = *sample_;
    for (const auto& [edit, member] : texts_) {
        sample.*member = edit->text().trimmed();
    }
    sample.mostPoints = points_->number();
    sample.pointsArea = static_cast<PointsArea>(pointsArea_->currentIndex());
    sample.lowestPillingGrade =
        grade_->currentIndex() > 0 ? std::optional(grade_->currentData().toDouble()) : std::nullopt;
    sample.pillingStage = stage_->number();

    QString problem;
    const QString date = received_->text().trimmed();
    try {
        sample.received = date.isEmpty() ? QDate() : io::DateReader({}).read(date);
    } catch (const Error& error) { // The other fields are saved all the same.
        problem = error.message();
    }
    if (sample != *sample_) {
        emit edited(sample);
    }
    if (!problem.isEmpty()) {
        received_->setText(date);
        showProblem(problem);
    }
}

} // namespace pickglass

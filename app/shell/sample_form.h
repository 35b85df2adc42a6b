#pragma once

#include "engine/project/sample.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace pickglass {

class OptionalSpinBox;

/// The fields of one sample.
class SampleForm : public QWidget {
    Q_OBJECT

public:
    explicit SampleForm(QWidget* parent = nullptr);

    [[nodiscard]] const std::optional<Sample>& sample() const { return sample_; }
    void setSample(const std::optional<Sample>& sample);
    void showProblem(const QString& message);
    void focusName();

signals:
    /// As soon as a field is left with a new value.
    void edited(const pickglass::Sample& sample);

private:
    void readFields();

    std::optional<Sample> sample_;
    std::vector<std::pair<QLineEdit*, QString Sample::*>> texts_;
    QLineEdit* received_;
    OptionalSpinBox* points_;
    QComboBox* pointsArea_;
    QComboBox* grade_;
    OptionalSpinBox* stage_;
    QLabel* problem_;
};

} // namespace pickglass

#pragma once

#include "engine/core/parameters.h"

#include <QDoubleSpinBox>

#include <optional>

namespace pickglass {

/// A number within bounds, or nothing. Clearing the text, or stepping below the lowest number, gives nothing.
class OptionalSpinBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    /// `nothing` is the text shown for no number.
    OptionalSpinBox(Bounds bounds, const QString& nothing, double step = 1);

    [[nodiscard]] std::optional<double> number() const;
    /// Does not signal.
    void setNumber(std::optional<double> number);

signals:
    /// Enter was pressed.
    void entered();

protected:
    QValidator::State validate(QString& text, int& position) const override;
    /// Qt would drop the separators.
    void fixup(QString& text) const override;
    [[nodiscard]] double valueFromText(const QString& text) const override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Bounds bounds_;
};

} // namespace pickglass

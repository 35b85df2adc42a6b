#include "widgets/optional_spin_box.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QTimer>

namespace pickglass {

OptionalSpinBox::OptionalSpinBox(Bounds bounds, const QString& nothing, double step) : bounds_(bounds) {
    setDecimals(bounds.decimals);
    setRange(bounds.lowest - step, bounds.highest);
    setSingleStep(step);
    setSpecialValueText(nothing);
    setValue(minimum());
    setKeyboardTracking(false);
}

std::optional<double> OptionalSpinBox::number() const {
    return value() < bounds_.lowest ? std::nullopt : std::optional(value());
}

void OptionalSpinBox::setNumber(std::optional<double> number) {
    const QSignalBlocker quiet(this);
    setValue(number.value_or(minimum()));
}

QValidator::State OptionalSpinBox::validate(QString& text, int& position) const {
    static const QRegularExpression separator("[.,]");
    static const QRegularExpression fraction(R"(^\d*[.,](\d+)$)");
    // Between whole numbers either sign parts thousands, and elsewhere it is the decimal one. Qt would read "2,5"
    // as 25.
    text.replace(separator, decimals() == 0 ? QString() : locale().decimalPoint());
    position = std::min(position, static_cast<int>(text.size()));
    const QString number = QString(text).remove(suffix()).trimmed();
    if (fraction.match(number).capturedLength(1) > decimals()) { // "1,200" may mean either, so it is not taken.
        return QValidator::Intermediate;
    }
    return number.isEmpty() ? QValidator::Acceptable : QDoubleSpinBox::validate(text, position);
}

void OptionalSpinBox::fixup(QString& /*text*/) const {}

double OptionalSpinBox::valueFromText(const QString& text) const {
    return QString(text).remove(suffix()).trimmed().isEmpty() ? minimum() : QDoubleSpinBox::valueFromText(text);
}

void OptionalSpinBox::keyPressEvent(QKeyEvent* event) {
    QDoubleSpinBox::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit entered();
    }
}

void OptionalSpinBox::focusInEvent(QFocusEvent* event) {
    QDoubleSpinBox::focusInEvent(event);
    if (!number()) { // So that typing replaces the word, after the click has placed the cursor.
        QTimer::singleShot(0, this, &QDoubleSpinBox::selectAll);
    }
}

} // namespace pickglass

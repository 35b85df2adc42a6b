#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <optional>
#include <variant>
#include <vector>

/// An analysis declares each option once, as a Parameter bound to a member of its options struct. The form, the
/// command-line flags, their help and the stored record are all made from that table.
namespace pickglass {

struct Bounds {
    double lowest = 0;
    double highest = 0;
    int decimals = 0;
};

/// A number, or where `mayBeAutomatic`, nothing: the analysis then works it out.
struct NumberField {
    std::function<std::optional<double>()> get;
    std::function<void(std::optional<double>)> set;
    Bounds bounds;
    bool mayBeAutomatic = false;
    QString nothing; ///< The form's word for that, where "Automatic" would mislead.
};

struct Choice {
    QString key;
    QString label;
};

struct ChoiceField {
    std::function<int()> get;
    std::function<void(int)> set;
    std::vector<Choice> choices;
};

struct Parameter {
    QString key; ///< The flag's name and the stored key. Never translated.
    QString label;
    QString unit;
    QString help;
    std::variant<NumberField, ChoiceField> field;
    std::function<bool()> applies = [] { return true; }; ///< False while other options leave it without effect.
};

using Parameters = std::vector<Parameter>;

template <class Number>
NumberField numberField(Number& member, Bounds bounds) {
    return {[&member] { return std::optional<double>(member); },
            [&member](std::optional<double> value) { member = static_cast<Number>(value.value_or(member)); }, bounds};
}

template <class Number>
NumberField numberField(std::optional<Number>& member, Bounds bounds, const QString& nothing = {}) {
    return {[&member] { return std::optional<double>(member); },
            [&member](std::optional<double> value) { member = std::optional<Number>(value); }, bounds, true, nothing};
}

/// `choices` are in the order of the enumerators.
template <class Enum>
ChoiceField choiceField(Enum& member, std::vector<Choice> choices) {
    return {[&member] { return static_cast<int>(member); }, [&member](int index) { member = static_cast<Enum>(index); },
            std::move(choices)};
}

/// The value as it is typed on a command line, whatever the locale.
QString valueText(const Parameter& parameter);
/// The values that `setFromText` takes, for help and errors.
QString allowedValues(const Parameter& parameter);
/// Throws an Error that says what is allowed.
void setFromText(const Parameter& parameter, const QString& text);

/// The options that apply, for people: "Method: Automatic", and so on. Those left automatic are not listed.
QStringList describeValues(const Parameters& parameters);

QJsonObject toJson(const Parameters& parameters);
/// A key that the record lacks keeps its value, so records from before an option existed still load.
void setFromJson(const Parameters& parameters, const QJsonObject& record);

} // namespace pickglass

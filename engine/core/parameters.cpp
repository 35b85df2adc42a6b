#include "engine/core/parameters.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <QLocale>
#include <QStringList>
#include <QVariant>

#include <cmath>

namespace pickglass {
namespace {

constexpr QLatin1StringView automatic("auto");

QJsonValue jsonValue(const Parameter& parameter) {
    if (const auto* choice = std::get_if<ChoiceField>(&parameter.field)) {
        return choice->choices.at(choice->get()).key;
    }
    const std::optional<double> value = std::get<NumberField>(parameter.field).get();
    return value ? QJsonValue(*value) : QJsonValue(automatic);
}

bool trySet(const ChoiceField& field, const QString& text) {
    const auto found = std::ranges::find(field.choices, text.toLower(), &Choice::key);
    if (found != field.choices.end()) {
        field.set(static_cast<int>(found - field.choices.begin()));
    }
    return found != field.choices.end();
}

bool trySet(const NumberField& field, const QString& text) {
    if (field.mayBeAutomatic && text.toLower() == automatic) {
        field.set(std::nullopt);
        return true;
    }
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    const bool allowed = isNumber && value >= field.bounds.lowest && value <= field.bounds.highest &&
                         (field.bounds.decimals > 0 || value == std::floor(value));
    if (allowed) {
        field.set(value);
    }
    return allowed;
}

} // namespace

QString valueText(const Parameter& parameter) {
    return jsonValue(parameter).toVariant().toString();
}

QString allowedValues(const Parameter& parameter) {
    if (const auto* field = std::get_if<ChoiceField>(&parameter.field)) {
        QStringList keys;
        for (const Choice& choice : field->choices) {
            keys << choice.key;
        }
        return keys.join(Text::tr(" or "));
    }
    const auto& field = std::get<NumberField>(parameter.field);
    const QString range =
        (field.bounds.decimals > 0 ? Text::tr("a number from %1 to %2") : Text::tr("a whole number from %1 to %2"))
            .arg(field.bounds.lowest, 0, 'f', QLocale::FloatingPointShortest)
            .arg(field.bounds.highest, 0, 'f', QLocale::FloatingPointShortest);
    return field.mayBeAutomatic ? range + Text::tr(" or ") + automatic : range;
}

void setFromText(const Parameter& parameter, const QString& text) {
    if (!std::visit([&](const auto& field) { return trySet(field, text); }, parameter.field)) {
        throw Error(Text::tr("“%1” is no value for %2: give %3.").arg(text, parameter.key, allowedValues(parameter)));
    }
}

QStringList describeValues(const Parameters& parameters) {
    QStringList lines;
    for (const Parameter& parameter : parameters) {
        if (!parameter.applies()) {
            continue;
        }
        if (const auto* choice = std::get_if<ChoiceField>(&parameter.field)) {
            lines << Text::tr("%1: %2").arg(parameter.label, choice->choices.at(choice->get()).label);
        } else if (const std::optional<double> value = std::get<NumberField>(parameter.field).get()) {
            lines << Text::tr("%1: %2").arg(parameter.label,
                                            (QLocale().toString(*value, 'g', 9) + ' ' + parameter.unit).trimmed());
        }
    }
    return lines;
}

QJsonObject toJson(const Parameters& parameters) {
    QJsonObject record;
    for (const Parameter& parameter : parameters) {
        if (parameter.applies()) {
            record[parameter.key] = jsonValue(parameter);
        }
    }
    return record;
}

void setFromJson(const Parameters& parameters, const QJsonObject& record) {
    for (const Parameter& parameter : parameters) {
        if (record.contains(parameter.key)) {
            setFromText(parameter, record[parameter.key].toVariant().toString());
        }
    }
}

} // namespace pickglass

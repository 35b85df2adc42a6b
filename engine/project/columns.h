#pragma once

#include "engine/core/scale.h"

#include <opencv2/core/types.hpp>

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>
#include <QVariant>

#include <optional>
#include <type_traits>
#include <typeindex>
#include <vector>

/// How the members of a record are stored. Nothing here depends on the locale.
namespace pickglass {

/// A row's number, which cannot be mixed up with that of another table.
template <class Record>
struct Id {
    qint64 value = 0;
    auto operator<=>(const Id&) const = default;
};

template <class Value>
struct Stored {
    static QVariant write(const Value& value) { return QVariant::fromValue(value); }
    static Value read(const QVariant& stored) { return stored.value<Value>(); }
};

template <>
struct Stored<QString> {
    static QVariant write(const QString& text) { return text.isEmpty() ? QVariant() : text; }
    static QString read(const QVariant& stored) { return stored.toString(); }
};

template <>
struct Stored<QDate> {
    static QVariant write(QDate date) { return Stored<QString>::write(date.toString(Qt::ISODate)); }
    static QDate read(const QVariant& stored) { return QDate::fromString(stored.toString(), Qt::ISODate); }
};

template <>
struct Stored<QDateTime> {
    static QVariant write(const QDateTime& time) { return time.toUTC().toString(Qt::ISODateWithMs); }
    static QDateTime read(const QVariant& stored) {
        return QDateTime::fromString(stored.toString(), Qt::ISODateWithMs);
    }
};

template <>
struct Stored<QJsonObject> {
    static QVariant write(const QJsonObject& object) {
        return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
    }
    static QJsonObject read(const QVariant& stored) { return QJsonDocument::fromJson(stored.toByteArray()).object(); }
};

template <>
struct Stored<Scale> {
    static QVariant write(Scale scale) { return scale.pixelsPerMm; }
    static Scale read(const QVariant& stored) { return {stored.toDouble()}; }
};

template <>
struct Stored<cv::Rect> {
    static QVariant write(cv::Rect rect) {
        return QString("%1,%2,%3,%4").arg(rect.x).arg(rect.y).arg(rect.width).arg(rect.height);
    }
    static cv::Rect read(const QVariant& stored) {
        const QStringList parts = stored.toString().split(',');
        return {parts.value(0).toInt(), parts.value(1).toInt(), parts.value(2).toInt(), parts.value(3).toInt()};
    }
};

template <class Record>
struct Stored<Id<Record>> {
    static QVariant write(Id<Record> id) { return id.value; }
    static Id<Record> read(const QVariant& stored) { return {stored.toLongLong()}; }
};

template <class Value>
struct Stored<std::optional<Value>> {
    static QVariant write(const std::optional<Value>& value) {
        return value ? Stored<Value>::write(*value) : QVariant();
    }
    static std::optional<Value> read(const QVariant& stored) {
        return stored.isNull() ? std::nullopt : std::optional(Stored<Value>::read(stored));
    }
};

/// By name: an enumeration supplies `storedNames(Enum)`, in the order of its enumerators.
template <class Enum>
    requires std::is_enum_v<Enum>
struct Stored<Enum> {
    static QVariant write(Enum value) { return storedNames(value).at(static_cast<int>(value)); }
    static Enum read(const QVariant& stored) {
        return static_cast<Enum>(std::max<qsizetype>(0, storedNames(Enum{}).indexOf(stored.toString())));
    }
};

/// A record supplies `table`, an `id`, a `removed` flag and `columns()`, from which all its SQL is made.
template <class Record>
struct Column {
    QLatin1StringView name;
    const char* label; ///< For the history, in the context of Text. A column without one stays out of it.
    QVariant (*write)(const Record&);
    void (*read)(Record&, const QVariant&);
    std::type_index type; ///< Without any std::optional round it.
};

template <class Member>
struct MemberOf;

template <class Class, class Type>
struct MemberOf<Type Class::*> {
    using Record = Class;
    using Value = Type;
};

template <auto Member, class Record = typename MemberOf<decltype(Member)>::Record>
Column<Record> column(const char* name, const char* label = nullptr) {
    using Value = typename MemberOf<decltype(Member)>::Value;
    return {QLatin1StringView(name), label, [](const Record& record) { return Stored<Value>::write(record.*Member); },
            [](Record& record, const QVariant& stored) { record.*Member = Stored<Value>::read(stored); },
            typeid(typename decltype(std::optional(std::declval<Value>()))::value_type)};
}

} // namespace pickglass

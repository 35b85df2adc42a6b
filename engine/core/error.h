#pragma once

#include <QString>

#include <stdexcept>

namespace pickglass {

/// A failure whose message is written for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// Unwinds work that the user has stopped. It is not a failure.
class Cancelled : public std::exception {};

/// What to tell the user about any exception.
QString describe(const std::exception& failure);

} // namespace pickglass

#pragma once

#include <QCryptographicHash>

#include <optional>

namespace pickglass {

/// `content` with its checksum in front.
inline QByteArray sealed(const QByteArray& content, QCryptographicHash::Algorithm kind) {
    return QCryptographicHash::hash(content, kind) + content;
}

/// Nothing if the checksum does not fit.
inline std::optional<QByteArray> unsealed(const QByteArray& bytes, QCryptographicHash::Algorithm kind) {
    const QByteArray content = bytes.mid(QCryptographicHash::hashLength(kind));
    return bytes.startsWith(QCryptographicHash::hash(content, kind)) ? std::optional(content) : std::nullopt;
}

} // namespace pickglass

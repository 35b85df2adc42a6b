#pragma once

#include <QString>

namespace pickglass {

/// Without case, spaces and punctuation, so that two spellings of a name compare equal.
inline QString lettersOf(const QString& typed) {
    return typed.normalized(QString::NormalizationForm_KC).toCaseFolded().removeIf([](QChar character) {
        return !character.isLetterOrNumber();
    });
}

} // namespace pickglass

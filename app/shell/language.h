#pragma once

#include <QString>

#include <vector>

namespace pickglass {

struct Language {
    QString code;
    QString name; ///< In itself.
};

std::vector<Language> languages();

/// Empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// Only what is made afterwards speaks the chosen language.
void installLanguage();

} // namespace pickglass

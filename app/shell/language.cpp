#include "app/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace pickglass {
namespace {

constexpr QLatin1StringView languageKey("language");

/// The first of the user's languages that there is a translation for.
QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const Language& language : languages()) {
            if (QLocale(wanted).language() == QLocale(language.code).language()) {
                return language.code;
            }
        }
    }
    return languages().front().code;
}

} // namespace

std::vector<Language> languages() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
}

QString chosenLanguage() {
    return QSettings().value(languageKey).toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue(languageKey, code);
}

void installLanguage() {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString code = chosenLanguage().isEmpty() ? systemLanguage() : chosenLanguage();
    // In a German sentence, an English 2,000 would be read as two.
    const bool isSystems = chosenLanguage().isEmpty() || QLocale(code).language() == QLocale::system().language();
    QLocale::setDefault(isSystems ? QLocale::system() : QLocale(code == "en" ? "en_GB" : code));
    // English needs a translation too, for its plurals.
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code, ":/translations/pickglass_" + code}) {
        if (auto* translator = new QTranslator(qApp); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace pickglass

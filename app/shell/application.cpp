#include "app/shell/application.h"

#include "engine/core/parallel.h"
#include "engine/core/version.h"
#include "widgets/actions.h"

#include <QApplication>
#include <QSettings>
#include <QThread>
#include <QTranslator>

namespace pickglass {

void setUpApplication() {
    QApplication::setOrganizationName("Pickglass");
    QApplication::setApplicationName("Pickglass");
    QApplication::setApplicationVersion(programVersion());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    limitThreads(QThread::idealThreadCount());
    keepEnterInTextFields();

    // English needs a translation too, for its plurals.
    auto* english = new QTranslator(qApp);
    if (english->load(":/translations/pickglass_en.qm")) {
        QApplication::installTranslator(english);
    }
}

} // namespace pickglass

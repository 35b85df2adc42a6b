#include "app/shell/application.h"

#include "app/shell/language.h"
#include "engine/core/large_pages.h"
#include "engine/core/parallel.h"
#include "engine/core/version.h"
#include "widgets/actions.h"

#include <QApplication>
#include <QSettings>
#include <QThread>

namespace pickglass {

void setUpApplication() {
    QApplication::setOrganizationName("Pickglass");
    QApplication::setApplicationName("Pickglass");
    QApplication::setApplicationVersion(programVersion());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    limitThreads(QThread::idealThreadCount());
    useLargePages();
    keepEnterForControls();
    installLanguage();
}

} // namespace pickglass

#include "app/shell/application.h"

#include <gmock/gmock.h>

#include <QApplication>

int main(int argc, char* argv[]) {
    if (qEnvironmentVariableIsEmpty("PICKGLASS_TEST_ON_SCREEN")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    qputenv("LANGUAGE", "en");
    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    pickglass::setUpApplication();
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    return RUN_ALL_TESTS();
}

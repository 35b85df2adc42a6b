#include "app/shell/application.h"
#include "app/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

int main(int argc, char* argv[]) {
    using pickglass::MainWindow;
    const QApplication application(argc, argv);
    pickglass::setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("A workbench for textile laboratories."));
    parser.addPositionalArgument("paths", MainWindow::tr("A project to open, or photographs to import."), "[paths...]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    MainWindow window;
    QObject::connect(&window, &MainWindow::restartWanted, [](const QStringList& paths) {
        QProcess::startDetached(QApplication::applicationFilePath(), paths);
    });
    window.show();
    window.openPaths(parser.positionalArguments());
    return QApplication::exec();
}

#include "app/shell/application.h"
#include "app/shell/language.h"
#include "app/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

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

    for (std::optional<QStringList> paths = parser.positionalArguments(); paths; pickglass::installLanguage()) {
        MainWindow window;
        QObject::connect(&window, &MainWindow::restartWanted, [&paths](const QStringList& open) { paths = open; });
        window.show();
        window.openPaths(*std::exchange(paths, std::nullopt));
        QApplication::exec();
    }
}

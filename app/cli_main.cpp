#include "app/cli/program.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    return pickglass::cli::runProgram(QCoreApplication::arguments());
}

#include "app/shell/application.h"

#include <benchmark/benchmark.h>

#include <QApplication>

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    pickglass::setUpApplication();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}

#include "tests/bench/timed_window.h"

#include "engine/io/files.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTabWidget>
#include <QThread>

namespace pickglass::bench {
namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void turnEventLoop() {
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

TimedWindow::TimedWindow(benchmark::State& state) : state_(state) {
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch_.path());
    QSettings().setValue("switches/analyseOnImport", false);
    window_ = std::make_unique<MainWindow>();
    window_->resize(1920, 1080);
    window_->show();
    turnEventLoop();
}

QString TimedWindow::write(const QString& name, const QByteArray& content) const {
    io::writeFile(path(name), content); // Synced, so that the disk is idle when the timing starts.
    return path(name);
}

void TimedWindow::open(const QString& analysis) {
    if (!ProjectFolder(path("project")).holdsProject()) {
        Project::create(path("project"));
    }
    window_->openPaths({path("project")});
    showPage(analysis);
    turnEventLoop();
}

void TimedWindow::showPage(const QString& analysis) {
    const QList<AnalysisPage*> pages = window_->findChildren<AnalysisPage*>();
    page_ = *std::ranges::find(pages, analysis, &AnalysisPage::key);
    qobject_cast<QTabWidget*>(page_->parent()->parent())->setCurrentWidget(page_);
}

double TimedWindow::settle() {
    double longest = 0;
    for (int idleTurns = 0; idleTurns < 3;) { // A result is painted a turn or two after it arrives.
        longest = std::max(longest, millisecondsOf(turnEventLoop));
        const bool isBusy =
            workspace().hasRunningJobs() || std::ranges::any_of(window_->findChildren<Preview*>(), &Preview::isBusy);
        idleTurns = isBusy ? 0 : idleTurns + 1;
        QThread::msleep(isBusy ? 2 : 0);
    }
    return longest;
}

void TimedWindow::time(const std::string& name, const std::function<void()>& act) {
    double stall = 0;
    const double whole = millisecondsOf([&] {
        stall = millisecondsOf(act);
        stall = std::max(stall, settle());
    });
    for (const auto& [counter, value] : {std::pair(name + "_ms", whole), std::pair(name + "_stall", stall)}) {
        state_.counters[counter].value = std::max(state_.counters[counter].value, value);
    }
}

} // namespace pickglass::bench

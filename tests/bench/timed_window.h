#pragma once

#include "app/shell/main_window.h"

#include <benchmark/benchmark.h>

#include <QTemporaryDir>

namespace pickglass::bench {

/// The real window at 1080p, with settings and a project of its own. It analyses nothing unasked.
class TimedWindow {
public:
    explicit TimedWindow(benchmark::State& state);

    MainWindow& window() { return *window_; }
    Workspace& workspace() { return *window_->workspace(); }
    [[nodiscard]] QString path(const QString& name) const { return scratch_.filePath(name); }
    /// Returns the file's path.
    [[nodiscard]] QString write(const QString& name, const QByteArray& content) const;

    /// Makes the project if there is none, and opens it at this page.
    void open(const QString& analysis);
    void showPage(const QString& analysis);
    /// That of the page on show goes first.
    template <class Child>
    Child& find(const QString& name = {}) {
        auto* found = page_->findChild<Child*>(name);
        return *(found ? found : window_->findChild<Child*>(name));
    }
    AnalysisPage& page() { return *page_; }

    /// Until no job or preview is at work. Returns the longest turn of the event loop, in milliseconds.
    double settle();
    /// Notes the longest time that `act` took to its finished result, and the longest stall on the way, as counters.
    void time(const std::string& name, const std::function<void()>& act);

private:
    benchmark::State& state_;
    QTemporaryDir scratch_;
    std::unique_ptr<MainWindow> window_;
    AnalysisPage* page_ = nullptr;
};

} // namespace pickglass::bench

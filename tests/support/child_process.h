#pragma once

#include <QProcess>

#include <optional>

namespace pickglass::test {

/// The running test over again in a process of its own, to be killed. There, `argument` has a value.
class ChildProcess {
public:
    explicit ChildProcess(const QString& argument);

    static std::optional<QString> argument();
    /// From the child to its parent.
    static void report(const QString& line);

    [[nodiscard]] bool waitForReport();
    /// Kills it without warning, and returns all that it reported.
    QStringList kill();

private:
    void collect();

    QProcess process_;
    QStringList reports_;
};

} // namespace pickglass::test

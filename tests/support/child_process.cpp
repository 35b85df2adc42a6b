#include "tests/support/child_process.h"

#include <gtest/gtest.h>

#include <QCoreApplication>

#include <iostream>

namespace pickglass::test {
namespace {

constexpr const char* variable = "PICKGLASS_TEST_CHILD";
constexpr QLatin1StringView prefix("report: ");

} // namespace

ChildProcess::ChildProcess(const QString& argument) {
    const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(variable, argument);
    process_.setProcessEnvironment(environment);
    process_.start(QCoreApplication::applicationFilePath(),
                   {QString("--gtest_filter=%1.%2").arg(test.test_suite_name(), test.name())});
}

std::optional<QString> ChildProcess::argument() {
    return qEnvironmentVariableIsSet(variable) ? std::optional(qEnvironmentVariable(variable)) : std::nullopt;
}

void ChildProcess::report(const QString& line) {
    std::cout << (prefix + line + '\n').toStdString() << std::flush;
}

bool ChildProcess::waitForReport() {
    while (reports_.isEmpty() && process_.waitForReadyRead(120'000)) {
        collect();
    }
    return !reports_.isEmpty();
}

QStringList ChildProcess::kill() {
    process_.kill();
    process_.waitForFinished();
    collect();
    return reports_;
}

void ChildProcess::collect() {
    while (process_.canReadLine()) {
        const QString line = QString::fromUtf8(process_.readLine()).trimmed();
        if (line.startsWith(prefix)) {
            reports_ << line.mid(prefix.size());
        } else if (!line.startsWith('[') && !line.startsWith("Note:")) {
            std::cout << "child: " << line.toStdString() << '\n';
        }
    }
}

} // namespace pickglass::test

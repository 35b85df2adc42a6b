#include "app/pages/knitting/patch_results.h"
#include "app/pages/pilling/suggestions.h"
#include "app/shell/backup_menu.h"
#include "app/shell/language.h"
#include "engine/knitting/chart/chart_record.h"
#include "engine/knitting/fabric/chart_generator.h"
#include "engine/knitting/fabric/renderer.h"
#include "tests/support/cli.h"
#include "tests/support/pilled_cloth.h"
#include "tests/support/window_fixture.h"

#include <QDirIterator>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBrowser>

namespace pickglass::test {

using testing::HasSubstr;
using LaboratoryWorkflow = WindowTest;

TEST_F(LaboratoryWorkflow, ResumesABatchFromItsListAndJournal) {
    const QString one = scratch().write("one.png", gingham(synthetic::Flaw::Hole).picture);
    const QString two = scratch().write("t w o.png", gingham(synthetic::Flaw::None).picture);
    const QString list = scratch().write("list.txt", ("\uFEFF" + one + "\r\n\r\n\"" + two + "\"\r\n").toUtf8());
    const auto skipped = [&](const QStringList& flags = {}) {
        const CliResult result = runCli(QStringList{"inspect", "--list", list, "--journal", scratch().path("journal"),
                                                    "--out", scratch().path("out")} +
                                        flags);
        EXPECT_EQ(result.status, 0) << result.errors;
        return std::pair(result.records.at(0)["skipped"].toBool(), result.records.at(1)["skipped"].toBool());
    };
    EXPECT_EQ(skipped(), std::pair(false, false));
    EXPECT_EQ(skipped({"--threads", "1"}), std::pair(true, true));
    scratch().write("t w o.png", gingham(synthetic::Flaw::Knot).picture);
    EXPECT_EQ(skipped(), std::pair(true, false));
    QFile::remove(scratch().path("out/one.mask.png"));
    EXPECT_EQ(skipped(), std::pair(false, true));
    EXPECT_EQ(skipped({"--sensitivity", "20"}), std::pair(false, false));
}

TEST_F(LaboratoryWorkflow, ImportsTheJournalOfAllFourAnalysesOnce) {
    const QString cloth = scratch().write("cloth.png", gingham(synthetic::Flaw::Hole).picture);
    const QString disc = scratch().write("disc.png", discOfGrade(2).picture);
    const QString swatch = scratch().write("swatch.png", renderFabric(knitting::Chart({20, 20}), 8, {}, {}));
    const QStringList journal{"--journal", scratch().path("journal")};
    runCli(QStringList{"inspect", cloth, "--dpi", "300"} + journal);
    runCli(QStringList{"segment", cloth} + journal);
    runCli(QStringList{"chart", swatch} + journal);
    const double score =
        runCli(QStringList{"grade", disc, "--disc", "140"} + journal).records.at(0)["score"].toDouble();
    for (int time = 0; time < 2; ++time) {
        drop({scratch().path("journal")});
        settle();
    }
    const std::vector<Specimen> specimens = project().specimens().all();
    ASSERT_EQ(specimens.size(), 3U) << jobMessages();
    EXPECT_EQ(specimens[0].scale, Scale::fromDpi(300));
    EXPECT_EQ(reviewOf(project(), specimens[0], "defects").openCount(), 1);
    EXPECT_TRUE(reviewOf(project(), specimens[0], "motifs").hasCurrentRun);
    EXPECT_NEAR(pilling::currentSuggestion(project(), specimens[1]).value().estimate.score, score, 0.001);
    const Patch patch = knitting::patchesOf(project(), specimens[2].id).at(0);
    EXPECT_EQ(knitting::chartFromJson(knitting::machineRecordOf(project(), patch)).size(), cv::Size(20, 20));
    EXPECT_EQ(project().runs().all(specimens[1].id, "pilling").size(), 1U);
    EXPECT_EQ(project().runs().all(specimens[2].id, "knitting").size(), 1U);
}

TEST_F(LaboratoryWorkflow, BacksUpTheOpenProjectAndRestoresIt) {
    dropPicture("cloth.png", gingham(synthetic::Flaw::Hole).picture);
    find<BackupMenu>().backUpTo(scratch().path("Monday.zip"));
    ASSERT_TRUE(eventually([&] { return window().workspace() != nullptr; }));
    EXPECT_EQ(takeProblem(), "The backup is saved and checked.");
    find<BackupMenu>().restore(scratch().path("Monday.zip"));
    ASSERT_TRUE(eventually([&] { return project().name() == "Monday"; }));
    settle();
    EXPECT_EQ(reviewOf(project(), *workspace().current(), "defects").openCount(), 1);
}

TEST_F(LaboratoryWorkflow, SpeaksEachLanguageInAWindowThatFitsASmallScreen) {
    for (const auto& [code, file] : {std::pair("de", "&Datei"), {"zh_CN", "文件(&F)"}, {"en", "&File"}}) {
        trigger(QString("language ") + code);
        installLanguage();
        restart();
        EXPECT_EQ(window().menuBar()->actions().constFirst()->text(), file);
        dropPicture("cloth.png", gingham(synthetic::Flaw::Hole).picture);
        EXPECT_LE(window().minimumSizeHint().width(), 1366) << code;
        EXPECT_LE(window().minimumSizeHint().height(), 700) << code;
    }
}

TEST_F(LaboratoryWorkflow, OpensAManualWhoseLinksAllLeadSomewhere) {
    press(Qt::Key_F1);
    EXPECT_THAT(find<QTextBrowser>("manual").toPlainText().toStdString(), HasSubstr("Walk-throughs"));
    int links = 0;
    for (QDirIterator pages(":/docs", {"*.md"}); pages.hasNext();) {
        QFile page(pages.next());
        ASSERT_TRUE(page.open(QIODevice::ReadOnly));
        const QString text = page.readAll();
        for (const QRegularExpressionMatch& link : QRegularExpression(R"(\]\(([^)#:]+)[#)])").globalMatch(text)) {
            EXPECT_TRUE(QFileInfo::exists(":/docs/" + link.captured(1))) << link.captured(1).toStdString();
            ++links;
        }
    }
    EXPECT_GT(links, 20);
}

} // namespace pickglass::test

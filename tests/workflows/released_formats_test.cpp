#include "app/pages/defects/rolls/roll_sheet.h"
#include "app/pages/knitting/patch_results.h"
#include "app/pages/pilling/results/session_outcome.h"
#include "app/pages/pilling/suggestions.h"
#include "engine/defects/record.h"
#include "engine/exports/grader_files.h"
#include "engine/exports/training_files.h"
#include "engine/knitting/chart/chart_record.h"
#include "engine/knitting/chart/editing.h"
#include "engine/knitting/fabric/renderer.h"
#include "engine/knitting/reading/reading.h"
#include "engine/motifs/record.h"
#include "engine/project/review.h"
#include "tests/support/charts.h"
#include "tests/support/pilled_cloth.h"
#include "tests/support/window_fixture.h"

#include <QTableView>

#include <filesystem>

namespace pickglass::test {

/// The projects in tests/fixtures were saved by the release that brought their format. They are never saved again.
class ReleasedFormats : public WindowTest {
protected:
    void openCopyOf(const QString& fixture) {
        std::filesystem::copy(QDir(PICKGLASS_FIXTURES "/" + fixture).filesystemPath(),
                              QDir(scratch().path(fixture)).filesystemPath(), std::filesystem::copy_options::recursive);
        window().openPaths({scratch().path(fixture)});
        settle();
    }
};

TEST_F(ReleasedFormats, FormatOneOpensWhole) {
    openCopyOf("format-1");
    const Specimen& specimen = *workspace().current();
    EXPECT_EQ(workspace().picture().size(), cv::Size(192, 160));
    EXPECT_EQ(project().sampleOf(specimen).value_or(Sample()).customer, "Weave Ltd");
    EXPECT_EQ(cell(find<QTableView>("defects"), 0, 1), "Hole");
    EXPECT_EQ(reviewOf(project(), specimen, defects::analysisKey).confirmation.value_or(Confirmation()).reviewer,
              "Ada");
    EXPECT_EQ(cv::countNonZero(storedTruth(defects::analysisKey)), 800);
    EXPECT_EQ(
        motifs::fromRecord(unpack(project().runs().output(*project().runs().current(specimen.id, motifs::analysisKey))))
            .bands,
        (Bands{0, 1, 2}));
    EXPECT_EQ(project().pins().all().at(0).area, cv::Rect(1, 2, 3, 4));
    // A large hole and a fault of 80 mm, on the one readable frame of 1 m by 1.2 m.
    EXPECT_EQ(defects::RollSheet(project(), project().rolls().all().at(0)).verdict(), "Fail: 500.0 points per 100 m²");
    EXPECT_EQ(project().reports().all().at(0).name, "2027-001-5NKQ");
    EXPECT_TRUE(project().folder().load(project().reports().all().at(0).file).startsWith("%PDF"));
    EXPECT_GE(project().history().changes({}, 100).size(), 25U);
}

TEST_F(ReleasedFormats, FormatTwoOpensWhole) {
    openCopyOf("format-2");
    const SessionSheet sheet(project(), project().sessions().all().at(0).id);
    EXPECT_EQ(pilling::SessionOutcome(project(), sheet).verdict().text, "Fail: pilling grade 2-3 at 500 rubs");
    EXPECT_EQ(sheet.assessments().at(1).amends, 2);
    EXPECT_EQ(sheet.assessments().at(1).reason, "Second look");
    EXPECT_EQ(sheet.results().marks.at(0).blindGrade, 2);
    EXPECT_EQ(sheet.results().missingCount(), 1);
    EXPECT_GT(pilling::correctedField(project(), sheet.photographs().at({500, 1})).value().pills.size(), 5U);
    const Patch patch = project().patches().all().at(0);
    EXPECT_EQ(knitting::chartFromJson(knitting::machineRecordOf(project(), patch)).size(), cv::Size(20, 20));
    EXPECT_EQ(knitting::chartFromJson(knitting::ownChartOf(project(), patch).value().chart), knitting::Chart({20, 20}));
}

TEST_F(ReleasedFormats, GradersOfFormatOneStillGrade) {
    for (const char* name : {"/auto-1.grader", "/dpcann-1.grader"}) {
        const pilling::Grader grader = pilling::readGrader(QString(PICKGLASS_FIXTURES) + name);
        EXPECT_EQ(grader.labels.size(), 6U);
        // It was taught to call unpilled cloth 4.
        EXPECT_NEAR(gradePhotograph(tileOfGrade(5, 50), {Scale::fromDpi(225)}, &grader, pilling::PillSearch::Always, {})
                        .estimate.score,
                    4, 0.3)
            << name;
    }
}

TEST_F(ReleasedFormats, KnittingModelsOfFormatOneStillRead) {
    using namespace knitting;
    Networks networks(readModel(PICKGLASS_FIXTURES "/front-1.pgnet"),
                      readModel(PICKGLASS_FIXTURES "/completion-1.pgnet"));
    const Chart rib = tiled(Chart({20, 20}), {0, 0, 20, 20}, chartOf(LabelSet::Front, {"FK FK FK BK BK"}));
    const Chart read = chartOfSwatch(renderFabric(rib, 8), rib.size(), {}, networks);
    EXPECT_GT(cv::countNonZero(labelsOf(read, LabelSet::Complete) == labelsOf(rib, LabelSet::Complete)), 340);
}

} // namespace pickglass::test

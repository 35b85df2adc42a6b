#include "app/pages/defects/rolls/roll_sheet.h"
#include "engine/defects/record.h"
#include "engine/motifs/record.h"
#include "engine/project/review.h"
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

} // namespace pickglass::test

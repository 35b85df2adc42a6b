#include "app/pages/knitting/model_library.h"
#include "app/pages/pilling/graders/grader_library.h"
#include "engine/io/files.h"
#include "engine/knitting/fabric/renderer.h"
#include "tests/support/pilled_cloth.h"
#include "tests/support/window_fixture.h"

#include <gmock/gmock.h>

namespace pickglass::test {

using testing::AllOf;
using testing::HasSubstr;
using Mishaps = WindowTest;

TEST_F(Mishaps, AVanishedPhotographIsNamedOnEveryPageAndComesBackOnImport) {
    const cv::Mat cloth = gingham(synthetic::Flaw::Hole).picture;
    dropPicture("cloth.png", cloth);
    const QString folder = project().folder().path();
    ASSERT_TRUE(QFile::remove(folder + '/' + workspace().current()->file));
    restart();
    window().openPaths({folder});
    for (const auto& [analysis, advice] :
         {std::pair("motifs", "motifState"), {"pilling", "suggestionDetail"}, {"knitting", "readingOutcome"}}) {
        showPage(analysis);
        trigger("analyseSelected");
        settle();
        EXPECT_THAT(label(advice).toStdString(), AllOf(HasSubstr("cloth: "), HasSubstr("Import"))) << analysis;
    }

    showPage("defects");
    dropPicture("cloth.png", cloth);
    EXPECT_EQ(project().specimens().all().size(), 1U);
    EXPECT_TRUE(areEqual(workspace().picture(), cloth));
    EXPECT_EQ(label("verdict"), "1 defect found");
}

TEST_F(Mishaps, ADamagedModelIsNamedAndTheEarlierReadingStays) {
    dropPicture("swatch.png", renderFabric(knitting::Chart({20, 20}), 8));
    showPage("knitting");
    trigger("analyseSelected");
    settle();
    const auto before = workspace().currentRun("knitting")->id;
    const QByteArray model = encodeModel(knitting::shippedFrontModel());
    find<knitting::ModelLibrary>().use(knitting::Stage::Front, scratch().write("cut.pgnet", model.chopped(100)));
    trigger("analyseSelected");
    settle();
    EXPECT_THAT(label("readingProblem").toStdString(), AllOf(HasSubstr("cut.pgnet"), HasSubstr("damaged")));
    EXPECT_EQ(workspace().currentRun("knitting")->id, before);
}

TEST_F(Mishaps, ADamagedGraderIsNamedAndNoGradeIsSuggested) {
    dropPicture("tile.png", tileOfGrade(3, 1));
    showPage("pilling");
    const QString path = pilling::newGraderPath("ours");
    io::makeFolder(QFileInfo(path).path());
    io::writeFile(path, "half a grader");
    find<pilling::GraderChooser>().choose(path);
    trigger("analyseSelected");
    settle();
    EXPECT_THAT(label("suggestionDetail").toStdString(), HasSubstr("ours.grader"));
    EXPECT_EQ(workspace().currentRun("pilling"), nullptr);
}

} // namespace pickglass::test

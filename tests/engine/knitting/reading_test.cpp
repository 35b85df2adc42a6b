#include "engine/knitting/chart/conversion.h"
#include "engine/knitting/chart/editing.h"
#include "engine/knitting/chart/syntax.h"
#include "engine/knitting/fabric/chart_generator.h"
#include "engine/knitting/fabric/renderer.h"
#include "engine/knitting/reading/reading.h"
#include "engine/knitting/reading/rectification.h"
#include "engine/knitting/reading/stitch_count.h"
#include "engine/knitting/reading/yarns.h"
#include "tests/support/charts.h"
#include "tests/support/helpers.h"

#include <opencv2/imgproc.hpp>

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace pickglass::test {

using namespace knitting;
using testing::HasSubstr;

namespace {

/// Eyelets beside a purl block, so that nothing is symmetric.
Chart samplerChart(cv::Size size) {
    const Chart tile = chartOf(LabelSet::Front, {"FK FK FK FK FK FK FK FK FK FK", "FK FK FK FK FK FK BK BK BK FK",
                                                 "FK FK FK FK FK FK BK BK BK FK", "FK FK VR FK FK FK BK BK BK FK",
                                                 "FK FK FK FK FK FK FK FK FK FK", "FK FK FK FK FK FK FK FK FK FK"});
    return tiled(Chart(size), {{}, size}, tile);
}

double frontAgreement(const Chart& one, const Chart& other) {
    return cv::mean(labelsOf(one, LabelSet::Front) == labelsOf(other, LabelSet::Front))[0] / 255;
}

} // namespace

TEST(Rectification, UndoesAPerspective) {
    const cv::Mat swatch = renderFabric(samplerChart({20, 20}), 16);
    const std::vector<cv::Point2f> from{{-0.5, -0.5}, {319.5, -0.5}, {319.5, 319.5}, {-0.5, 319.5}};
    const std::vector<cv::Point2f> to{{99.5, 59.5}, {519.5, 89.5}, {559.5, 429.5}, {49.5, 469.5}};
    cv::Mat photograph;
    cv::warpPerspective(swatch, photograph, cv::getPerspectiveTransform(from, to), {600, 500}, cv::INTER_CUBIC,
                        cv::BORDER_REPLICATE);
    const cv::Mat again = rectify(photograph, {{{100, 60}, {520, 90}, {560, 430}, {50, 470}}}, {20, 20}, 16);
    EXPECT_LT(cv::norm(again, swatch, cv::NORM_L1) / (3.0 * 320 * 320), 5);
}

TEST(Rectification, RefusesCornersThatWouldMirrorOrFoldTheSwatch) {
    const auto refusal = [](const Corners& corners) { return errorOf([&] { checkCorners(corners, {100, 100}); }); };
    EXPECT_THAT(refusal({{{0, 0}, {0, 90}, {90, 90}, {90, 0}}}), HasSubstr("clockwise"));
    EXPECT_THAT(refusal({{{0, 0}, {90, 0}, {0, 90}, {90, 90}}}), HasSubstr("clockwise"));
    EXPECT_THAT(refusal({{{0, 0}, {190, 0}, {90, 90}, {0, 90}}}), HasSubstr("outside"));
    EXPECT_THAT(refusal({{{0, 0}, {1, 0}, {90, 90}, {0, 90}}}), HasSubstr("too close"));
}

TEST(StitchCount, CountsKnitAndPurlAtAnyScaleAndNothingInNoise) {
    for (const cv::Size grid : {cv::Size(20, 20), {33, 45}, {14, 24}}) {
        for (const Chart& chart : {samplerChart(grid), seenFromBehind(samplerChart(grid))}) {
            cv::Mat picture;
            cv::resize(renderFabric(chart, 16), picture, {}, 0.9, 0.7, cv::INTER_AREA);
            const cv::Size counted = countStitches(picture).value_or(cv::Size());
            EXPECT_NEAR(counted.width, grid.width, 1);
            EXPECT_NEAR(counted.height, grid.height, 1);
        }
    }
    EXPECT_FALSE(countStitches(noisePicture({300, 300}, CV_8UC3)));
}

TEST(Yarns, FindsOneToFourAndEachStitchsOwn) {
    const std::vector<cv::Vec3b> colours{{200, 40, 40}, {230, 220, 200}, {40, 60, 170}, {40, 150, 60}};
    for (int count = 1; count <= mostYarns; ++count) {
        Chart chart({24, 20});
        chart.yarnColours = colours;
        for (int index = 0; index < 24 * 20; ++index) {
            chart.stitches()[index].yarn = index % 24 * count / 24;
        }
        const Yarns yarns = findYarns(renderFabric(chart, 8), cv::Mat1b::zeros(chart.size()));
        ASSERT_EQ(std::ssize(yarns.colours), count);
        for (int x = 0; x < chart.columns(); ++x) {
            const cv::Vec3d found = cv::normalize(cv::Vec3d(yarns.colours[yarns.ofStitch(10, x)]));
            EXPECT_GT(found.dot(cv::normalize(cv::Vec3d(colours[chart[{x, 10}].yarn]))), 0.98) << count << ' ' << x;
        }
    }
}

TEST(Yarns, TheShadeInARibIsNoSecondYarn) {
    const Chart rib = tiled(Chart({20, 20}), {0, 0, 20, 20}, chartOf(LabelSet::Front, {"FK FK FK BK BK"}));
    EXPECT_EQ(findYarns(renderFabric(rib, 8), cv::Mat1b::zeros(rib.size())).colours.size(), 1U);
}

TEST(Reading, ReadsARenderingOfSeveralTilesWhateverItsColourAndDepth) {
    Networks networks;
    Chart truth = samplerChart({71, 25});
    truth.yarnColours = {{60, 110, 200}};
    const cv::Mat picture = renderFabric(truth, 11);
    cv::Mat deepGrey;
    cv::cvtColor(picture, deepGrey, cv::COLOR_RGB2GRAY);
    deepGrey.convertTo(deepGrey, CV_16U, 100);
    for (const cv::Mat& swatch : {picture, deepGrey}) {
        const Chart chart = chartOfSwatch(swatch, truth.size(), {}, networks);
        EXPECT_GT(frontAgreement(chart, truth), 0.95); // All knit would score 0.83.
        EXPECT_EQ(chart.yarnType, YarnType::Single);
        EXPECT_THAT(doubtsAbout(chart, swatch.size()), testing::IsEmpty());
    }
}

TEST(Reading, GivesAValidChartEvenOfNoiseAndRefusesABlank) {
    Networks networks;
    for (int seed = 1; seed <= 5; ++seed) {
        const cv::Mat noise = noisePicture({90, 70}, CV_8UC3, seed);
        EXPECT_TRUE(faultsOf(chartOfSwatch(noise, {11, 9}, {KnownYarns::Single}, networks)).empty());
    }
    const cv::Mat1b blank(160, 160, 90);
    EXPECT_THAT(errorOf([&] { chartOfSwatch(blank, {20, 20}, {}, networks); }), HasSubstr("blank"));
    EXPECT_THAT(errorOf([&] { chartOfSwatch(blank, {100, 20}, {}, networks); }), HasSubstr("too few"));
}

TEST(Reading, CompletesAPersonsChartByItsYarnType) {
    Networks networks;
    const QStringList front{"FK FK FK FK", "FK FK FK FK", "FK VR FK FK", "FK FK FK FK"};
    Chart chart = chartOf(LabelSet::Front, front);
    setCompleteLabels(chart, cv::Mat1b::zeros(chart.size()));
    EXPECT_EQ(namesOf(completeChart(chart, networks), LabelSet::Complete),
              QStringList({"FK FK FK FK", "FK T(F) FK FK", "FK E,V(R) V,FK FK", "FK FK FK FK"}));
    chart.yarnType = YarnType::Multiple;
    const Chart several = completeChart(chart, networks);
    EXPECT_EQ(namesOf(several, LabelSet::Complete).at(2), "FK,MAK VR,FKMAK FK,MAK FK,MAK");
    EXPECT_EQ(namesOf(several, LabelSet::Front), front);
}

TEST(Reading, SaysSoWhileTheHelperIsMissingOrDiesAndThenRecovers) {
    const Scratch scratch;
    const QString program = scratch.path("helper.exe");
    Networks networks(shippedFrontModel(), shippedCompletionModel(), program);
    const auto complete = [&] { return completeChart(Chart({4, 4}), networks); };
    EXPECT_THAT(errorOf(complete), HasSubstr("missing"));

    const auto install = [&](const QString& name) {
        QFile::remove(program);
        const QDir programs(QCoreApplication::applicationDirPath());
        return QFile::copy(programs.filePath(programs.entryList({name, name + ".exe"}).value(0)), program);
    };
    ASSERT_TRUE(install("pickglass-cli")); // Without a command it ends at once.
    EXPECT_THAT(errorOf(complete), HasSubstr("stopped unexpectedly"));
    ASSERT_TRUE(install("pickglass-networks"));
    EXPECT_EQ(complete(), Chart({4, 4}));
}

} // namespace pickglass::test

#include "engine/core/cube_colour.h"
#include "engine/io/cube_reader.h"
#include "engine/io/cube_writer.h"
#include "engine/io/files.h"
#include "engine/synthetic/silk.h"
#include "tests/support/captures.h"

#include <QDir>

namespace pickglass::test {
namespace {

Cube open(const QString& path, const io::CubeAdjustments& adjustments = {}) {
    return io::readCube(io::findCapture(path), adjustments);
}

double largestGap(const Cube& one, const Cube& other) {
    double gap = 0;
    for (int band = 0; band < one.bandCount(); ++band) {
        gap =
            std::max(gap, cv::norm(one.upright(one.planes[band]), other.upright(other.planes.at(band)), cv::NORM_INF));
    }
    return gap;
}

Cube smallSilk() {
    return weaveSilk(synthetic::SilkRecipe{.size = {150, 140}, .bands = 8}).cube;
}

std::vector<cv::Mat1w> flatCounts(int count, int lines = 20) {
    return {cv::Mat1w(lines, 20, count), cv::Mat1w(lines, 20, count)};
}

} // namespace

TEST(CubeReader, CorrectsAnIqCaptureAndStandsItUpright) {
    const Scratch scratch;
    const Cube silk = smallSilk();
    const QString folder = writeIqCapture(scratch, "renamed & 织锦", silk);
    for (const QString& path : {folder, folder + "/capture/7.hdr", folder + "/capture/7.raw"}) {
        const Cube cube = open(path);
        EXPECT_LT(largestGap(cube, silk), 3e-4);
        EXPECT_EQ(cube.correction, Correction::References);
    }
    const io::CapturesAndRest found = io::separateCaptures({scratch.path()}, {folder + "/7.png"});
    EXPECT_EQ(found.captures.size(), 1);
    EXPECT_TRUE(found.pictures.isEmpty());
    EXPECT_EQ(QDir(folder + "/capture").entryList(QDir::Files).size(), 6);
}

TEST(CubeReader, FindsTheSpectrumOfAnUprightPixelAtEveryTurn) {
    const Scratch scratch;
    const QString folder = writeIqCapture(scratch, "a", smallSilk());
    for (int turns = 0; turns < 4; ++turns) {
        const Cube cube = open(folder, {turns});
        EXPECT_FLOAT_EQ(static_cast<float>(cube.spectrum({17, 101, 1, 1})[5]),
                        cube.upright(cube.planes[5]).at<float>(101, 17));
    }
}

TEST(CubeReader, ReadsBackWhatItWritesAndNeverCorrectsTwice) {
    const Scratch scratch;
    const QString folder = writeIqCapture(scratch, "a", smallSilk());
    const Cube cube = open(folder);
    io::writeCube(folder + "/capture/REFLECTANCE_7", cube, cube.usableBands());
    const Cube again = open(folder + "/capture/REFLECTANCE_7.dat");
    EXPECT_EQ(largestGap(cube, again), 0);
    EXPECT_EQ(again.wavelengths, cube.wavelengths);
    EXPECT_FALSE(io::readFile(folder + "/capture/REFLECTANCE_7.hdr", 1).contains("48.1"));
}

TEST(CubeReader, FlagsSaturatedPixelsAndThoseWhoseWhiteIsDark) {
    const Scratch scratch;
    std::vector<cv::Mat1w> raw = flatCounts(600);
    std::vector<cv::Mat1w> white = flatCounts(1100, 1);
    raw[1](2, 3) = 4095;
    white[0](7) = white[1](7) = 90;
    writeCounts(scratch, "white_reference", white);
    writeCounts(scratch, "darkReference", flatCounts(100, 5));
    const Cube cube = open(writeCounts(scratch, "white_silk", raw));
    EXPECT_FLOAT_EQ(cube.planes[0](0, 0), 0.495F);
    EXPECT_EQ(cube.states(2, 3), static_cast<int>(PixelState::Saturated));
    EXPECT_EQ(cube.states(11, 7), static_cast<int>(PixelState::Invalid));
    EXPECT_EQ(cv::countNonZero(cube.states), 21);
    EXPECT_NEAR(cube.spectrum({0, 0, 20, 20})[1], 0.495, 1e-6);
}

TEST(CubeReader, CorrectsByAPanelInTheScene) {
    const Scratch scratch;
    std::vector<cv::Mat1w> raw = flatCounts(500);
    raw[0](cv::Rect(0, 0, 5, 5)) = 1000;
    raw[1](cv::Rect(0, 0, 5, 5)) = 2000;
    const QString header = writeCounts(scratch, "a", raw);
    EXPECT_EQ(open(header).correction, Correction::None);
    const Cube cube = open(header, {.panel = cv::Rect(0, 0, 5, 5)});
    EXPECT_THAT(cube.spectrum({9, 9, 1, 1}), testing::Pointwise(testing::DoubleNear(1e-6), {0.495, 0.2475}));
}

TEST(CubeReader, AppliesWhatGdalOnlyReports) {
    const Scratch scratch;
    const Cube cube = open(writeCounts(scratch, "a", flatCounts(2500),
                                       "  Reflectance Scale Factor = 10000\nbbl = {0, 1}\nwavelength = {0.4, 0.5}\n"));
    EXPECT_FLOAT_EQ(cube.planes[1](0, 0), 0.25F);
    EXPECT_EQ(cube.usableBands(), Bands{1});
    EXPECT_THAT(cube.wavelengths, testing::ElementsAre(400, 500));
}

TEST(CubeReader, NamesWhatIsWrong) {
    const Scratch scratch;
    const auto complaintWith = [&](const QString& moreHeader) {
        return errorOf([&] { open(writeCounts(scratch, "a", flatCounts(9), moreHeader)); });
    };
    EXPECT_THAT(complaintWith("lines = 21"), testing::HasSubstr("cut short"));
    EXPECT_THAT(complaintWith("lines = 900000000"), testing::HasSubstr("the limit"));
    EXPECT_THAT(complaintWith("interleave ="), testing::HasSubstr("interleave"));
    EXPECT_THAT(complaintWith("data type = 6"), testing::HasSubstr("data type 6"));
    EXPECT_THAT(complaintWith("wavelength = {1, 2, 3}"), testing::HasSubstr("3 entries"));
    writeCounts(scratch, "DARKREF_a", {cv::Mat1w(1, 30, 1), cv::Mat1w(1, 30, 1)});
    EXPECT_THAT(complaintWith({}), testing::HasSubstr("30 samples"));
}

TEST(TrueColour, ShowsAFlatSpectrumAsGreyAndARedOneAsRed) {
    Cube cube{.states = cv::Mat1b::zeros(1, 2)};
    for (int nm = 400; nm <= 1000; nm += 5) {
        cube.wavelengths.push_back(nm);
        cube.planes.emplace_back(cv::Mat(cv::Matx12f(0.2159F, nm > 600 ? 0.8F : 0.02F)));
    }
    const cv::Mat3b picture = trueColour(cube);
    EXPECT_EQ(picture(0), cv::Vec3b(128, 128, 128));
    EXPECT_GT(picture(1)[0], 3 * std::max(picture(1)[1], picture(1)[2]));
}

} // namespace pickglass::test

#include "engine/core/mask_tiles.h"
#include "engine/io/coco_writer.h"
#include "engine/io/mask_pairing.h"
#include "engine/io/mask_reader.h"
#include "engine/io/picture_writer.h"
#include "tests/support/helpers.h"

#include <opencv2/imgproc.hpp>

#include <QJsonObject>

namespace pickglass::test {
namespace {

cv::Mat1b twoClasses() {
    cv::Mat1b mask = cv::Mat1b::zeros(48, 64);
    mask(cv::Rect(8, 8, 16, 16)) = 1;
    mask(cv::Rect(40, 24, 24, 24)) = 3;
    return mask;
}

cv::Mat painted(const cv::Mat1b& mask, int type, const cv::Scalar& ground, const cv::Scalar& paint) {
    cv::Mat picture(mask.size(), type, ground);
    return picture.setTo(paint, mask);
}

} // namespace

TEST(MaskReader, GivesOneMaskForEveryWayOfSavingIt) {
    const cv::Mat1b marked = cv::min(twoClasses(), 1);
    const std::map<std::string, QByteArray> forms{
        {"0/1", io::encodePng(marked)},
        {"0/255", io::encodePng(marked * 255)},
        {"16 bits", io::encodePng(painted(marked, CV_16UC1, 0, 65535))},
        {"JPEG", io::encodeJpeg(marked * 255)},
        {"RGB", io::encodePng(painted(marked, CV_8UC3, 0, cv::Scalar::all(255)))},
        {"dark red", io::encodePng(painted(marked, CV_8UC3, 0, {128, 0, 0}))},
        {"red on white", io::encodePng(painted(marked, CV_8UC3, cv::Scalar::all(255), {255, 0, 0}))},
        {"black on transparency", io::encodePng(painted(marked, CV_8UC4, {255, 255, 255, 0}, {0, 0, 0, 100}))},
        {"opaque RGBA", io::encodePng(painted(marked, CV_8UC4, {0, 0, 0, 255}, cv::Scalar::all(255)))},
        {"white first", io::encodePalettePng(cv::Mat1b(1 - marked), {{255, 255, 255}, {0, 0, 0}})},
        {"palette", io::encodePalettePng(marked, {{255, 255, 255}, {0, 0, 60}})}};
    for (const auto& [form, file] : forms) {
        EXPECT_TRUE(areEqual(io::decodeMask(file), marked)) << form;
    }
}

TEST(MaskReader, KeepsClassNumbers) {
    EXPECT_TRUE(areEqual(io::decodeMask(io::encodePng(twoClasses())), twoClasses()));
    EXPECT_TRUE(
        areEqual(io::decodeMask(io::encodePalettePng(twoClasses(), {{0, 0, 0}, {9, 0, 0}, {0, 9, 0}, {0, 0, 9}})),
                 twoClasses()));
}

TEST(MaskReader, DropsNoFaintClass) {
    for (const auto& [type, low, high] : {std::tuple(CV_8UC1, 20, 100), {CV_8UC1, 1, 255}, {CV_16UC1, 1, 1000}}) {
        cv::Mat greys = painted(twoClasses(), type, 0, low).setTo(high, twoClasses() == 3);
        EXPECT_TRUE(areEqual(io::decodeMask(io::encodePng(greys)), cv::min(twoClasses(), 2))) << low << ' ' << high;
    }
}

TEST(MaskReader, RefusesBlackOnWhite) {
    cv::Mat1b inverted(48, 64, 255);
    inverted(cv::Rect(3, 3, 9, 9)) = 0;
    EXPECT_THAT(errorOf([&] { io::decodeMask(io::encodePng(inverted)); }), testing::HasSubstr("may be inverted"));
}

TEST(MaskReader, RefusesAnotherSizeAndAPhotograph) {
    const Scratch scratch;
    const std::string message = errorOf([&] { io::readMasks({scratch.write("m.png", twoClasses())}, {640, 480}); });
    EXPECT_THAT(message, testing::HasSubstr("m.png: The mask is 64 × 48 pixels, but its photograph is 640 × 480."));
    EXPECT_THAT(errorOf([] { io::decodeMask(io::encodePng(gingham(synthetic::Flaw::None).picture)); }),
                testing::HasSubstr("not a mask"));
}

TEST(MaskPairing, KnowsTheUsualLayouts) {
    const io::LabelledSet set = io::pairMasks("/set", {"/set/Images/A.JPG", "/set/Masks/a.png", "/set/b.tif",
                                                       "/set/b_mask1.png", "/set/b_mask2.png", "/set/test/cut/0.png",
                                                       "/set/test/hole/0.png", "/set/ground_truth/hole/0_mask.png",
                                                       "/set/masks/gone.png", "/set/c.jpg", "/set/c.mask.png"});
    std::map<QString, QStringList> masks;
    for (const io::LabelledPicture& entry : set.pictures) {
        masks[entry.picture.mid(5)] = entry.masks;
    }
    const std::map<QString, QStringList> expected{{"Images/A.JPG", {"/set/Masks/a.png"}},
                                                  {"b.tif", {"/set/b_mask1.png", "/set/b_mask2.png"}},
                                                  {"test/cut/0.png", {}},
                                                  {"test/hole/0.png", {"/set/ground_truth/hole/0_mask.png"}},
                                                  {"c.jpg", {"/set/c.mask.png"}}};
    EXPECT_EQ(masks, expected);
    EXPECT_EQ(set.strayMasks, QStringList{"/set/masks/gone.png"});
}

TEST(MaskPairing, TakesFaceMasksForCloth) {
    EXPECT_EQ(io::pairMasks("/in", {"/in/masks/blue.jpg", "/in/face_mask.jpg", "/in/twill.jpg"}).pictures.size(), 3U);
}

TEST(Coco, RunLengthsDecodeToTheMask) {
    for (int seed = 1; seed <= 10; ++seed) {
        const cv::Mat1b mask = noisePicture({13, 9}, CV_8UC1, seed) / 150;
        cv::Mat1b byColumns = cv::Mat1b::zeros(mask.cols, mask.rows);
        for (const auto& entry : io::cocoAnnotations(mask)) {
            const QJsonObject annotation = entry.toObject();
            int at = 0;
            for (bool isMarked = false; const auto& length : annotation["segmentation"]["counts"].toArray()) {
                if (isMarked) {
                    std::fill_n(byColumns[0] + at, length.toInt(), annotation["category_id"].toInt());
                }
                at += length.toInt();
                isMarked = !isMarked;
            }
            EXPECT_EQ(at, 13 * 9);
        }
        EXPECT_TRUE(areEqual(byColumns.t(), mask));
    }
}

TEST(MaskTiles, AChangeLeadsThereAndBack) {
    cv::RNG random(7);
    const auto scribble = [&] {
        cv::Mat1b mask = cv::Mat1b::zeros(600, 700);
        cv::circle(mask, {random.uniform(0, 700), random.uniform(0, 600)}, random.uniform(1, 300),
                   random.uniform(1, 256), cv::FILLED);
        return mask;
    };
    for (int round = 0; round < 10; ++round) {
        const cv::Mat1b from = scribble();
        const cv::Mat1b to = scribble();
        const MaskChange change = changeBetween(packMask(from), packMask(to));
        cv::Mat1b mask = unpackMask(packMask(from), from.size());
        for (const auto& [tiles, expected] : {std::pair(change.after, to), std::pair(change.before, from)}) {
            std::ranges::for_each(tiles, [&](const MaskTile& tile) { unpackTile(tile, mask); });
            EXPECT_TRUE(areEqual(mask, expected));
        }
    }
}

} // namespace pickglass::test

#include "engine/pilling/training/grader_format.h"
#include "engine/pilling/training/splits.h"
#include "engine/pilling/training/training.h"
#include "tests/support/helpers.h"
#include "tests/support/pilled_cloth.h"

#include <gmock/gmock.h>

#include <QCryptographicHash>

#include <set>

namespace pickglass::pilling {

using namespace test;
using testing::HasSubstr;

namespace {

const Setting ofTile{Scale::fromDpi(225)};

/// Twelve tiles of three fabrics, which the lab grades `harsher` than they were drawn.
Grader trainedOnTiles(const TrainingOptions& options, double harsher = 0) {
    std::vector<Label> labels;
    for (int index = 0; index < 12; ++index) {
        labels.push_back(
            {QString::number(index), index % 2 == 0 ? 2 - harsher : 5 - harsher, {}, QString::number(index % 3)});
    }
    return trainGrader(labels,
                       [&](int index, const auto& digest) {
                           digest(Shot{tileOfGrade(labels[index].grade + harsher, index + 1), ofTile});
                       },
                       options, {});
}

Grading gradedBy(const Grader& grader, const cv::Mat& tile) {
    return gradePhotograph(tile, ofTile, &grader, PillSearch::IfGraderNeedsIt, {});
}

} // namespace

TEST(Splits, HoldOutEachGroupWholeAndOnce) {
    QStringList groups;
    for (int index = 0; index < 100; ++index) {
        groups << QString::number(index * 7 % 23);
    }
    std::multiset<int> heldOut;
    for (const Split& split : splitsByGroup(groups)) {
        heldOut.insert(split.heldOut.begin(), split.heldOut.end());
        for (const int index : split.heldOut) {
            EXPECT_TRUE(
                std::ranges::none_of(split.training, [&](int other) { return groups[other] == groups[index]; }));
        }
    }
    EXPECT_EQ(heldOut.size(), 100U);
    EXPECT_EQ(std::set(heldOut.begin(), heldOut.end()).size(), 100U);
    EXPECT_TRUE(splitsByGroup({"a", "a"}).empty());
}

TEST(Splits, OfThePaperTakeAFifthOfEachGrade) {
    std::vector<double> given(10, 2);
    given.resize(30, 4);
    const std::vector<Split> splits = randomSplits(given, 1);
    ASSERT_EQ(splits.size(), 10U);
    EXPECT_NE(splits[0].heldOut, splits[1].heldOut);
    for (const Split& split : splits) {
        EXPECT_EQ(split.training.size(), 24U);
        EXPECT_EQ(std::ranges::count_if(split.heldOut, [](int index) { return index < 10; }), 2);
    }
}

TEST(Training, LearnsThatALabGradesMoreHarshly) {
    const Grader grader = trainedOnTiles({}, 1);
    ASSERT_EQ(grader.validations.size(), 2U);
    EXPECT_EQ(grader.validations[0].heldOut, HeldOut::Fabrics);
    EXPECT_EQ(grader.validations[0].agreement.count(), 12);
    EXPECT_LE(grader.validations[0].agreement.meanError(), 0.3);
    EXPECT_NEAR(gradedBy(grader, tileOfGrade(5, 99)).estimate.score, 4, 0.3);
    EXPECT_FALSE(gradedBy(grader, tileOfGrade(5, 99)).wasTrainedOn);
    EXPECT_TRUE(gradedBy(grader, tileOfGrade(5, 2)).wasTrainedOn);
}

TEST(Training, ValidationShowsWhenOnlyTheFabricWasLearnt) {
    // Unpilled cloths of three weaves, each with a grade of its own.
    std::vector<Label> labels;
    for (int index = 0; index < 15; ++index) {
        labels.push_back({QString::number(index),
                          1.0 + 2 * (index % 3),
                          {},
                          QString(index < 6 ? "Weave %1" : "weave-%1.").arg(index % 3)});
    }
    const auto look = [](int index, const auto& digest) {
        digest(Shot{synthetic::plainCloth({96, 96}, Scale{6.0 + 3 * (index % 3)}, blueDye, index + 1), ofTile});
    };
    const Grader grader = trainGrader(labels, look, {Method::Dpcann, ValidationPlan::Both}, {});
    EXPECT_EQ(grader.validations.back().agreement.shareExact(), 1);
    EXPECT_EQ(grader.validations.front().agreement.shareWithinHalf(), 0);
    EXPECT_GT(grader.deviation(), 1.5);
}

TEST(GraderFile, KeepsEveryKindOfGrader) {
    const cv::Mat tile = tileOfGrade(2, 77);
    using enum ClassifierKind;
    for (const auto& [method, kind] :
         {std::pair(Method::Automatic, LinearSvm), {Method::Dpcann, RbfSvm}, {Method::Dpcann, Fusion}}) {
        const Grader grader = trainedOnTiles({.method = method, .classifier = {kind}});
        const QByteArray file = encodeGrader(grader);
        const Grader restored = decodeGrader(file, "wool");
        EXPECT_EQ(encodeGrader(restored), file);
        EXPECT_EQ(gradedBy(restored, tile).estimate.score, gradedBy(grader, tile).estimate.score);
        EXPECT_NEAR(gradedBy(restored, tile).estimate.score, 2, 0.6);
        EXPECT_TRUE(gradedBy(restored, tile).grader.startsWith("wool ("));
    }
}

TEST(GraderFile, IsRefusedWhenDamagedForeignOrNewer) {
    const QByteArray file = encodeGrader(trainedOnTiles({Method::Dpcann}));
    QByteArray flipped = file;
    flipped[file.size() / 2] = static_cast<char>(~file[file.size() / 2]);
    EXPECT_THAT(errorOf([&] { decodeGrader(flipped, {}); }), HasSubstr("damaged"));
    EXPECT_THAT(errorOf([&] { decodeGrader(file.left(900), {}); }), HasSubstr("damaged"));
    EXPECT_THAT(errorOf([&] { decodeGrader("file,grade\n", {}); }), HasSubstr("no pilling grader"));
    const QByteArray future("\x02\0\0\0", 4);
    EXPECT_THAT(errorOf([&] {
                    decodeGrader("Pickglass grader\n" + QCryptographicHash::hash(future, QCryptographicHash::Sha256) +
                                     future,
                                 {});
                }),
                HasSubstr("newer Pickglass"));
}

} // namespace pickglass::pilling

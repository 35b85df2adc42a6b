#include "engine/evaluation/label_scores.h"

#include <gtest/gtest.h>

namespace pickglass::test {

TEST(LabelConfusion, GivesTheFiguresWorkedOutByHand) {
    evaluation::LabelConfusion confusion(4);
    EXPECT_FALSE(confusion.macroF1());
    confusion.add(cv::Mat1b({1, 8}, {0, 0, 0, 0, 3, 1, 0, 1}), cv::Mat1b({1, 8}, {0, 0, 0, 0, 0, 1, 1, 2}));
    EXPECT_EQ(confusion.count(2, 1), 1);
    EXPECT_EQ(confusion.of(0), (evaluation::Confusion{4, 1, 1, 2}));
    EXPECT_DOUBLE_EQ(*confusion.accuracy(), 5.0 / 8);
    EXPECT_DOUBLE_EQ(*confusion.foregroundAccuracy(), 1.0 / 3);
    EXPECT_DOUBLE_EQ(*confusion.macroF1(), (0.8 + 0.5 + 0) / 3);
    EXPECT_DOUBLE_EQ(*confusion.weightedF1(), (5 * 0.8 + 2 * 0.5) / 8);
}

} // namespace pickglass::test

#include "engine/defects/record.h"
#include "tests/support/helpers.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::test {

using namespace defects;

TEST(Defects, AreMeasuredExactly) {
    cv::Mat1b mask = cv::Mat1b::zeros(100, 200);
    mask(cv::Rect(20, 30, 60, 4)) = 255;
    cv::Mat1f scores = cv::Mat1f::zeros(50, 100);
    scores(16, 20) = 2.5F;
    const std::vector<Defect> found = measureDefects(mask, scores);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].bounds, cv::Rect(20, 30, 60, 4));
    EXPECT_EQ(found[0].centre, cv::Point2d(50, 32));
    EXPECT_EQ(found[0].area, 240);
    EXPECT_NEAR(found[0].length, 60, 1e-3);
    EXPECT_NEAR(found[0].width, 4, 1e-3);
    EXPECT_EQ(found[0].strength, 2.5);
}

TEST(Defects, AreClassedByShape) {
    const auto shapeOf = [](const std::function<void(cv::Mat1b&)>& draw) {
        cv::Mat1b mask = cv::Mat1b::zeros(120, 120);
        draw(mask);
        return measureDefects(mask, {}).at(0).shape;
    };
    EXPECT_EQ(shapeOf([](cv::Mat1b& mask) { cv::circle(mask, {60, 60}, 9, 255, cv::FILLED); }), Shape::Spot);
    EXPECT_EQ(shapeOf([](cv::Mat1b& mask) { mask(cv::Rect(10, 10, 70, 28)) = 255; }), Shape::Patch);
    EXPECT_EQ(shapeOf([](cv::Mat1b& mask) { cv::line(mask, {50, 5}, {56, 110}, 255, 3); }), Shape::VerticalLine);
    EXPECT_EQ(shapeOf([](cv::Mat1b& mask) { cv::line(mask, {5, 50}, {110, 44}, 255, 3); }), Shape::HorizontalLine);
    EXPECT_EQ(shapeOf([](cv::Mat1b& mask) { cv::line(mask, {5, 5}, {100, 110}, 255, 3); }), Shape::SlantedLine);
}

TEST(Defects, SurviveTheStoredRecord) {
    const Inspection inspection = inspect(gingham(synthetic::Flaw::ThickBar).picture, {}, {});
    const Inspection restored = fromRecord(toRecord(inspection));
    ASSERT_FALSE(inspection.defects.empty());
    EXPECT_EQ(restored.defects, inspection.defects);
    EXPECT_EQ(restored.repeat, inspection.repeat);
    EXPECT_TRUE(areEqual(restored.heat, inspection.heat));
}

} // namespace pickglass::test

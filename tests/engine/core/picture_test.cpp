#include "engine/core/picture.h"
#include "engine/core/resampling.h"
#include "tests/support/helpers.h"

namespace pickglass::test {
namespace {

cv::Mat1f ramp(cv::Size size, float left, float right) {
    cv::Mat1f plane(size);
    for (int x = 0; x < size.width; ++x) {
        plane.col(x) = std::lerp(left, right, (static_cast<float>(x) + 0.5F) / static_cast<float>(size.width));
    }
    return plane;
}

} // namespace

TEST(FlatField, EvensOutTheLightThatTheCardShows) {
    const cv::Mat1b card(ramp({400, 300}, 120, 240));
    const cv::Mat even = applyFlatField(cv::Mat1b(ramp({400, 300}, 60, 120)), measureFlatField(card));
    EXPECT_LE(cv::norm(even, cv::Mat1b(300, 400, 90), cv::NORM_INF), 2);
}

TEST(FlatField, RefusesAPictureThatIsNoBlankCard) {
    EXPECT_THAT(errorOf([] {
                    measureFlatField(cv::Mat1b(ramp({400, 300}, 0, 240)));
                }),
                testing::HasSubstr("blank card"));
}

TEST(Resampling, KeepsARampInPlaceAtAnySize) {
    for (const cv::Size size : {cv::Size(51, 7), cv::Size(37, 90), cv::Size(333, 20)}) {
        const cv::Rect inner(3, 0, size.width - 6, size.height);
        EXPECT_LT(cv::norm(resampled(ramp({101, 40}, 0, 1), size)(inner), ramp(size, 0, 1)(inner), cv::NORM_INF), 2e-3)
            << size;
    }
}

TEST(Resampling, GivesTheSameInBandsAsWhole) {
    const cv::Mat1f plane(noisePicture({60, 45}, CV_8U));
    EXPECT_TRUE(areEqual(resampledRows(plane, {130, 99}, {20, 41}), resampled(plane, {130, 99}).rowRange(20, 41)));
}

} // namespace pickglass::test

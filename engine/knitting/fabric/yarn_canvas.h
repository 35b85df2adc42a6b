#pragma once

#include "engine/knitting/fabric/look.h"

#include <opencv2/core/mat.hpp>

#include <span>
#include <vector>

namespace pickglass::knitting {

/// Draws yarn as round strands that hide each other, and then lights them. Places are in wales; z is the height.
class YarnCanvas {
public:
    YarnCanvas(cv::Size pixels, cv::Point2f topLeft, float pixelsPerWale, const Look& look);

    /// A smooth strand through all the points but the first and the last, which give its direction at the ends.
    /// `twist` is how far along the yarn it starts.
    void stroke(std::span<const cv::Point3f> points, const cv::Vec3f& colour, float twist);

    /// 8-bit RGB.
    [[nodiscard]] cv::Mat3b photograph(cv::RNG& random) const;

private:
    /// A straight piece of a strand, in pixels.
    struct Piece {
        cv::Point3f start;
        cv::Point2f direction;
        float twist = 0;
        float glint = 0;
        cv::Vec3f colour;
    };

    void drawPiece(cv::Point3f from, cv::Point3f to, const cv::Vec3f& colour, float twist);
    [[nodiscard]] cv::Vec3f litYarn(cv::Point pixel, float shade, float grain) const;

    Look look_;
    cv::Point3f origin_;
    float scale_;
    float radius_;
    cv::Vec3f halfway_; ///< Between the lamp and the camera.
    cv::Mat1f heights_;
    cv::Mat1f thickness_; ///< The volume of yarn whose middle lies in each pixel, as layers.
    cv::Mat1i pieceAt_;
    std::vector<Piece> pieces_;
};

} // namespace pickglass::knitting

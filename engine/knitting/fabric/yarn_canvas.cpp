#include "engine/knitting/fabric/yarn_canvas.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace pickglass::knitting {
namespace {

constexpr float floorHeight = -3;
constexpr int noPiece = -1;

/// The Catmull-Rom spline from `p[1]` to `p[2]`.
cv::Point3f splineAt(std::span<const cv::Point3f> p, float t) {
    return p[1] +
           0.5F * t *
               (p[2] - p[0] + t * (2 * p[0] - 5 * p[1] + 4 * p[2] - p[3] + t * (3 * (p[1] - p[2]) + p[3] - p[0])));
}

/// From -1 to 1 and back in each unit.
float zigzag(float phase) {
    return 4 * std::abs(phase - static_cast<float>(cvRound(phase))) - 1;
}

/// From -1 to 1, without pattern.
float scatter(std::uint32_t number) {
    number *= 0x9E3779B1;
    number = (number ^ (number >> 15U)) * 0x85EBCA6B;
    return static_cast<float>(number >> 16U) / 32768 - 1;
}

cv::Mat1f softened(const cv::Mat1f& plane, float sigma) {
    cv::Mat1f soft;
    const int side = 2 * cvCeil(2 * sigma) + 1;
    cv::GaussianBlur(plane, soft, {side, side}, sigma);
    return soft;
}

} // namespace

YarnCanvas::YarnCanvas(cv::Size pixels, cv::Point2f topLeft, float pixelsPerWale, const Look& look)
    : look_(look), origin_(topLeft.x + 0.5F / pixelsPerWale, topLeft.y + 0.5F / pixelsPerWale, 0),
      scale_(pixelsPerWale), radius_(look.yarn.radius * pixelsPerWale),
      halfway_(cv::normalize(look.lighting.direction + cv::Vec3f(0, 0, 1))),
      heights_(pixels, floorHeight * pixelsPerWale), thickness_(pixels, 0), pieceAt_(pixels, noPiece) {}

void YarnCanvas::stroke(std::span<const cv::Point3f> points, const cv::Vec3f& colour, float twist) {
    constexpr float piecePixels = 5;
    for (std::size_t first = 0; first + 3 < points.size(); ++first) {
        const auto around = points.subspan(first, 4);
        const auto length = static_cast<float>(cv::norm(around[2] - around[1]));
        const int count = std::max(1, cvCeil(length * scale_ / piecePixels));
        cv::Point3f from = around[1];
        for (int piece = 1; piece <= count; ++piece) {
            const cv::Point3f to = splineAt(around, static_cast<float>(piece) / static_cast<float>(count));
            drawPiece((from - origin_) * scale_, (to - origin_) * scale_, colour, twist * scale_);
            twist += length / static_cast<float>(count);
            from = to;
        }
    }
}

void YarnCanvas::drawPiece(cv::Point3f from, cv::Point3f to, const cv::Vec3f& colour, float twist) {
    const int left = std::max(0, cvCeil(std::min(from.x, to.x) - radius_));
    const int right = std::min(heights_.cols - 1, cvFloor(std::max(from.x, to.x) + radius_));
    const int top = std::max(0, cvCeil(std::min(from.y, to.y) - radius_));
    const int bottom = std::min(heights_.rows - 1, cvFloor(std::max(from.y, to.y) + radius_));
    if (left > right || top > bottom) {
        return;
    }
    const cv::Point3f span = to - from;
    const float flatSquare = span.x * span.x + span.y * span.y + 1e-6F;
    // Fibres shine where they lie square to the halfway direction.
    const float slant = span.dot(halfway_);
    const float square = 1 - slant * slant / (flatSquare + span.z * span.z);
    const float fourth = square * square * square * square;
    const int index = static_cast<int>(pieces_.size());
    pieces_.push_back({from, cv::Point2f(span.x, span.y) / std::sqrt(flatSquare), twist, fourth * fourth, colour});
    for (const float t : {0.25F, 0.75F}) {
        const cv::Point pixel(cvRound(from.x + t * span.x), cvRound(from.y + t * span.y));
        if (cv::Rect({}, thickness_.size()).contains(pixel)) {
            thickness_(pixel) += radius_ * std::sqrt(flatSquare + span.z * span.z);
        }
    }
    const float radiusSquare = radius_ * radius_;
    const float perSquare = 1 / flatSquare;
    for (int y = top; y <= bottom; ++y) {
        float* heights = heights_[y];
        int* pieces = pieceAt_[y];
        const float dy = static_cast<float>(y) - from.y;
        for (int x = left; x <= right; ++x) {
            const float dx = static_cast<float>(x) - from.x;
            const float t = std::min(1.0F, std::max(0.0F, (dx * span.x + dy * span.y) * perSquare));
            const float inside =
                radiusSquare - (dx - t * span.x) * (dx - t * span.x) - (dy - t * span.y) * (dy - t * span.y);
            const float height = from.z + t * span.z + std::sqrt(std::max(inside, 0.0F));
            const bool shows = std::min(inside, height - heights[x]) > 0;
            heights[x] = shows ? height : heights[x];
            pieces[x] = shows ? index : pieces[x];
        }
    }
}

cv::Vec3f YarnCanvas::litYarn(cv::Point pixel, float shade, float grain) const {
    const Piece& piece = pieces_[pieceAt_(pixel)];
    const cv::Point2f offset = cv::Point2f(pixel) - cv::Point2f(piece.start.x, piece.start.y);
    const cv::Point2f sideways(-piece.direction.y, piece.direction.x);
    const float across = std::clamp(offset.dot(sideways) / radius_, -1.0F, 1.0F);
    const cv::Vec3f normal(across * sideways.x, across * sideways.y, std::sqrt(1 - across * across));
    const float ply =
        zigzag((piece.twist + offset.dot(piece.direction)) / (look_.yarn.plyPitch * scale_) + 0.35F * across);
    const float direct = std::max(0.0F, normal.dot(look_.lighting.direction));
    const float fibre = scatter(8 * (pieceAt_(pixel) / 2) + cvRound(1.5F * across + 2));
    const float upright = piece.direction.y * piece.direction.y - 0.6F;
    const float light = shade * (1 + look_.lighting.directShare * (1.2F * direct - 1)) *
                        (1 + look_.yarn.plyContrast * ply + look_.yarn.streaks * fibre +
                         look_.lighting.sidelight * upright + 0.25F * look_.yarn.fuzz * grain);
    const float shine = look_.yarn.sheen * piece.glint * direct * direct * shade * shade *
                        (0.7F + 0.15F * ply + 0.3F * fibre + look_.lighting.sidelight * upright);
    return piece.colour * (light + 0.5F * shine) + cv::Vec3f::all(0.5F * shine);
}

cv::Mat3b YarnCanvas::photograph(cv::RNG& random) const {
    const Lighting& lighting = look_.lighting;
    const cv::Mat1f surface = cv::max(heights_, -0.45F * scale_) / scale_;
    const cv::Mat1f surroundings = softened(surface, 0.4F * scale_);
    cv::Mat1f covered;
    cv::Mat(pieceAt_ != noPiece).convertTo(covered, CV_32F, 1.0 / 255);
    const cv::Mat1f nearYarn = softened(covered, 0.14F * scale_);
    const cv::Mat1f layers = softened(thickness_, 0.15F * scale_);
    const cv::Point towardsLamp = cv::Point2f(lighting.direction[0], lighting.direction[1]) * (0.5F * scale_);
    cv::Mat1f grain(heights_.size());
    random.fill(grain, cv::RNG::UNIFORM, -1, 1);

    cv::Mat3b picture(heights_.size());
    cv::Vec3f nearestColour = pieces_.empty() ? lighting.backdrop : pieces_.front().colour;
    for (int y = 0; y < picture.rows; ++y) {
        const float* lampSide = surface[std::clamp(y + towardsLamp.y, 0, picture.rows - 1)];
        for (int x = 0; x < picture.cols; ++x) {
            const float sunk = std::max(-0.05F, surroundings(y, x) - surface(y, x) + 0.08F);
            const float blocked =
                std::clamp(lampSide[std::clamp(x + towardsLamp.x, 0, picture.cols - 1)] - surface(y, x), 0.0F, 0.6F);
            const float opacity = 1 + look_.yarn.translucency * (1.45F * layers(y, x) / (1 + layers(y, x)) - 1);
            const float shade = opacity / (1 + 2 * lighting.occlusion * sunk + 2 * lighting.castShadow * blocked);
            if (pieceAt_(y, x) != noPiece) {
                nearestColour = pieces_[pieceAt_(y, x)].colour;
                picture(y, x) = litYarn({x, y}, shade, grain(y, x)) * 255;
            } else { // Stray fibres veil the narrow gaps.
                const float veil = std::min(1.0F, look_.yarn.fuzz * nearYarn(y, x) * (1.6F + grain(y, x)));
                const float lit = 1 - lighting.backdropShadow * std::min(1.0F, 2 * sunk);
                picture(y, x) = (lighting.backdrop * (lit * (1 - veil)) + nearestColour * (shade * veil)) * 255;
            }
        }
    }
    return picture;
}

} // namespace pickglass::knitting

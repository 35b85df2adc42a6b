#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

#include <QString>

#include <optional>
#include <vector>

namespace pickglass {

/// Band numbers, counted from 0 and rising.
using Bands = std::vector<int>;

/// Why a pixel is left out of the statistics.
enum class PixelState : uchar { Sound, Saturated, Invalid, Panel };

enum class Correction {
    None,       ///< Counts, scaled so that the brightest are near 1.
    References, ///< By the white and dark captures.
    Panel,      ///< By a white panel in the scene.
    ByMaker,    ///< The file holds reflectance already.
};

/// Reflectance in many bands. The planes lie as the camera stored them, since most work on them is blind to that.
struct Cube {
    std::vector<cv::Mat1f> planes;   ///< Each continuous, and every value finite.
    cv::Mat1b states;                ///< A PixelState for each pixel of a plane.
    int quarterTurns = 0;            ///< Clockwise, to stand a plane upright.
    std::vector<double> wavelengths; ///< In nm; none if they are not known.
    Bands badBands;                  ///< By the header's word, or for being invalid in much of the picture.
    Bands defaultBands;              ///< Red, green and blue, or none.
    Correction correction = Correction::ByMaker;
    QString digest; ///< Of the values in its files.

    [[nodiscard]] int bandCount() const { return static_cast<int>(planes.size()); }
    [[nodiscard]] cv::Size size() const;
    [[nodiscard]] cv::Mat upright(const cv::Mat& plane) const;
    /// Where an area of the upright picture lies in the planes.
    [[nodiscard]] cv::Rect stored(cv::Rect area) const;
    /// The mean over the sound pixels of an area of the upright picture, or over all of it if none is sound.
    [[nodiscard]] std::vector<double> spectrum(cv::Rect area) const;
    /// Those that are neither bad nor `excluded`.
    [[nodiscard]] Bands usableBands(const Bands& excluded = {}) const;
};

/// Three bands of linear light, or one for a grey picture.
Cube cubeOfPhotograph(const cv::Mat& picture);

/// Takes an area of the upright picture as 99 % white, in place of any other white.
void correctByPanel(Cube& cube, cv::Rect panel, const Progress& progress = {});

/// As people write them, counted from 1: "1-8, 190-204".
QString bandsText(const Bands& bands);
/// Throws an Error.
Bands bandsFromText(const QString& text);

} // namespace pickglass

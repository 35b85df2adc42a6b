#pragma once

#include "engine/motifs/automatic/layers.h"

namespace pickglass::motifs {

/// Masks of what is known before the search.
struct Knowledge {
    cv::Mat1b counted;
    cv::Mat1b edges;
    cv::Mat1b motif; ///< By a person's strokes.
    cv::Mat1b ground;
};

/// How far each pixel's spectrum is from the ground cloth round it, in units of that cloth's own variation.
struct Departure {
    cv::Mat1f sharp;  ///< Proportional to the share of the pixel that a motif covers.
    cv::Mat1f smooth; ///< With the noise averaged down.
    float usual = 0;  ///< Of `smooth` on the ground.
    float spread = 0;
    cv::Mat1b likeStrokes; ///< Nearer to a colour under the motif strokes than to the ground.
    cv::Mat1b otherGround; ///< Of a colour under the ground strokes that is not the ground's own.
};

/// The ground is the commonest colour. `logs` are logarithms of reflectance, in which shading is a single direction.
Departure departureFromGround(const Layers& logs, const Knowledge& known, const Progress& progress);

/// What departs by more than `strictness` times the usual threshold, cut where a pixel is half covered.
cv::Mat1b motifsByColour(const Departure& departure, double strictness);

} // namespace pickglass::motifs

#pragma once

#include "engine/core/scale.h"
#include "engine/motifs/segmentation.h"

namespace pickglass::motifs {

/// The picture as RGBA. Alpha is over half exactly on the mask, with a soft rim one pixel wide. The rim takes its
/// colour from within the motif, so that no ground shows round it on another background, and nothing is left of the
/// rest.
cv::Mat cutOut(const cv::Mat& picture, const cv::Mat1b& mask);

/// One motif, with a small margin.
cv::Mat cutOut(const cv::Mat& picture, const Motif& motif);

/// An SVG path for each motif, with its openings. With a scale, the drawing is at true size.
QByteArray outlinesAsSvg(const std::vector<Motif>& motifs, cv::Size size, const std::optional<Scale>& scale);

} // namespace pickglass::motifs

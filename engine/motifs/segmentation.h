#pragma once

#include "engine/core/pieces.h"
#include "engine/motifs/bands/nsga2.h"

#include <map>

namespace pickglass::motifs {

/// The values of a mask of strokes.
enum class Stroke : uchar { None, Motif, Ground };

/// Areas and masks are of the upright picture.
struct Request {
    SegmentationOptions options;
    std::optional<cv::Rect> region;
    Bands excluded;
    Bands chosen;      ///< In place of the front's best set.
    cv::Mat1b strokes; ///< May be empty.
};

struct Motif : Piece {
    bool isPartial = false; ///< The frame cuts it off.
};

enum class Stage { Smoothed, Gradient, Thinned, Edges, Dilated, Departure, Sheen, Unfiltered };
QString stageLabel(Stage stage);

/// What later steps were made from, so that a changed request redoes only what it must.
struct Workings;

struct Segmentation {
    cv::Size size;
    std::vector<Candidate> front;
    Bands bands;
    std::vector<Motif> motifs; ///< From the top down. They do not touch one another.
    std::vector<int> areas;    ///< Of every piece, before the small ones were dropped.
    std::shared_ptr<const Workings> workings;
};

/// `earlier` must be of the same cube.
Segmentation segment(const Cube& cube, const Request& request, const Progress& progress = {},
                     const std::shared_ptr<const Workings>& earlier = {}, const FrontWatcher& watch = {});

std::vector<Stage> stagesOf(const Workings& workings);
/// Upright, and of 8 bits.
cv::Mat stagePicture(const Cube& cube, const Workings& workings, Stage stage);

/// With `kept` empty, the whole ones are.
bool isKept(const std::vector<Motif>& motifs, const std::vector<bool>& kept, size_t index);
/// Of the motifs that are kept.
cv::Mat1b maskOf(const std::vector<Motif>& motifs, cv::Size size, const std::vector<bool>& kept = {});

/// What to tell the user if little or nothing is kept.
QString emptinessWarning(const std::vector<Motif>& motifs, const std::vector<bool>& kept = {});

} // namespace pickglass::motifs

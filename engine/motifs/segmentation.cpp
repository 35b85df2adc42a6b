#include "engine/motifs/segmentation.h"

#include "engine/core/cube_colour.h"
#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/motifs/automatic/motif_finder.h"
#include "engine/motifs/bands/band_selection.h"
#include "engine/motifs/edges.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::motifs {

/// Its pictures lie as the cube's planes do.
struct Workings {
    Request request;
    cv::Mat1b inScene; ///< Where a motif can be.
    cv::Mat1b counted;
    BandStatistics statistics;
    EdgeScatter scatter;
    std::vector<Candidate> front;
    Bands bands;
    EdgeStages edges;
    std::optional<Evidence> evidence;
    cv::Mat1b unfiltered;
};

namespace {

/// What is hidden and goes unrecorded with the automatic method must have no effect on it.
SegmentationOptions effective(SegmentationOptions options) {
    if (options.method == Method::Automatic) {
        options.search = {.bandCount = options.search.bandCount};
        options.edges = {};
    }
    return options;
}

void measure(const Cube& cube, Workings& work, const Progress& progress) {
    const cv::Rect area = cube.stored(work.request.region.value_or(cv::Rect({}, cube.size())));
    work.inScene = cv::Mat1b(cv::Mat1b::zeros(cube.states.size()));
    if (!area.empty()) {
        work.inScene(area).setTo(255, cube.states(area) <= static_cast<int>(PixelState::Saturated));
    }
    work.counted = cv::Mat1b(work.inScene & (cube.states == 0));
    const Bands usable = cube.usableBands(work.request.excluded);
    if (usable.empty() || cv::countNonZero(work.counted) < 64) {
        throw Error(usable.empty() ? Text::tr("Every band is excluded.")
                                   : Text::tr("There are too few sound pixels to work on."));
    }
    work.statistics = measureBands(cube, usable, work.counted, progress.part(0.7));
    work.scatter = measureEdgeScatter(cube, work.statistics, work.counted, progress.part(0.3));
}

Knowledge knowledgeOf(const Cube& cube, const Workings& work) {

    const cv::Mat strokes = work.request.strokes.empty() ? cv::Mat(cv::Mat1b::zeros(work.counted.size()))
                                                         : turnedClockwise(work.request.strokes, 4 - cube.quarterTurns);
    return {work.counted, work.edges.edges, strokes == static_cast<int>(Stroke::Motif),
            strokes == static_cast<int>(Stroke::Ground)};
}

bool areSame(const cv::Mat1b& one, const cv::Mat1b& other) {
    return one.size() == other.size() && (one.empty() || cv::norm(one, other, cv::NORM_INF) == 0);
}

/// The paper sizes and frames the outlines, and what they enclose follows them.
void collectMotifs(const Cube& cube, const Workings& work, Segmentation& result) {
    const cv::Mat1b inScene = cube.upright(work.inScene);
    const cv::Rect scene = cv::boundingRect(inScene);
    const auto isCutOff = [&](cv::Rect box) {
        return box.x <= scene.x || box.y <= scene.y || box.br().x >= scene.br().x || box.br().y >= scene.br().y;
    };
    const bool fills = work.request.options.method == Method::Eomobs;
    std::array<cv::Mat1b, 2> outlines{cv::Mat1b::zeros(result.size), cv::Mat1b::zeros(result.size)};
    for (const Piece& piece : piecesOf(cube.upright(work.unfiltered))) {
        if (result.areas.emplace_back(cv::countNonZero(piece.pixels)) < work.request.options.smallestArea) {
            continue;
        }
        if (fills) {
            outlines.at(isCutOff(piece.bounds) ? 1 : 0)(piece.bounds) |= piece.pixels;
        } else {
            result.motifs.push_back({piece, isCutOff(piece.bounds)});
        }
    }
    if (fills) {
        const cv::Mat1b whole(withHolesFilled(outlines[0]) & inScene);
        cv::Mat1b clearance;
        cv::dilate(whole, clearance, cv::Mat());
        for (const Piece& piece : piecesOf(whole | (withHolesFilled(outlines[1]) & inScene & ~clearance))) {
            result.motifs.push_back({piece, cv::countNonZero(piece.pixels & whole(piece.bounds)) == 0});
        }
    }
}

} // namespace

Segmentation segment(const Cube& cube, const Request& request, const Progress& progress,
                     const std::shared_ptr<const Workings>& earlier, const FrontWatcher& watch) {
    const auto work = std::make_shared<Workings>(earlier ? *earlier : Workings());
    const Request before = std::exchange(work->request, request);
    const SegmentationOptions& options = work->request.options = effective(request.options);

    const bool isRemeasured = !earlier || request.region != before.region || request.excluded != before.excluded;
    if (isRemeasured) {
        measure(cube, *work, progress.part(0.4));
    }
    if (isRemeasured || options.search != before.options.search) {
        work->front = selectBands(work->statistics, work->scatter, options.search, progress.part(0.1), watch);
    }
    const Bands bands =
        request.chosen.empty() ? std::ranges::max(work->front, {}, &Candidate::fisherScore).bands : request.chosen;
    if (!std::ranges::includes(work->statistics.bands, bands)) {
        throw Error(Text::tr("The bands %1 are not all among the usable ones, which are %2.")
                        .arg(bandsText(bands), bandsText(work->statistics.bands)));
    }
    if (std::exchange(work->bands, bands) != bands || isRemeasured || options.edges != before.options.edges) {
        std::vector<cv::Mat1f> planes;
        std::ranges::transform(bands, std::back_inserter(planes), [&](int band) { return cube.planes[band]; });
        work->edges = detectEdges(planes, work->counted, options.edges, progress.part(0.15));
        work->evidence.reset();
    }
    if (!areSame(request.strokes, before.strokes)) {
        work->evidence.reset();
    }
    cv::Mat1b marked;
    if (options.method == Method::Eomobs) {
        cv::dilate(work->edges.edges, marked, cv::Mat());
    } else {
        const Knowledge known = knowledgeOf(cube, *work);
        if (!work->evidence) {
            work->evidence = weighEvidence(cube, work->statistics.bands, bands, known, progress.part(0.35));
        }
        marked = drawMotifs(*work->evidence, known, options.sensitivity);
    }
    work->unfiltered = cv::Mat1b(marked & work->inScene);

    Segmentation result{.size = cube.size(), .front = work->front, .bands = bands, .workings = work};
    collectMotifs(cube, *work, result);
    return result;
}

QString stageLabel(Stage stage) {
    return QStringList{Text::tr("Smoothed bands"),   Text::tr("Gradient"),
                       Text::tr("Thinned gradient"), Text::tr("Edges"),
                       Text::tr("Dilated edges"),    Text::tr("Distance from the ground"),
                       Text::tr("Sheen and weave"),  Text::tr("Before the size filter")}
        .at(static_cast<int>(stage));
}

std::vector<Stage> stagesOf(const Workings& workings) {
    using enum Stage;
    if (workings.request.options.method == Method::Eomobs) {
        return {Smoothed, Gradient, Thinned, Edges, Dilated};
    }
    return workings.evidence->sheen.empty()
               ? std::vector{Smoothed, Gradient, Thinned, Edges, Departure, Unfiltered}
               : std::vector{Smoothed, Gradient, Thinned, Edges, Departure, Sheen, Unfiltered};
}

cv::Mat stagePicture(const Cube& cube, const Workings& workings, Stage stage) {
    const std::vector<cv::Mat1b>& smoothed = workings.edges.smoothed;
    cv::Mat picture;
    switch (stage) {
    case Stage::Smoothed:
        cv::merge(std::vector<cv::Mat>{smoothed.back(), smoothed[smoothed.size() / 2], smoothed.front()}, picture);
        break;
    case Stage::Gradient:
    case Stage::Thinned:
        picture = stretched(stage == Stage::Gradient ? workings.edges.gradient : workings.edges.thinned);
        break;
    case Stage::Edges:
        picture = workings.edges.edges;
        break;
    case Stage::Departure:
        cv::log(workings.evidence->departure.smooth + 1, picture);
        picture = stretched(picture);
        break;
    case Stage::Sheen:
        workings.evidence->sheen.convertTo(picture, CV_8U, 255);
        break;
    case Stage::Dilated:
    case Stage::Unfiltered:
        picture = workings.unfiltered;
        break;
    }
    return cube.upright(picture);
}

bool isKept(const std::vector<Motif>& motifs, const std::vector<bool>& kept, size_t index) {
    return kept.empty() ? !motifs[index].isPartial : static_cast<bool>(kept[index]);
}

cv::Mat1b maskOf(const std::vector<Motif>& motifs, cv::Size size, const std::vector<bool>& kept) {
    cv::Mat1b mask = cv::Mat1b::zeros(size);
    for (size_t index = 0; index < motifs.size(); ++index) {
        if (isKept(motifs, kept, index)) {
            mask(motifs[index].bounds) |= motifs[index].pixels;
        }
    }
    return mask;
}

QString emptinessWarning(const std::vector<Motif>& motifs, const std::vector<bool>& kept) {
    double keptArea = 0;
    double leftOutArea = 0;
    for (size_t index = 0; index < motifs.size(); ++index) {
        const int area = cv::countNonZero(motifs[index].pixels);
        keptArea += isKept(motifs, kept, index) ? area : 0;
        leftOutArea += !isKept(motifs, kept, index) && motifs[index].isPartial ? area : 0;
    }
    if (motifs.empty()) {
        return Text::tr("No motif was found.");
    }
    return leftOutArea > 4 * keptArea ? Text::tr("The scene's mask is nearly empty: most of what was found is cut off "
                                                 "by the frame, and joins the mask only if you keep it.")
                                      : QString();
}

} // namespace pickglass::motifs

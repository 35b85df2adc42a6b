#include "engine/motifs/automatic/motif_finder.h"

#include "engine/core/parallel.h"
#include "engine/core/picture.h"
#include "engine/core/pieces.h"
#include "engine/core/resampling.h"
#include "engine/core/tiles.h"
#include "engine/motifs/automatic/sheen.h"

#include <opencv2/imgproc.hpp>

#include <map>

namespace pickglass::motifs {
namespace {

/// A larger picture is searched at this size, at which its weave is again a fine grain.
constexpr int largestWorkingSide = 1280;

/// About a dozen runs of neighbouring bands, none of which lies nearest to two selected bands.
std::vector<Bands> groupBands(const Bands& usable, const Bands& selected) {
    const size_t longest = (usable.size() + 9) / 10;
    std::map<int, Bands> byNearest;
    for (const int band : usable) {
        byNearest[*std::ranges::min_element(selected, {}, [band](int other) { return std::abs(other - band); })]
            .push_back(band);
    }
    std::vector<Bands> groups;
    for (const auto& [nearest, bands] : byNearest) {
        const auto parts = static_cast<std::ptrdiff_t>((bands.size() + longest - 1) / longest);
        for (std::ptrdiff_t part = 0; part < parts; ++part) {
            groups.emplace_back(bands.begin() + std::ssize(bands) * part / parts,
                                bands.begin() + std::ssize(bands) * (part + 1) / parts);
        }
    }
    return groups;
}

cv::Mat1f logOf(const cv::Mat1f& reflectance) {
    constexpr double darkest = 0.005; // Below it there is only noise.
    cv::Mat1f logarithm;
    cv::log(cv::max(reflectance, 0) + darkest, logarithm);
    return logarithm;
}

cv::Mat1f meanOf(const Layers& layers, const Progress& progress) {
    const auto count = static_cast<int>(layers.size());
    return mixed(layers, cv::Mat1f(1, count, 1.0F / static_cast<float>(count)), progress).front();
}

cv::Mat1b shrunkMask(const cv::Mat1b& mask) {
    return shrinkToFit(mask, largestWorkingSide) > 0;
}

/// Parts each sizeable motif from a cut-off neighbour that it only just touches, so that it can count as whole.
void freeFromCutOffNeighbours(cv::Mat1b& motifs, cv::Rect scene) {
    constexpr int neckRadius = 5;
    constexpr int bodyRadius = 15;
    const auto reachesFrame = [inner = grown(scene, -1)](cv::Rect box) { return (box & inner) != box; };
    cv::Mat1f depth;
    cv::distanceTransform(motifs, depth, cv::DIST_L2, 3);
    cv::Mat1b bodies = cv::Mat1b::zeros(motifs.size());
    for (const Piece& piece : piecesOf(depth > neckRadius)) {
        if (!reachesFrame(grown(piece.bounds, neckRadius + 1)) &&
            cv::norm(depth(piece.bounds), cv::NORM_INF, piece.pixels) >= bodyRadius) {
            bodies(piece.bounds) |= piece.pixels;
        }
    }
    bodies = grownBy(bodies, neckRadius + 2);
    const cv::Mat1b seam = grownBy(bodies, 2);
    for (const Piece& rest : piecesOf(motifs & ~bodies)) {
        if (reachesFrame(rest.bounds)) {
            motifs(rest.bounds).setTo(0, rest.pixels & seam(rest.bounds));
        }
    }
}

} // namespace

Evidence weighEvidence(const Cube& cube, const Bands& usable, const Bands& selected, const Knowledge& known,
                       const Progress& progress) {
    const std::vector<Bands> groups = groupBands(usable, selected);
    Layers means(groups.size());
    parallelFor(static_cast<int>(groups.size()), progress.part(0.1), [&](int index) {
        Layers planes;
        std::ranges::transform(groups[index], std::back_inserter(planes), [&](int band) { return cube.planes[band]; });
        means[index] = shrinkToFit(meanOf(planes, progress), largestWorkingSide);
    });
    const Knowledge small{shrunkMask(known.counted), shrunkMask(known.edges), shrunkMask(known.motif),
                          shrunkMask(known.ground)};
    const Layers logs = eachOf(means, progress, [](const cv::Mat1f& mean) { return logOf(blurred(mean, 0.7)); });
    Evidence evidence{departureFromGround(logs, small, progress.part(0.6))};

    Departure unaided = evidence.departure;
    unaided.likeStrokes = cv::Mat1b(cv::Mat1b::zeros(small.counted.size()));
    const cv::Mat1b byColour = withoutSpecks(cv::Mat1b(motifsByColour(unaided, 1) & small.counted), 100);
    const bool missesStrokes = 2 * cv::countNonZero(small.motif & ~byColour) > cv::countNonZero(small.motif);
    const cv::Mat1f brightness = logOf(meanOf(means, progress));
    if (missesStrokes || cv::countNonZero(byColour) < cv::countNonZero(small.counted) / 40) {
        Knowledge rest = small;
        rest.counted = cv::Mat1b(small.counted & ~grownBy(byColour, 2));
        evidence.sheen = motifsBySheen(brightness, logs, rest, progress.part(0.3));
        if (!evidence.sheen.empty()) {
            evidence.sheen.setTo(0, ~rest.counted & ~grownBy((evidence.sheen > 0.5) & rest.counted, 3));
            evidence.departure = unaided; // Colour alone would follow such strokes into the ground.
        }
    }
    return evidence;
}

cv::Mat1b drawMotifs(const Evidence& evidence, const Knowledge& known, int sensitivity) {
    cv::Mat1b motifs = motifsByColour(evidence.departure, std::pow(3, (50 - sensitivity) / 50.0));
    if (!evidence.sheen.empty()) {
        motifs |= blurred(evidence.sheen, 1) > 0.9 - 0.008 * sensitivity;
    }
    const cv::Rect scene = cv::boundingRect(shrunkMask(known.counted));
    freeFromCutOffNeighbours(motifs, scene);
    if (motifs.size() != known.counted.size()) {
        cv::GaussianBlur(motifs, motifs, {}, 0.6);
        cv::resize(motifs, motifs, known.counted.size(), 0, 0, cv::INTER_CUBIC);
    }
    return ((motifs > 127) | known.motif) & ~known.ground;
}

} // namespace pickglass::motifs

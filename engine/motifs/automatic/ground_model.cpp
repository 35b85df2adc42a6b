#include "engine/motifs/automatic/ground_model.h"

#include "engine/core/pieces.h"
#include "engine/core/resampling.h"
#include "engine/core/statistics.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::motifs {
namespace {

constexpr double groundSigma = 12;
constexpr double leastNoise = 0.003;

/// Takes this share of the brightness out of a spectrum's logarithms.
cv::Mat1f dimming(int count, float share) {
    return cv::Mat1f(cv::Mat1f::eye(count, count) - cv::Mat1f(count, count, share / static_cast<float>(count)));
}

cv::Mat1f colourGap(const Layers& logs, const cv::Mat& colour, float dimmed, const Progress& progress) {
    const cv::Mat1f weights = dimming(colour.cols, dimmed);
    const cv::Mat1f origin(cv::Mat1f(colour) * weights);
    Layers gaps = mixed(logs, weights, progress);
    for (int index = 0; index < colour.cols; ++index) {
        gaps[index] -= origin(index);
    }
    return lengthOf(gaps);
}

/// What is no further from the ground's colour than a stain could take it.
cv::Mat1b nearColourOf(const Layers& logs, const cv::Mat1b& ground, const Progress& progress) {
    constexpr double deepestStain = 0.2; // In the logarithm of each band.
    return colourGap(logs, spreadOf(samplesOf(logs, ground)).mean, 1, progress) < deepestStain * std::sqrt(logs.size());
}

/// The quarter of the picture whose colours lie closest together, with brightness all but ignored.
cv::Mat1b commonestColour(const Layers& logs, const cv::Mat1b& counted, const Progress& progress) {
    constexpr float dimmed = 0.85F;
    const auto count = static_cast<int>(logs.size());
    const cv::Mat1f spectra = samplesOf(logs, counted);
    const cv::Mat1f samples(spectra * dimming(count, dimmed));
    std::pair<float, int> tightest(std::numeric_limits<float>::max(), 0);
    for (int centre = 0; centre < samples.rows; centre += 1 + samples.rows / 150) {
        std::vector<float> distances;
        for (int other = 0; other < samples.rows; other += 1 + samples.rows / 1500) {
            distances.push_back(cv::normL2Sqr<float, float>(samples[centre], samples[other], count));
        }
        tightest = std::min(tightest, {quantile(distances, 0.25), centre});
    }
    return (colourGap(logs, spectra.row(tightest.second), dimmed, progress) <= std::sqrt(tightest.first) + 1e-4) &
           counted;
}

cv::Mat1f whiteningFor(const cv::Mat1d& covariance) {
    cv::Mat1d values;
    cv::Mat1d vectors;
    cv::eigen(covariance, values, vectors);
    for (int row = 0; row < vectors.rows; ++row) {
        vectors.row(row) /= std::sqrt(std::max(values(row), 0.0) + leastNoise * leastNoise);
    }
    return cv::Mat1f(cv::Mat(vectors));
}

Layers slopesOf(const Layers& layers, int across, const Progress& progress) {
    return eachOf(layers, progress, [across](const cv::Mat1f& layer) {
        cv::Mat1f slope;
        cv::Sobel(layer, slope, CV_32F, across, 1 - across, 1, 0.5);
        return slope;
    });
}

cv::Mat1f steepnessOf(const Layers& layers, const Progress& progress) {
    return lengthOf({lengthOf(slopesOf(layers, 0, progress)), lengthOf(slopesOf(layers, 1, progress))});
}

/// The covariance of what changes gradually, away from every sharp edge: stains, fading and light. Forgiving those
/// directions in colour leaves motifs, whose colours change at once.
cv::Mat1d gradualChange(const Layers& logs, const cv::Mat1f& whitening, const cv::Mat1b& ground, const Knowledge& known,
                        const Progress& progress) {
    constexpr double coarseSigma = 3.9;
    constexpr double stainReach = 60;
    const Layers coarse = blurredLayers(logs, coarseSigma, progress);
    const cv::Mat1f fine = steepnessOf(blurredLayers(mixed(logs, whitening, progress), 1, progress), progress);
    const cv::Mat1f broad = steepnessOf(mixed(coarse, whitening, progress), progress);
    const float usual = medianOf(fine, known.counted);
    const cv::Mat isSharp =
        ((fine > 3 * usual) & (fine > 1.8 * broad)) | (known.edges & (fine > 2 * usual)) | ~known.counted;
    cv::Mat1b open = cv::Mat1b::zeros(ground.size());
    for (const Piece& piece : piecesOf(~grownBy(isSharp, 2))) { // A motif's own shading is not to be forgiven.
        if (5 * cv::countNonZero(piece.pixels & ground(piece.bounds)) > cv::countNonZero(piece.pixels)) {
            open(piece.bounds) |= piece.pixels;
        }
    }
    open &= nearColourOf(coarse, ground, progress);
    cv::erode(open, open, cv::Mat1b::ones(17, 17));
    cv::Mat1d change = cv::Mat1d::zeros(whitening.size());
    for (int across = 0; across < 2 && cv::countNonZero(open) > open.size().area() / 50; ++across) {
        change +=
            spreadOf(samplesOf(slopesOf(coarse, across, progress), open)).covariance * (stainReach * stainReach / 2);
    }
    constexpr double mostVariance = 0.35;
    return change * std::min(1.0, mostVariance * change.rows / (cv::trace(change)[0] + 1e-12));
}

/// The pieces of `mask` that touch `proof`.
cv::Mat1b piecesWith(const cv::Mat1b& mask, const cv::Mat1b& proof) {
    cv::Mat1b proven = cv::Mat1b::zeros(mask.size());
    for (const Piece& piece : piecesOf(mask)) {
        if (cv::countNonZero(piece.pixels & proof(piece.bounds)) > 0) {
            proven(piece.bounds) |= piece.pixels;
        }
    }
    return proven;
}

/// A row for each of a few colours that stand for what lies under the strokes.
cv::Mat1f strokedColours(const Layers& layers, const cv::Mat1b& strokes) {
    const cv::Mat1f samples = samplesOf(layers, strokes);
    cv::Mat1f colours;
    if (samples.rows > 4) {
        cv::Mat1i groups(samples.rows, 1); // Starting from their order along the strokes, so that nothing is random.
        for (int row = 0; row < samples.rows; ++row) {
            groups(row) = row * 4 / samples.rows;
        }
        cv::kmeans(samples, 4, groups, {cv::TermCriteria::COUNT, 10, 0}, 1, cv::KMEANS_USE_INITIAL_LABELS, colours);
    }
    return colours;
}

cv::Mat1b otherGroundColours(const Layers& logs, const cv::Mat1b& ground, const Knowledge& known,
                             const Progress& progress) {
    constexpr float dimmed = 0.6F;
    cv::Mat1b other = cv::Mat1b::zeros(ground.size());
    const cv::Mat1f colours = strokedColours(logs, known.ground);
    const cv::Mat1f rivals = strokedColours(logs, known.motif);
    for (int group = 0; group < colours.rows; ++group) {
        const cv::Mat1f gap = colourGap(logs, colours.row(group), dimmed, progress);
        double nearest = medianOf(gap, ground);
        for (int rival = 0; rival < rivals.rows; ++rival) {
            nearest =
                std::min(nearest, cv::norm((rivals.row(rival) - colours.row(group)) * dimming(colours.cols, dimmed)));
        }
        other |= gap < 0.45 * nearest;
    }
    return other;
}

cv::Mat1b nearStrokedColours(const Layers& departures, const cv::Mat1b& strokes, const Progress& progress) {
    cv::Mat1b near = cv::Mat1b::zeros(strokes.size());
    const cv::Mat1f colours = strokedColours(departures, strokes);
    if (colours.empty()) {
        return near;
    }
    for (int group = 0; const cv::Mat1f& along : mixed(departures, colours, progress)) {
        const double squaredLength = cv::norm(colours.row(group++), cv::NORM_L2SQR);
        if (squaredLength > 4) { // Otherwise it is the ground's own colour.
            near |= along > squaredLength / 2;
        }
    }
    return near;
}

} // namespace

Departure departureFromGround(const Layers& logs, const Knowledge& known, const Progress& progress) {
    constexpr int rounds = 4;
    const Layers blended = blurredLayers(logs, 2, progress); // Warp and weft may differ in colour.
    cv::Mat1b ground = commonestColour(blended, known.counted, progress);
    const int groundStrokes = cv::countNonZero(known.ground);
    if (4 * cv::countNonZero(grownBy(ground, 2) & known.motif) > 3 * cv::countNonZero(known.motif) &&
        2 * cv::countNonZero(grownBy(ground, 2) & known.ground) < groundStrokes) {
        ground = known.ground.clone(); // The commonest colour is the motif's.
    }
    const cv::Mat1b possible(ground | (known.counted & nearColourOf(blended, ground, progress)));
    cv::Mat1d forgiven;
    Layers residuals;
    cv::Mat1f whitening;
    for (int round = 0; round < rounds; ++round) {
        const LocalLevel level(ground, groundSigma);
        residuals = eachOf(logs, progress, [&](const cv::Mat1f& layer) { return cv::Mat1f(layer - level.of(layer)); });
        const cv::Mat1d covariance = spreadOf(samplesOf(residuals, ground)).covariance;
        if (round == 0) {
            forgiven = gradualChange(logs, whiteningFor(covariance), ground, known, progress);
        }
        whitening = whiteningFor(covariance + forgiven);
        const cv::Mat1f distance = blurred(lengthOf(mixed(residuals, whitening, progress)), 2);
        const cv::Mat1b next(~grownBy(distance > 1.8 * medianOf(distance, ground), 1) & possible & ~known.motif);
        ground = cv::countNonZero(next) > 0 ? next : ground;
        progress.advance(1.0 / rounds);
    }

    const Layers ratios = eachOf(residuals, progress, [](const cv::Mat1f& residual) {
        cv::Mat1f ratio;
        cv::exp(residual, ratio);
        return cv::Mat1f(ratio - 1);
    });
    const Layers departures = mixed(ratios, whitening, progress);
    const Layers smooth = blurredLayers(departures, 1.5, progress);
    Departure departure{lengthOf(departures), lengthOf(smooth)};
    departure.usual = medianOf(departure.smooth, ground);
    departure.spread = 1.48F * medianOf(cv::Mat1f(cv::abs(departure.smooth - departure.usual)), ground);
    departure.likeStrokes = nearStrokedColours(smooth, known.motif, progress);
    departure.otherGround = otherGroundColours(logs, ground, known, progress);
    return departure;
}

cv::Mat1b motifsByColour(const Departure& departure, double strictness) {
    const double threshold = strictness * std::max(4.0F, departure.usual + 6 * departure.spread);
    const cv::Mat1b isFaint((departure.smooth <= threshold) & ~departure.likeStrokes);
    // An opening shows the ground itself. A patch within a motif that is merely near its colour is part of the motif.
    const cv::Mat1b isPlain(departure.smooth <
                            std::max<double>(0.75 * threshold, departure.usual + 3 * departure.spread));
    const cv::Mat1b plainGround = piecesWith(isFaint, isPlain);

    // The threshold takes in the blurred rim of a strong motif. The ground wins back what is less than half covered.
    cv::Mat1f peak;
    cv::dilate(blurred(departure.sharp, 1), peak, cv::getStructuringElement(cv::MORPH_ELLIPSE, {9, 9}));
    const cv::Mat1b mayBeGround(plainGround | (departure.sharp < 0.47 * peak));
    cv::Mat1b ground = plainGround;
    for (int step = 0; step < 6; ++step) {
        ground = cv::Mat1b(grownBy(ground, 1) & mayBeGround);
    }

    const cv::Mat1b rest(~ground & ~(grownBy(withoutSpecks(departure.otherGround & ~ground, 30), 2)));
    return piecesWith(rest, (departure.smooth > 1.6 * threshold) | departure.likeStrokes);
}

} // namespace pickglass::motifs

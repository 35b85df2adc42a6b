#include "engine/knitting/fabric/motifs.h"

#include "engine/knitting/chart/labels.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cstdlib>

namespace pickglass::knitting {
namespace {

using enum Instruction;

bool oneIn(int count, cv::RNG& random) {
    return random.uniform(0, count) == 0;
}

void fillCells(cv::Mat1b& motif, cv::Rect cells, Instruction instruction) {
    motif(cells & cv::Rect({}, motif.size())) = static_cast<uchar>(instruction);
}

/// Often with its mirror image beside it, sharing the middle wale or not.
cv::Mat1b perhapsPaired(const cv::Mat1b& half, cv::RNG& random) {
    if (oneIn(3, random)) {
        return half;
    }
    cv::Mat1b whole;
    cv::hconcat(half, mirroredMotif(half).colRange(random.uniform(0, 2), half.cols), whole);
    return whole;
}

/// A mask of slanting or straight stripes, checks, or scattered dots.
cv::Mat1b randomTexture(cv::Size size, cv::RNG& random) {
    const int period = oneIn(2, random) ? 2 : random.uniform(2, 8);
    const int filled = random.uniform(1, period);
    const cv::Point slope(random.uniform(-1, 2), oneIn(4, random) ? 0 : 1);
    const cv::Size block(oneIn(3, random) ? random.uniform(1, 5) : 1, oneIn(2, random) ? random.uniform(1, 5) : 1);
    const bool skipsCourses = oneIn(4, random);
    cv::Mat1b mask(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const int phase = slope.x * (x / block.width) + slope.y * (y / block.height) + period * size.width;
            mask(y, x) = phase % period < filled && (!skipsCourses || y % 2 == 0) ? 255 : 0;
        }
    }
    return mask;
}

cv::Mat1b randomShape(cv::Size size, cv::RNG& random) {
    const auto anywhere = [&] { return cv::Point(random.uniform(0, size.width), random.uniform(0, size.height)); };
    cv::Mat1b mask(size, 0);
    const cv::Point centre = anywhere();
    const int reach = random.uniform(2, std::max(size.width, size.height) + 1);
    const int thickness = oneIn(3, random) ? 1 : cv::FILLED;
    switch (random.uniform(0, 5)) {
    case 0:
        cv::rectangle(mask, centre, anywhere(), 255, thickness);
        break;
    case 1:
        cv::drawContours(
            mask,
            std::vector<std::vector<cv::Point>>{{centre + cv::Point(reach, 0), centre + cv::Point(0, reach),
                                                 centre - cv::Point(reach, 0), centre - cv::Point(0, reach)}},
            0, 255, thickness);
        break;
    case 2:
        cv::fillConvexPoly(mask, std::vector{centre, anywhere(), anywhere()}, 255);
        break;
    case 3:
        cv::circle(mask, centre, reach / 2 + 1, 255, thickness);
        break;
    default:
        mask = 255;
    }
    return mask;
}

/// An eyelet at `hole`, made by moving `count` loops away from it.
void addEyelet(cv::Mat1b& motif, cv::Point hole, int count, bool toRight, bool stacks) {
    fillCells(motif, {toRight ? hole.x : hole.x - count + 1, hole.y, count, 1}, toRight ? FrontRight1 : FrontLeft1);
    if (stacks) {
        fillCells(motif, {hole.x + (toRight ? count : -count), hole.y, 1, 1}, Stack);
    }
}

void addCross(cv::Mat1b& motif, cv::Point first, int goingRight, int goingLeft, bool isRightOnTop) {
    if (first.x >= 0 && first.x + goingRight + goingLeft <= motif.cols) {
        fillCells(motif, {first.x, first.y, goingRight, 1}, isRightOnTop ? CrossRightOver : CrossRightUnder);
        fillCells(motif, {first.x + goingRight, first.y, goingLeft, 1}, isRightOnTop ? CrossLeftUnder : CrossLeftOver);
    }
}

/// A band of knit wales that wanders over the ground by crossing it.
void addTravellingBand(cv::Mat1b& motif, cv::RNG& random) {
    const int width = random.uniform(1, 4);
    const int stride = oneIn(4, random) ? 2 : 1;
    const int every = oneIn(5, random) ? random.uniform(3, 5) : 2;
    int x = random.uniform(0, motif.cols - width);
    bool toRight = oneIn(2, random);
    for (int y = motif.rows - 1; y >= 0; --y) {
        fillCells(motif, {x, y, width, 1}, Knit);
        if (y % every != 0) {
            continue;
        }
        if (toRight ? x + width + stride > motif.cols : x < stride) {
            toRight = !toRight;
        } else if (toRight) {
            addCross(motif, {x, y}, width, stride, true);
            x += stride;
        } else {
            x -= stride;
            addCross(motif, {x, y}, stride, width, false);
        }
    }
}

} // namespace

cv::Mat1b mirroredMotif(const cv::Mat1b& motif) {
    cv::Mat1b mirror;
    cv::flip(motif, mirror, 1);
    for (uchar& number : mirror) {
        number = static_cast<uchar>(mirrored(Instruction{number}));
    }
    return mirror;
}

cv::Mat1b knitAndPurlMotif(cv::RNG& random) {
    cv::Mat1b motif(random.uniform(3, 15), random.uniform(3, 13), static_cast<uchar>(Knit));
    for (int shapes = random.uniform(1, 5); shapes > 0; --shapes) {
        const cv::Mat1b shape = randomShape(motif.size(), random);
        const cv::Mat1b filling =
            oneIn(3, random) ? cv::Mat1b(~motif & 1) : cv::Mat1b(randomTexture(motif.size(), random) & 1);
        filling.copyTo(motif, shape);
    }
    if (oneIn(3, random)) {
        cv::Mat1b lower;
        cv::flip(motif.rowRange(0, motif.rows - 1), lower, random.uniform(-1, 1));
        motif.push_back(lower);
    }
    return perhapsPaired(motif, random);
}

cv::Mat1b laceMotif(cv::RNG& random) {
    cv::Mat1b motif(2 * random.uniform(2, 10), random.uniform(3, 11), static_cast<uchar>(Knit));
    if (oneIn(5, random)) {
        motif.setTo(static_cast<uchar>(Purl), randomShape(motif.size(), random) & randomTexture(motif.size(), random));
    }
    const int every = oneIn(6, random) ? random.uniform(1, 5) : 2;
    const bool stacks = oneIn(4, random);
    for (int lines = random.uniform(1, 4); lines > 0; --lines) {
        const bool toRight = oneIn(2, random);
        int drift = random.uniform(-1, 2);
        // The decreases follow the eyelets, or stay in one wale while the eyelets drift.
        const bool keepsWale = oneIn(3, random);
        int count = oneIn(2, random) ? 1 : random.uniform(1, 6);
        int x = random.uniform(0, motif.cols);
        const int first = oneIn(2, random) ? 0 : every * random.uniform(0, motif.rows / every);
        const int turn = oneIn(2, random) ? first + every * random.uniform(2, 6) : -1;
        for (int y = first; y < motif.rows && x >= 0 && x < motif.cols && count > 0; y += every) {
            addEyelet(motif, {x, y}, count, toRight, stacks);
            drift = y == turn ? -drift : drift;
            x += drift;
            count -= keepsWale ? drift * (toRight ? 1 : -1) : 0;
        }
    }
    return perhapsPaired(motif, random);
}

cv::Mat1b meshMotif(cv::RNG& random) {
    const int every = oneIn(3, random) ? 1 : 2;
    cv::Mat1b motif(every * random.uniform(1, 5), random.uniform(2, 7), static_cast<uchar>(Knit));
    const bool turns = oneIn(2, random);
    const int drift = random.uniform(0, motif.cols);
    for (int course = 0; course * every < motif.rows; ++course) {
        addEyelet(motif, {course * drift % motif.cols, course * every}, oneIn(6, random) ? 2 : 1,
                  turns && course % 2 == 1, false);
    }
    return oneIn(2, random) ? motif : perhapsPaired(motif, random);
}

cv::Mat1b cableMotif(cv::RNG& random) {
    if (oneIn(2, random)) {
        cv::Mat1b motif(2 * random.uniform(4, 10), random.uniform(5, 10),
                        static_cast<uchar>(oneIn(4, random) ? Knit : Purl));
        addTravellingBand(motif, random);
        return perhapsPaired(motif, random);
    }
    const int half = random.uniform(1, 4);
    const int border = random.uniform(0, 3);
    const int strands = oneIn(3, random) ? random.uniform(3, 5) : 2;
    const int every = std::max(2, 2 * half + random.uniform(-2, 3));
    cv::Mat1b motif(2 * every, strands * half + 2 * border, static_cast<uchar>(Purl));
    fillCells(motif, {border, 0, strands * half, motif.rows}, Knit);
    const bool alternates = strands > 2 || oneIn(4, random);
    for (int level = 0; level < 2; ++level) {
        for (int strand = strands > 2 ? level : 0; strand + 1 < strands; strand += 2) {
            addCross(motif, {border + strand * half, level * every + 1}, half, half, alternates && level == 1);
        }
    }
    return oneIn(2, random) ? motif : perhapsPaired(motif, random);
}

cv::Mat1b tuckOrMissMotif(cv::RNG& random) {
    const int kind = random.uniform(0, 5);
    if (kind == 0) { // A ladder: needles are emptied one by one, and stay out of work.
        const int widest = random.uniform(1, 6);
        const int every = random.uniform(1, 3);
        cv::Mat1b motif(every * widest + random.uniform(3, 10), widest + random.uniform(2, 5),
                        static_cast<uchar>(Knit));
        const int taper = random.uniform(0, 3);
        for (int step = 0; step < widest; ++step) {
            const cv::Point emptied(1 + step, motif.rows - 2 - every * step);
            const int top = std::min(emptied.y - 1, 1 + taper * step);
            fillCells(motif, {emptied.x, top, 1, emptied.y - top}, Miss);
            addEyelet(motif, emptied, 1, true, false);
        }
        return perhapsPaired(motif, random);
    }
    const bool tucks = kind < 4;
    const cv::Size held(tucks ? 1 : random.uniform(1, 5), random.uniform(1, 4));
    const cv::Size step = held + cv::Size(random.uniform(1, 5), random.uniform(1, 4));
    cv::Mat1b motif(2 * step.height, step.width, static_cast<uchar>(Knit));
    if (oneIn(2, random)) {
        motif.setTo(static_cast<uchar>(Purl), randomTexture(motif.size(), random));
    }
    fillCells(motif, {{0, 1}, held}, tucks ? Tuck : Miss);
    fillCells(motif, {{oneIn(3, random) ? 0 : step.width / 2, step.height + 1}, held}, tucks ? Tuck : Miss);
    return motif;
}

} // namespace pickglass::knitting

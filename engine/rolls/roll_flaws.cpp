#include "engine/rolls/roll_flaws.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pickglass::rolls {
namespace {

/// How far the cloth may have slipped between two frames.
constexpr double slip = 10;

double gapBetween(Span one, Span other) {
    return std::max(one.from, other.from) - std::min(one.to, other.to);
}

Span spanning(Span one, Span other) {
    return {std::min(one.from, other.from), std::max(one.to, other.to)};
}

struct Link {
    double distance;
    size_t first;
    size_t second;
    bool runsOn; ///< Otherwise each frame shows all of the flaw.
};

/// `seen` is in order along the roll. The nearest pairs come first.
std::vector<Link> linksAmong(const std::vector<RollFlaw>& seen) {
    std::vector<Link> links;
    for (size_t first = 0; first < seen.size(); ++first) {
        const RollFlaw& one = seen[first];
        for (size_t second = first + 1; second < seen.size() && seen[second].along.from <= one.along.to + slip;
             ++second) {
            const RollFlaw& other = seen[second];
            if (!one.frames.empty() && !other.frames.empty() && one.frames != other.frames &&
                gapBetween(*one.across, *other.across) <= slip) {
                links.push_back({std::hypot(one.along.middle() - other.along.middle(),
                                            one.across->middle() - other.across->middle()),
                                 first, second, one.isCutOff || other.isCutOff});
            }
        }
    }
    std::ranges::stable_sort(links, {}, &Link::distance);
    return links;
}

void absorb(RollFlaw& flaw, const RollFlaw& other, bool runsOn) {
    const Span along = spanning(flaw.along, other.along);
    const Span across = spanning(*flaw.across, *other.across);
    if (other.size > flaw.size || (other.isHole && !flaw.isHole)) {
        flaw.kind = flaw.isHole && !other.isHole ? flaw.kind : other.kind;
    }
    // Of two whole views the larger counts; their union would add the slip to the flaw's size.
    if (runsOn) {
        flaw.along = along;
        flaw.across = across;
    } else if (other.size > flaw.size) {
        flaw.along = other.along;
        flaw.across = other.across;
    }
    flaw.size = std::max({flaw.size, other.size, runsOn ? along.length() : 0});
    flaw.isHole = flaw.isHole || other.isHole;
    flaw.frames.insert(flaw.frames.end(), other.frames.begin(), other.frames.end());
    std::ranges::sort(flaw.frames);
}

} // namespace

std::vector<RollFlaw> joinAcrossFrames(std::vector<RollFlaw> seen) {
    std::ranges::stable_sort(seen, {}, [](const RollFlaw& flaw) { return flaw.along.from; });
    std::vector<size_t> joinedTo(seen.size());
    std::iota(joinedTo.begin(), joinedTo.end(), 0);
    const auto wholeOf = [&](size_t index) {
        while (joinedTo[index] != index) {
            index = joinedTo[index];
        }
        return index;
    };
    for (const Link& link : linksAmong(seen)) {
        const size_t first = std::min(wholeOf(link.first), wholeOf(link.second));
        const size_t second = std::max(wholeOf(link.first), wholeOf(link.second));
        // What one frame shows as two flaws stays two.
        if (std::ranges::find_first_of(seen[first].frames, seen[second].frames) == seen[first].frames.end()) {
            absorb(seen[first], seen[second], link.runsOn);
            joinedTo[second] = first;
        }
    }
    std::vector<RollFlaw> flaws;
    for (size_t index = 0; index < seen.size(); ++index) {
        if (joinedTo[index] == index) {
            flaws.push_back(std::move(seen[index]));
        }
    }
    return flaws;
}

} // namespace pickglass::rolls

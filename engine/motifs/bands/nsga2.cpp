#include "engine/motifs/bands/nsga2.h"

#include <opencv2/core.hpp>

#include <numeric>
#include <set>

namespace pickglass::motifs {
namespace {

constexpr double crossoverRate = 0.9;

void sortByObjectives(std::vector<Candidate>& candidates) {
    std::ranges::sort(candidates, {},
                      [](const Candidate& one) { return std::tie(one.inverseEntropy, one.similarity, one.bands); });
}

/// Puts `band` at `place`. If the set has it elsewhere, that place takes the band that is displaced.
void putBand(Bands& bands, int place, int band) {
    if (const auto twin = std::ranges::find(bands, band); twin != bands.end()) {
        *twin = bands[place];
    }
    bands[place] = band;
}

Bands childOf(Bands child, const Bands& other, int bandCount, cv::RNG& random) {
    const auto size = static_cast<int>(child.size());
    if (random.uniform(0.0, 1.0) < crossoverRate) {
        const int oneCut = random.uniform(0, size + 1);
        const int otherCut = random.uniform(0, size + 1);
        for (int place = std::min(oneCut, otherCut); place < std::max(oneCut, otherCut); ++place) {
            putBand(child, place, other[place]);
        }
    }
    for (int place = 0; place < size; ++place) {
        if (random.uniform(0, size) == 0) {
            putBand(child, place, random.uniform(0, bandCount));
        }
    }
    std::ranges::sort(child);
    return child;
}

/// The least crowded first. `front` is in order along itself.
void sortByCrowding(std::vector<Candidate>& front) {
    const double width = front.back().inverseEntropy - front.front().inverseEntropy + 1e-300;
    const double height = front.front().similarity - front.back().similarity + 1e-300;
    std::vector<std::pair<double, Candidate>> spaced;
    for (size_t index = 0; index < front.size(); ++index) {
        const bool isEnd = index == 0 || index + 1 == front.size();
        spaced.emplace_back(isEnd ? std::numeric_limits<double>::infinity()
                                  : (front[index + 1].inverseEntropy - front[index - 1].inverseEntropy) / width +
                                        (front[index - 1].similarity - front[index + 1].similarity) / height,
                            front[index]);
    }
    std::ranges::stable_sort(spaced, std::greater(), [](const auto& entry) { return entry.first; });
    std::ranges::transform(spaced, front.begin(), [](auto& entry) { return std::move(entry.second); });
}

/// The best `count` distinct sets, best first: by front, and within one by crowding distance.
std::vector<Candidate> survivors(std::vector<Candidate> candidates, size_t count) {
    sortByObjectives(candidates);
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    std::vector<std::vector<Candidate>> fronts; // With two objectives, one pass in this order sorts them.
    for (Candidate& candidate : candidates) {
        const auto front = std::ranges::find_if(
            fronts, [&](const auto& members) { return candidate.similarity < members.back().similarity; });
        (front == fronts.end() ? fronts.emplace_back() : *front).push_back(std::move(candidate));
    }
    std::vector<Candidate> best;
    for (auto front = fronts.begin(); front != fronts.end() && best.size() < count; ++front) {
        sortByCrowding(*front);
        std::ranges::move(*front, std::back_inserter(best));
    }
    best.resize(std::min(count, best.size()));
    return best;
}

} // namespace

Candidate SearchProblem::evaluate(Bands bands) const {
    std::ranges::sort(bands);
    Candidate candidate{std::move(bands)};
    for (int first = 0; first < setSize; ++first) {
        candidate.inverseEntropy += 1 / std::max(entropy[candidate.bands[first]], 1e-6) / setSize;
        for (int second = 0; second < first; ++second) {
            candidate.similarity +=
                similarity(candidate.bands[first], candidate.bands[second]) / (setSize * (setSize - 1) / 2.0);
        }
    }
    return candidate;
}

std::vector<Candidate> undominated(std::vector<Candidate> candidates) {
    sortByObjectives(candidates);
    std::vector<Candidate> front;
    for (Candidate& candidate : candidates) {
        if (front.empty() || candidate.similarity < front.back().similarity) {
            front.push_back(std::move(candidate));
        }
    }
    return front;
}

std::vector<Candidate> searchFront(const SearchProblem& problem, const SearchOptions& options, const Progress& progress,
                                   const FrontWatcher& watch) {
    const auto bandCount = static_cast<int>(problem.entropy.size());
    cv::RNG random(0x9E3779B97F4A7C15ULL * (options.seed + 1));
    std::vector<Candidate> population;
    for (int member = 0; member < options.population; ++member) {
        Bands all(bandCount);
        std::iota(all.begin(), all.end(), 0);
        for (int place = 0; place < problem.setSize; ++place) {
            std::swap(all[place], all[random.uniform(place, bandCount)]);
        }
        population.push_back(problem.evaluate({all.begin(), all.begin() + problem.setSize}));
    }
    population = survivors(population, options.population);
    std::vector<Candidate> archive = population;
    std::set<Bands> tried;
    for (int generation = 0; generation < options.generations; ++generation) {
        const auto parents = static_cast<int>(population.size());
        const auto tournament = [&] {
            return population[std::min(random.uniform(0, parents), random.uniform(0, parents))].bands;
        };
        for (int child = 0; child < options.population; ++child) {
            const Bands mother = tournament();
            const Bands father = tournament();
            Bands bands = childOf(mother, father, bandCount, random);
            for (int retry = 0; retry < 4 && !tried.insert(bands).second; ++retry) { // A twin would teach nothing.
                bands = childOf(mother, father, bandCount, random);
            }
            archive.push_back(population.emplace_back(problem.evaluate(bands)));
        }
        population = survivors(std::move(population), options.population);
        archive = undominated(std::move(archive));
        if (watch) {
            watch(archive);
        }
        progress.advance(1.0 / options.generations);
    }
    return archive;
}

} // namespace pickglass::motifs

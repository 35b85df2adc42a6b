#include "engine/pilling/training/training.h"

#include "engine/core/parallel.h"
#include "engine/core/spelling.h"
#include "engine/core/text.h"
#include "engine/core/version.h"
#include "engine/pilling/pills/pill_finder.h"
#include "engine/pilling/training/splits.h"

#include <numeric>
#include <set>

namespace pickglass::pilling {
namespace {

constexpr int mostTrainingTiles = 4000;

/// What a method needs of one photograph.
struct Digest {
    Measures measures;
    Tiles tiles;
};

Digest digestOf(const Shot& shot, Method method, int mostTiles, const Progress& progress) {
    const Site site = locateSite(shot.picture, shot.setting);
    if (method == Method::Automatic) {
        const Relief relief = reliefOf(shot.picture, site, progress);
        return {Measures::of(findPills(relief, progress), relief), {}};
    }
    const Tiles all = tilesOf(shot.picture, site);
    const auto kept = std::min<size_t>(all.size(), mostTiles);
    Digest digest;
    for (size_t index = 0; index < kept; ++index) {
        digest.tiles.push_back(all[(2 * index + 1) * all.size() / (2 * kept)].clone());
    }
    return digest;
}

/// Two spellings of one name must not put a cloth on both sides of a split.
QStringList specimensOf(const std::vector<Label>& labels) {
    QStringList specimens;
    for (const Label& label : labels) {
        specimens << (lettersOf(label.specimen).isEmpty() ? '/' + label.name : lettersOf(label.specimen));
    }
    return specimens;
}

/// Empty unless every photograph has one, and they are several.
QStringList fabricsOf(const std::vector<Label>& labels) {
    QStringList fabrics;
    for (const Label& label : labels) {
        fabrics << lettersOf(label.fabric);
    }
    return fabrics.contains(QString()) || fabrics.count(fabrics.front()) == fabrics.size() ? QStringList() : fabrics;
}

class Trainer {
public:
    Trainer(const std::vector<Label>& labels, std::vector<Digest> digests, const TrainingOptions& options)
        : labels_(labels), digests_(std::move(digests)), options_(options),
          groups_(fabricsOf(labels).isEmpty() ? specimensOf(labels) : fabricsOf(labels)) {}

    [[nodiscard]] Model fit(const std::vector<int>& photographs, const Progress& progress) const {
        std::vector<double> grades;
        std::vector<Measures> measures;
        QStringList groups;
        Tiles tiles;
        for (const int index : photographs) {
            const Digest& digest = digests_[index];
            grades.insert(grades.end(), std::max<size_t>(1, digest.tiles.size()), labels_[index].grade);
            tiles.insert(tiles.end(), digest.tiles.begin(), digest.tiles.end());
            measures.push_back(digest.measures);
            groups << groups_[index];
        }
        if (options_.method == Method::Automatic) {
            return MeasureGrader::train(measures, grades, groups, progress);
        }
        return TileGrader::train(tiles, grades, options_.forTiles(), progress);
    }

    /// Everything, the filters too, is learnt afresh for each split.
    [[nodiscard]] grades::Agreement validate(const std::vector<Split>& splits, const Progress& progress) const {
        grades::Agreement agreement;
        for (const Split& split : splits) {
            const std::vector<double> scores =
                heldOutScores(split, progress.part(1.0 / static_cast<double>(splits.size())));
            for (size_t index = 0; index < scores.size(); ++index) {
                agreement.add(labels_[split.heldOut[index]].grade, scores[index]);
            }
        }
        return agreement;
    }

private:
    [[nodiscard]] std::vector<double> heldOutScores(const Split& split, const Progress& progress) const {
        const double someGrade = labels_[split.training.front()].grade;
        std::vector<double> scores(split.heldOut.size(), someGrade);
        const auto hasThatGrade = [&](int index) { return labels_[index].grade == someGrade; };
        if (options_.method == Method::Dpcann && std::ranges::all_of(split.training, hasThatGrade)) {
            return scores; // A classifier of one class has one answer.
        }
        const Model model = fit(split.training, progress.part(0.9));
        parallelFor(static_cast<int>(scores.size()), progress.part(0.1), [&](int index) {
            const Digest& digest = digests_[split.heldOut[index]];
            const auto* byTiles = std::get_if<TileGrader>(&model);
            scores[index] = (byTiles ? byTiles->grade(digest.tiles, progress.part(0))
                                     : std::get<MeasureGrader>(model).grade(digest.measures))
                                .score;
        });
        return scores;
    }

    const std::vector<Label>& labels_;
    std::vector<Digest> digests_;
    TrainingOptions options_;
    QStringList groups_;
};

std::vector<std::pair<HeldOut, std::vector<Split>>> planValidation(const std::vector<Label>& labels,
                                                                   const TrainingOptions& options) {
    std::vector<std::pair<HeldOut, std::vector<Split>>> plan;
    if (options.holdsOutGroups()) {
        plan.emplace_back(HeldOut::Fabrics, splitsByGroup(fabricsOf(labels)));
        plan.emplace_back(HeldOut::Specimens, splitsByGroup(specimensOf(labels)));
    }
    if (options.splitsAsThePaper()) {
        std::vector<double> grades;
        std::ranges::transform(labels, std::back_inserter(grades), &Label::grade);
        plan.emplace_back(HeldOut::RandomPhotographs, randomSplits(grades, options.classifier.seed));
    }
    std::erase_if(plan, [](const auto& entry) { return entry.second.empty(); });
    return plan;
}

} // namespace

void checkLabels(const std::vector<Label>& labels) {
    if (std::ssize(labels) > mostTrainingPhotographs) {
        throw Error(Text::tr("There are %L1 photographs, and a grader is trained on at most %L2.")
                        .arg(labels.size())
                        .arg(mostTrainingPhotographs));
    }
    std::set<double> grades;
    std::ranges::transform(labels, std::inserter(grades, grades.end()), &Label::grade);
    if (grades.size() < 2) {
        throw Error(labels.empty()
                        ? Text::tr("There are no graded photographs to train on.")
                        : Text::tr("Every photograph has the grade %1. Training needs at least two different grades.")
                              .arg(grades::text(*grades.begin())));
    }
}

Grader trainGrader(std::vector<Label> labels, const Look& look, const TrainingOptions& options,
                   const Progress& progress) {
    checkLabels(labels);
    const auto count = static_cast<int>(labels.size());
    const double shareOfLooking = options.method == Method::Automatic ? 0.7 : 0.2;
    std::vector<Digest> digests(count);
    parallelFor(count, progress.part(shareOfLooking), [&](int index) {
        look(index, [&](const Shot& shot) {
            labels[index].mark = markOf(shot.picture);
            digests[index] = digestOf(shot, options.method, mostTrainingTiles / count, progress.part(0));
        });
    });

    const auto plan = planValidation(labels, options);
    double fits = 1;
    for (const auto& [heldOut, splits] : plan) {
        fits += static_cast<double>(splits.size());
    }
    const Progress ofOneFit = progress.part((1 - shareOfLooking) / fits);
    const Trainer trainer(labels, std::move(digests), options);
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    Grader grader{trainer.fit(all, ofOneFit), options, labels, {}, QDateTime::currentDateTimeUtc(), programVersion()};
    for (const auto& [heldOut, splits] : plan) {
        grader.validations.push_back(
            {heldOut, trainer.validate(splits, ofOneFit.part(static_cast<double>(splits.size())))});
    }
    return grader;
}

} // namespace pickglass::pilling

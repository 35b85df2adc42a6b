#include "engine/project/review.h"

#include "engine/core/tiles.h"
#include "engine/evaluation/box_matching.h"

#include <QCryptographicHash>

namespace pickglass {
namespace {

QString digestOf(const Specimen& specimen, const Run* run, const std::vector<ReviewItem>& items) {
    QStringList lines;
    for (const ReviewItem& item : items) {
        if (item.stands()) {
            lines
                << QString("%1 %2").arg(item.verdict->id.value).arg(item.verdict->kind.value_or(Id<MaskClass>()).value);
        }
    }
    lines.sort();
    lines << specimen.inputFingerprint() << (run ? run->summary[RunOutput::contentKey].toString() : QString());
    return QCryptographicHash::hash(lines.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

int Review::openCount() const {
    return static_cast<int>(std::ranges::count_if(items, [](const ReviewItem& item) { return !item.verdict; }));
}

int Review::standingCount() const {
    return static_cast<int>(std::ranges::count_if(items, &ReviewItem::stands));
}

std::vector<Verdict> withSuperseded(const Review& review, std::vector<Verdict> verdicts) {
    std::vector<Verdict> superseded;
    for (const auto& [finding, old] : review.items) {
        const auto redraws = [&old = old](const Verdict& fresh) {
            const cv::Rect one = grown(old->bounds, 3);
            const cv::Rect other = grown(fresh.bounds, 3);
            const double shared = (one & other).area();
            return fresh.id == Id<Verdict>() && fresh.stands() && shared > 0.6 * std::min(one.area(), other.area()) &&
                   shared > 0.05 * std::max(one.area(), other.area());
        };
        if (!finding && old->decision == Decision::Accepted && std::ranges::any_of(verdicts, redraws)) {
            superseded.emplace_back(*old).removed = true;
        }
    }
    verdicts.insert(verdicts.end(), superseded.begin(), superseded.end());
    return verdicts;
}

Review reviewOf(Project& project, const Specimen& specimen, const QString& analysis) {
    const Run* run = project.runs().current(specimen.id, analysis);
    const std::vector<cv::Rect> findings = run ? run->findings : std::vector<cv::Rect>();
    const std::vector<Verdict> verdicts = project.verdicts().of(specimen.id, analysis);
    std::vector<cv::Rect> places;
    std::ranges::transform(verdicts, std::back_inserter(places), &Verdict::bounds);
    const std::vector<std::optional<int>> matches = evaluation::matchBoxes(places, findings);

    Review review{.hasCurrentRun = run && !run->isStaleFor(specimen)};
    for (int finding = 0; finding < std::ssize(findings); ++finding) {
        review.items.push_back({finding, {}});
    }
    for (size_t index = 0; index < verdicts.size(); ++index) {
        const bool isInRegion = !specimen.region || !(*specimen.region & verdicts[index].bounds).empty();
        const bool isAsFound = matches[index] && findings[*matches[index]] == verdicts[index].bounds;
        review.fromEarlierRuns += verdicts[index].decision == Decision::Accepted && isInRegion && !isAsFound ? 1 : 0;
        if (matches[index]) {
            review.items[*matches[index]].verdict = verdicts[index];
        } else if (verdicts[index].stands() && isInRegion) {
            review.items.push_back({{}, verdicts[index]});
        }
    }
    review.digest = digestOf(specimen, run, review.items);
    for (const Confirmation& confirmation : project.confirmations().of(specimen.id, analysis)) {
        if (confirmation.digest == review.digest && review.canBeConfirmed()) {
            review.confirmation = confirmation;
        }
    }
    return review;
}

} // namespace pickglass

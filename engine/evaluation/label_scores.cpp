#include "engine/evaluation/label_scores.h"

#include "engine/core/text.h"

#include <algorithm>
#include <numeric>

namespace pickglass::evaluation {

void LabelConfusion::add(const cv::Mat1b& answer, const cv::Mat1b& truth) {
    CV_Assert(answer.size() == truth.size());
    std::vector<std::int64_t> cells(labelCount_);
    std::vector<std::int64_t> hits(labelCount_);
    for (auto given = answer.begin(); const uchar label : truth) {
        CV_Assert(label < labelCount_ && *given < labelCount_);
        ++counts_[label * labelCount_ + *given];
        ++cells[label];
        hits[label] += *given++ == label ? 1 : 0;
    }
    const auto commonest = std::ranges::max_element(cells) - cells.begin();
    foreground_ += std::reduce(cells.begin(), cells.end()) - cells[commonest];
    foregroundHits_ += std::reduce(hits.begin(), hits.end()) - hits[commonest];
}

Confusion LabelConfusion::of(int label) const {
    Confusion confusion{.hits = count(label, label)};
    for (int other = 0; other < labelCount_; ++other) {
        confusion.misses += other == label ? 0 : count(label, other);
        confusion.falseAlarms += other == label ? 0 : count(other, label);
    }
    confusion.sound = std::reduce(counts_.begin(), counts_.end()) - confusion.total();
    return confusion;
}

Share LabelConfusion::accuracy() const {
    std::int64_t hits = 0;
    for (int label = 0; label < labelCount_; ++label) {
        hits += count(label, label);
    }
    return shareOf(hits, of(0).total());
}

Share LabelConfusion::meanF1(bool isWeighted) const {
    double sum = 0;
    double weights = 0;
    for (int label = 0; label < labelCount_; ++label) {
        if (const Confusion own = of(label); own.hits + own.misses > 0) {
            const double weight = isWeighted ? static_cast<double>(own.hits + own.misses) : 1;
            sum += weight * *own.f1();
            weights += weight;
        }
    }
    return weights > 0 ? Share(sum / weights) : std::nullopt;
}

std::vector<Figure> figuresOf(const LabelConfusion& confusion) {
    return {{"cells", Text::tr("Cells"), static_cast<double>(confusion.of(0).total()), true},
            {"accuracy", Text::tr("Cells right"), confusion.accuracy()},
            {"foreground_accuracy", Text::tr("Right, without the commonest stitch"), confusion.foregroundAccuracy()},
            {"weighted_f1", Text::tr("F1, weighted by cells"), confusion.weightedF1()},
            {"macro_f1", Text::tr("F1, each stitch alike"), confusion.macroF1()}};
}

} // namespace pickglass::evaluation

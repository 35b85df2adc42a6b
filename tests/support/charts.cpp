#include "tests/support/charts.h"

#include "engine/knitting/chart/conversion.h"
#include "engine/knitting/chart/syntax.h"

#include <opencv2/core.hpp>

namespace pickglass::test {

using namespace knitting;

Chart chartOf(LabelSet set, const QStringList& rows) {
    cv::Mat1b labels;
    for (const QString& row : rows) {
        for (const QString& name : row.split(' ', Qt::SkipEmptyParts)) {
            labels.push_back(
                static_cast<uchar>(std::ranges::find(labelsIn(set), name, &LabelInfo::name) - labelsIn(set).begin()));
        }
    }
    return chartFrom(labels.reshape(1, static_cast<int>(rows.size())), set);
}

QStringList namesOf(const Chart& chart, LabelSet set) {
    QStringList rows;
    for (int y = 0; y < chart.rows(); ++y) {
        QStringList names;
        for (int x = 0; x < chart.columns(); ++x) {
            names << labelsIn(set)[chart[{x, y}].label(set)].name;
        }
        rows << names.join(' ');
    }
    return rows;
}

FrontProbabilities randomProbabilities(cv::Size size, std::uint64_t seed) {
    cv::RNG random(seed);
    FrontProbabilities probabilities(size);
    for (auto& cell : probabilities) {
        for (float& probability : cell.val) {
            probability = std::exp(random.uniform(0.0F, 8.0F));
        }
        cell /= cell.dot(FrontProbabilities::value_type::all(1));
    }
    return probabilities;
}

Chart crowdedChart(cv::Size size, std::uint64_t seed) {
    const Chart shown = likeliestChart(randomProbabilities(size, seed), YarnType::Single);
    cv::Mat1b instructions = labelsOf(shown, LabelSet::Instructions);
    cv::RNG random(seed);
    for (int y = 0; y < size.height; ++y) {
        for (const Cable& cable : cablesInRow(shown, y)) {
            const bool isTurned = random.uniform(0, 2) == 0;
            for (int x = cable.first; x < cable.end() && isTurned; ++x) {
                instructions(y, x) = static_cast<uchar>(mirrored(seenFromBehind(shown[{x, y}].instruction)));
            }
        }
        for (int x = 0; x < size.width; ++x) {
            if (moveOf(shown[{x, y}].instruction) != 0) { // A distance of 2 adds 1, and the back bed 4.
                instructions(y, x) += random.uniform(0, 2) + 4 * random.uniform(0, 2);
                const int target = x + moveOf(Instruction{instructions(y, x)});
                if (target >= 0 && target < size.width && instructions(y, target) == 0 && random.uniform(0, 2) == 0) {
                    instructions(y, target) = static_cast<uchar>(Instruction::Stack);
                }
            }
        }
    }
    return chartFrom(instructions, LabelSet::Instructions);
}

} // namespace pickglass::test

#include "engine/grades/grade.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pickglass::grades {

int stepOf(double score) {
    constexpr double roundingError = 1e-9; // A mean of means can miss a tie by that much.
    return std::clamp(static_cast<int>(std::ceil(2 * (score - worst) - 0.5 - roundingError)), 0, stepCount - 1);
}

double rounded(double score) {
    return atStep(stepOf(score));
}

QString text(double score) {
    const int step = stepOf(score);
    const int whole = 1 + step / 2;
    return step % 2 == 0 ? QString::number(whole) : QString("%1-%2").arg(whole).arg(whole + 1);
}

std::optional<double> mean(std::span<const double> scores) {
    if (scores.empty()) {
        return std::nullopt;
    }
    return std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
}

void Agreement::add(double reference, double other, int times) {
    counts_[stepOf(reference)][stepOf(other)] += times;
}

int Agreement::count() const {
    int total = 0;
    for (const auto& row : counts_) {
        total = std::accumulate(row.begin(), row.end(), total);
    }
    return total;
}

double Agreement::meanOf(double (*measure)(double)) const {
    double sum = 0;
    for (int reference = 0; reference < stepCount; ++reference) {
        for (int other = 0; other < stepCount; ++other) {
            sum += countAt(reference, other) * measure(atStep(other) - atStep(reference));
        }
    }
    return sum / std::max(1, count());
}

double Agreement::meanError() const {
    return meanOf([](double difference) { return std::abs(difference); });
}

double Agreement::rootMeanSquareError() const {
    return std::sqrt(meanOf([](double difference) { return difference * difference; }));
}

double Agreement::shareExact() const {
    return meanOf([](double difference) { return difference == 0 ? 1.0 : 0.0; });
}

double Agreement::shareWithinHalf() const {
    return meanOf([](double difference) { return std::abs(difference) <= 0.5 ? 1.0 : 0.0; });
}

} // namespace pickglass::grades

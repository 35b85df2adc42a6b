#pragma once

#include <QString>

#include <array>
#include <optional>
#include <span>

/// The scale of visual grades: from 1, severe, to 5, no change, in halves.
namespace pickglass::grades {

constexpr double worst = 1;
constexpr double best = 5;
constexpr int stepCount = 9;

/// To the nearest half grade on the scale. A tie goes to the worse grade, so that rounding never passes a cloth.
double rounded(double score);
/// From 0 for the worst grade to 8 for the best.
int stepOf(double score);
constexpr double atStep(int step) {
    return worst + step / 2.0;
}
/// "3", or "3-4" for a half grade.
QString text(double score);
std::optional<double> mean(std::span<const double> scores);

/// How well two sets of grades of the same things agree.
class Agreement {
public:
    void add(double reference, double other, int times = 1);

    [[nodiscard]] int count() const;
    [[nodiscard]] int countAt(int referenceStep, int otherStep) const { return counts_[referenceStep][otherStep]; }
    [[nodiscard]] double meanError() const;
    [[nodiscard]] double rootMeanSquareError() const;
    [[nodiscard]] double shareExact() const;
    [[nodiscard]] double shareWithinHalf() const;

private:
    [[nodiscard]] double meanOf(double (*measure)(double difference)) const;

    std::array<std::array<int, stepCount>, stepCount> counts_{};
};

} // namespace pickglass::grades

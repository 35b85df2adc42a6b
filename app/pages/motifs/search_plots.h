#pragma once

#include "engine/motifs/segmentation.h"

#include <QWidget>

namespace pickglass {
class CurvePlot;
class ScatterPlot;
} // namespace pickglass

namespace pickglass::motifs {

/// The Pareto front, the spectra, and the histogram of areas, side by side.
class SearchPlots : public QWidget {
    Q_OBJECT

public:
    explicit SearchPlots(QWidget* spectra);

    void showPassingFront(const std::vector<Candidate>& front);
    void showResult(const Segmentation& result, int smallestArea);

signals:
    void bandsPicked(const pickglass::Bands& bands);

private:
    std::vector<Candidate> front_;
    ScatterPlot* frontPlot_;
    CurvePlot* areas_;
};

} // namespace pickglass::motifs

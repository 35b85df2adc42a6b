#pragma once

#include "widgets/plots/plot.h"

#include <optional>
#include <vector>

class QCPGraph;

namespace pickglass {

/// Spectra over their bands, with some bands marked and some shaded as left out.
class SpectrumPlot : public Plot {
    Q_OBJECT

public:
    using Values = std::vector<double>;

    SpectrumPlot();

    /// `places` are those of the bands along the axis.
    void setBands(const Values& places, const QString& axisLabel, const QString& valueLabel);
    void setPinned(const std::vector<Values>& spectra);
    void setUnderPointer(const Values& spectrum);
    void setMarks(const std::vector<int>& selected, const std::vector<int>& leftOut);
    static QColor pinColour(int pin);

signals:
    /// The bands that a drag spanned.
    void bandsSwept(const std::vector<int>& bands);

protected:
    void applyColours(const QPalette& colours) override;

private:
    void setValues(QCPGraph& graph, const Values& spectrum);

    Values places_;
    QCPGraph* underPointer_;
    double highestPinned_ = 1;
};

} // namespace pickglass

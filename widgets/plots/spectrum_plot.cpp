#include "widgets/plots/spectrum_plot.h"

#include <qcustomplot.h>

namespace pickglass {

SpectrumPlot::SpectrumPlot() : Plot(tr("Spectrum")), underPointer_(plot().addGraph()) {

    plot().setSelectionRectMode(QCP::srmCustom);
    setToolTip(tr("Lines mark the selected bands. Drag across bands to exclude them, or to take them back in."));
    connect(plot().selectionRect(), &QCPSelectionRect::accepted, this, [this] {
        QCPRange swept = plot().selectionRect()->range(plot().xAxis);
        swept.normalize();
        std::vector<int> bands;
        for (int band = 0; band < std::ssize(places_); ++band) {
            if (swept.contains(places_[band])) {
                bands.push_back(band);
            }
        }
        emit bandsSwept(bands);
    });
}

QColor SpectrumPlot::pinColour(int pin) {
    return QColor::fromHsv((195 + 137 * pin) % 360, 210, 215);
}

void SpectrumPlot::setBands(const Values& places, const QString& axisLabel, const QString& valueLabel) {
    places_ = places;
    plot().xAxis->setLabel(axisLabel);
    plot().yAxis->setLabel(valueLabel);
    if (!places.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(places);
        plot().xAxis->setRange(lowest - 0.02 * (highest - lowest) - 0.01, highest + 0.02 * (highest - lowest) + 0.01);
    }
    setUnderPointer({});
}

void SpectrumPlot::setValues(QCPGraph& graph, const Values& spectrum) {
    graph.data()->clear();
    for (size_t band = 0; band < std::min(spectrum.size(), places_.size()); ++band) {
        graph.addData(places_[band], spectrum[band]);
    }
}

void SpectrumPlot::setPinned(const std::vector<Values>& spectra) {
    while (plot().graphCount() > 1) {
        plot().removeGraph(1);
    }
    highestPinned_ = 1;
    for (int pin = 0; const Values& spectrum : spectra) {
        setValues(*plot().addGraph(), spectrum);
        plot().graph()->setPen(QPen(pinColour(pin++), 1.4));
        highestPinned_ = std::max(highestPinned_, std::ranges::max(spectrum));
    }
    setUnderPointer({});
}

void SpectrumPlot::setUnderPointer(const Values& spectrum) {
    setValues(*underPointer_, spectrum);
    plot().yAxis->setRange(
        0, std::clamp(spectrum.empty() ? 0 : std::ranges::max(spectrum), std::min(highestPinned_, 2.0), 2.0));
    redraw();
}

void SpectrumPlot::setMarks(const std::vector<int>& selected, const std::vector<int>& leftOut) {
    plot().clearItems();
    const auto count = static_cast<int>(places_.size());
    const auto addBar = [&](int band, const QPen& pen, const QBrush& brush, double reach) {
        if (band < count) {
            auto* bar = new QCPItemRect(&plot());
            bar->setPen(pen);
            bar->setBrush(brush);
            bar->setAntialiased(false);
            bar->topLeft->setCoords(std::lerp(places_[band], places_[std::max(0, band - 1)], reach), 3);
            bar->bottomRight->setCoords(std::lerp(places_[band], places_[std::min(count - 1, band + 1)], reach), -1);
        }
    };
    for (const int band : leftOut) {
        addBar(band, Qt::NoPen, QColor(128, 128, 128, 90), 0.5);
    }
    for (const int band : selected) {
        addBar(band, QPen(QColor(0xE0352B)), Qt::NoBrush, 0);
    }
    redraw();
}

void SpectrumPlot::applyColours(const QPalette& colours) {
    Plot::applyColours(colours);
    underPointer_->setPen(QPen(colours.text(), 1));
    plot().selectionRect()->setPen(QPen(colours.text(), 1, Qt::DashLine));
}

} // namespace pickglass

#pragma once

#include "app/pages/motifs/cube_source.h"
#include "engine/io/csv_writer.h"
#include "widgets/canvas/canvas.h"

namespace pickglass {
class SpecimenView;
class SpectrumPlot;
} // namespace pickglass

namespace pickglass::motifs {

/// The spectrum under the pointer, the pinned ones, and the bands that are selected or excluded.
class SpectraPanel : public QWidget, private CanvasLayer {
    Q_OBJECT

public:
    SpectraPanel(Workspace& workspace, CubeSource& source, SpecimenView& view);

    void setSelected(const Bands& bands);
    [[nodiscard]] const QList<QAction*>& menuActions() const { return actions_; }
    void exportTo(const QString& path, io::CsvDialect dialect);

private:
    void paint(QPainter& painter, const Viewport& viewport) const override;
    void makeActions(SpecimenView& view);
    [[nodiscard]] std::vector<Pin> pins() const;
    void refresh();
    void showMarks();
    void setExcluded(const Bands& bands);

    Workspace& workspace_;
    CubeSource& source_;
    Canvas& canvas_;
    SpectrumPlot* plot_;
    Bands selected_;
    QList<QAction*> actions_;
    Preview averager_{this};
};

} // namespace pickglass::motifs

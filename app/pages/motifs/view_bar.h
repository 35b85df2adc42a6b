#pragma once

#include "app/pages/motifs/cube_source.h"
#include "engine/motifs/segmentation.h"
#include "widgets/canvas/canvas.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace pickglass {
class SpecimenView;
} // namespace pickglass

namespace pickglass::motifs {

/// Chooses what the canvas shows of a cube: true or false colour, one band, or a stage of the method.
/// It also marks the pixels that are left out of the statistics.
class ViewBar : public QWidget, private CanvasLayer {
    Q_OBJECT

public:
    ViewBar(Workspace& workspace, CubeSource& source, SpecimenView& view);

    /// Null while there are none for the run on show.
    void setWorkings(std::shared_ptr<const Workings> workings, const Bands& selected);

private:
    enum Kind { TrueColour, FalseColour, OneBand, FirstStage };

    void paint(QPainter& painter, const Viewport& viewport) const override;
    void followCube();
    void fillKinds();
    void render();

    CubeSource& source_;
    SpecimenView& view_;
    std::shared_ptr<const Workings> workings_;
    Bands selected_;
    int wanted_ = TrueColour;
    Pyramid states_;
    QComboBox* kind_;
    QSlider* band_;
    QLabel* wavelength_;
    QLabel* notice_;
    QPushButton* find_;
    Preview renderer_{this};
    Preview stateMarker_{this};
};

} // namespace pickglass::motifs

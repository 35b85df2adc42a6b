#pragma once

#include "engine/core/mask_tiles.h"
#include "engine/core/pieces.h"
#include "engine/jobs/preview.h"
#include "widgets/canvas/canvas.h"

namespace pickglass {

/// Shows a mask of class numbers, and turns what tools do to it into changes that its owner stores.
class MaskEditor : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Takes over a `Pyramid::ofClasses`, or an empty one. Whatever is half done is dropped.
    void setMask(Pyramid mask);
    /// There is a mask, and no fill is being worked out.
    [[nodiscard]] bool isReady() const { return !mask_.isEmpty() && !filler_.isBusy(); }
    [[nodiscard]] cv::Mat1b pixels() const { return mask_.fullSize(); }
    /// For changes from outside, such as undo.
    void showTiles(const MaskTiles& tiles);

    void setColours(QList<QRgb> ofClasses);
    void setVisible(bool isVisible);
    [[nodiscard]] uchar classInHand() const { return classInHand_; }
    void setClassInHand(uchar number) { classInHand_ = number; }

    /// Adds a line with round ends to the stroke in hand. It shows at once.
    void drawLine(QLineF line, int width, uchar number);
    void finishStroke(const QString& name);
    void abandonStroke();

    /// Gives the class in hand to an area that `select` works out from the mask, on another thread.
    void fill(const QString& name, std::function<Piece(const cv::Mat1b&)> select);

    void paint(QPainter& painter, const Viewport& viewport) const override;

signals:
    /// The owner answers with `showTiles`: of `change.after` once it is stored, or else of `change.before`.
    void edited(const QString& name, const pickglass::MaskChange& change);
    void needsRepaint();

private:
    Pyramid mask_;
    QList<QRgb> colours_;
    bool isVisible_ = false;
    uchar classInHand_ = 1;
    MaskTiles beforeStroke_;
    Preview filler_{this};
};

} // namespace pickglass

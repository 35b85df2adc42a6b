#pragma once

#include "app/pages/defects/result_layer.h"
#include "engine/defects/published/block_evidence.h"
#include "engine/jobs/preview.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;
class QStackedLayout;

namespace pickglass {
class CurvePlot;
class DendrogramPlot;
class MatrixPlot;
} // namespace pickglass

namespace pickglass::defects {

/// The published method's view of a picture: dissimilarity matrix, tree and period curves, linked to the cloth.
class EvidencePanel : public QWidget {
    Q_OBJECT

public:
    struct Findings {
        cv::Mat1b cloth;
        BlockEvidence evidence;
    };

    EvidencePanel(Canvas& canvas, QWidget* parent = nullptr);

    /// Works only while the panel is visible, and only if something that the evidence depends on has changed.
    void setSubject(const cv::Mat& picture, std::optional<cv::Rect> region, const InspectionOptions& options);
    /// Shows the section at a point of the picture, and picks the block there.
    void pickBlockAt(QPointF point);
    /// Shows the section at a point of the picture.
    void showSectionAt(QPointF point);

    /// Null while they are being worked out.
    [[nodiscard]] std::shared_ptr<const Findings> findings() const { return findings_; }
    [[nodiscard]] const BlockLayer& blockLayer() const { return layer_; }

signals:
    void cutDragged(double height);
    void cutDropped(double height);
    void periodPicked(Qt::Orientation direction, int period);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHeader();
    void gather();
    void showMessage(const QString& message);
    void showFindings();
    void showCrop();
    void showSection();
    void showCut(std::optional<double> height);
    void pickBranches(const std::vector<int>& nodes);
    [[nodiscard]] const Section* section() const;

    Canvas& canvas_;
    BlockLayer layer_;
    cv::Mat picture_;
    std::optional<cv::Rect> region_;
    InspectionOptions options_;
    std::shared_ptr<const Findings> findings_;
    std::vector<int> picked_;
    Preview gatherer_{this};
    Preview matrixMaker_{this};

    QComboBox* crop_;
    QSpinBox* sectionNumber_;
    QLabel* summary_;
    QLabel* message_;
    QStackedLayout* stack_;
    MatrixPlot* matrix_;
    DendrogramPlot* tree_;
    CurvePlot* periods_;
};

} // namespace pickglass::defects

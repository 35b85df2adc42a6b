#pragma once

#include "app/workspace/analysis_jobs.h"
#include "app/workspace/analysis_page.h"
#include "app/workspace/workspace.h"
#include "engine/motifs/segmentation.h"
#include "engine/project/review.h"
#include "widgets/canvas/canvas.h"

#include <QPainterPath>

class QLabel;
class QListWidget;
class QPushButton;

namespace pickglass::motifs {

/// A stored segmentation made ready to show. Making it is slow, and belongs on another thread.
struct ShownMotifs {
    ShownMotifs(Run stored, const RunOutput& output, const cv::Mat& picture, const Progress& progress);

    Run run;
    Segmentation result;
    cv::Mat1b strokes;
    std::vector<QImage> thumbnails;
    std::vector<QPainterPath> outlines;
};

/// The motifs of the current specimen, to keep or drop with a click here or on the cloth.
class Gallery : public QWidget, private CanvasLayer {
    Q_OBJECT

public:
    Gallery(Workspace& workspace, Canvas& canvas);

    /// With null, `absence` stands in their place.
    void setMotifs(std::shared_ptr<const ShownMotifs> shown, const AnalysisJobs::Absence& absence);
    void addActionsTo(const Menus& menus);
    [[nodiscard]] const std::vector<bool>& kept() const { return kept_; }

signals:
    void visibilityChanged(bool isVisible);
    void exportWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void paint(QPainter& painter, const Viewport& viewport) const override;
    void refresh();
    [[nodiscard]] Verdict verdictOn(int motif, bool isKept) const;
    void toggle(int motif);
    void confirmSpecimen();
    void proceed();

    Workspace& workspace_;
    Canvas& canvas_;
    std::shared_ptr<const ShownMotifs> shown_;
    std::optional<Review> review_;
    std::vector<bool> kept_;
    QLabel* heading_;
    QLabel* notice_;
    QListWidget* list_;
    QPushButton* confirm_;
    QPushButton* export_;
    QLabel* state_;
    QAction* proceed_;
};

} // namespace pickglass::motifs

#pragma once

#include "app/pages/knitting/chart_commands.h"
#include "app/pages/knitting/stitch_styles.h"
#include "app/workspace/analysis_page.h"

class QComboBox;
class QLabel;
class QStackedLayout;

namespace pickglass {
class EmptyState;
}

namespace pickglass::knitting {

/// The stitch grid with its tools, beside the rectified photograph and the chart drawn as fabric.
class ChartEditor : public QWidget {
    Q_OBJECT

public:
    explicit ChartEditor(ChartSession& session);

    StitchGrid& grid() { return *grid_; }
    ChartCommands& commands() { return *commands_; }
    [[nodiscard]] ChartStyle style() const { return style_; }
    void setLabelSet(LabelSet set);
    /// For the brush and the fill. While cells are being selected, it paints those.
    void choosePaint(const Paint& paint);
    void addActionsTo(const Menus& menus);

signals:
    void sheetChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeToolBar();
    QWidget* makeCompanions();
    void refresh();
    void loadPictures();
    void describeCell();

    ChartSession& session_;
    ChartStyle style_;
    Paint paint_ = FrontLabel::BK;
    StitchGrid* grid_;
    ChartCommands* commands_;
    GridCompanion* photograph_;
    GridCompanion* fabric_;
    EmptyState* emptyState_;
    QStackedLayout* stack_;
    QComboBox* colouring_;
    QLabel* caption_;
    QList<QAction*> tools_;
    QList<QAction*> viewActions_;

    Preview rectifier_{this};
    Preview renderer_{this};
    std::optional<std::pair<Patch, const uchar*>> rectified_;
    YarnType shownYarnType_ = YarnType::Single;
};

} // namespace pickglass::knitting

#pragma once

#include "app/pages/knitting/chart_session.h"
#include "engine/knitting/chart/editing.h"
#include "widgets/stitches/stitch_grid.h"

namespace pickglass::knitting {

/// Empty if there is none.
QString keyThatTypes(const Paint& paint);

/// What can be done to the selected cells, as actions with their keys.
class ChartCommands : public QObject {
    Q_OBJECT

public:
    ChartCommands(ChartSession& session, StitchGrid& grid);

    /// Copy, paste, repeat and mirror.
    [[nodiscard]] const QList<QAction*>& toolBarActions() const { return toolBarActions_; }
    [[nodiscard]] const QList<QAction*>& editActions() const { return editActions_; }
    [[nodiscard]] const QList<QAction*>& typingActions() const { return typingActions_; }
    [[nodiscard]] const QList<QAction*>& reviewActions() const { return reviewActions_; }

    void paint(std::span<const cv::Point> cells, const Paint& paint);
    /// The next cell in knitting order that has one of `marks`, going round at the end. Returns whether there is one.
    bool goToNext(const QList<StitchMark>& marks, int direction = 1);

private:
    /// An action that makes one step of undo, under its own name, of what `change` returns.
    QAction* command(const char* name, const QString& text, const QKeySequence& key,
                     const std::function<Chart(const Chart&)>& change, const QString& iconName = {});
    void makeEditActions();
    void makeTypingActions();
    void makeReviewActions();
    void type(const Paint& paint);
    void copy();
    [[nodiscard]] Chart pasted(const Chart& chart) const;
    [[nodiscard]] Chart repeated(const Chart& chart) const;

    ChartSession& session_;
    StitchGrid& grid_;
    QList<QAction*> toolBarActions_;
    QList<QAction*> editActions_;
    QList<QAction*> typingActions_;
    QList<QAction*> reviewActions_;
};

} // namespace pickglass::knitting

#pragma once

#include "app/workspace/workspace.h"
#include "engine/pilling/training/grader.h"
#include "widgets/tables.h"

class QLabel;
class QTabWidget;

namespace pickglass::pilling {

/// What a grader was trained on, how it fared, and what its network sees in the specimen on show.
class GraderView : public QWidget {
    Q_OBJECT

public:
    explicit GraderView(Workspace& workspace);

    /// An empty path is the built-in grader.
    void showGrader(const QString& path);

private:
    void showLoaded(const Grader& grader, const cv::Mat& network);
    void showConfusion(int validation);

    Workspace& workspace_;
    std::vector<Validation> validations_;
    TextTable figures_;
    TextTable confusion_;
    TextTable labels_;
    QLabel* summary_;
    QLabel* network_;
    QTableView* figureView_;
    QTabWidget* tabs_;
    Preview loader_{this};
};

} // namespace pickglass::pilling

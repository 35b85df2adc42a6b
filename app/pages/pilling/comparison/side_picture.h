#pragma once

#include "engine/jobs/preview.h"
#include "widgets/canvas/linked_canvases.h"

class QLabel;
class QStackedLayout;

namespace pickglass::pilling {

/// A picture beside the specimen, at its scale and following its zoom.
class SidePicture : public QWidget {
    Q_OBJECT

public:
    /// `title` stands above it.
    SidePicture(LinkedCanvases& links, QWidget* title);

    void showAdvice(const QString& advice);
    /// Loads it, unless `key` is that of the picture on show. `load` runs on another thread.
    void showPicture(const QString& key, std::optional<Scale> scale,
                     const std::function<cv::Mat(const Progress&)>& load);

private:
    LinkedCanvases& links_;
    QString key_;
    Canvas* canvas_;
    QLabel* advice_;
    QStackedLayout* stack_;
    Preview loader_{this};
};

} // namespace pickglass::pilling

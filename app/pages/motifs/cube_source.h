#pragma once

#include "app/workspace/workspace.h"
#include "engine/io/cube_reader.h"

namespace pickglass::motifs {

/// Holds the current specimen's cube while the page is on show, and changes how it is linked and read.
class CubeSource : public QObject {
    Q_OBJECT

public:
    CubeSource(Workspace& workspace, QObject* parent);

    void setActive(bool isActive);
    /// Null while it loads, or if it cannot be.
    [[nodiscard]] const std::shared_ptr<const Cube>& cube() const { return cube_; }
    [[nodiscard]] const QString& problem() const { return problem_; }

    void searchIn(const QString& folder);
    void setPanel(std::optional<cv::Rect> panel);
    void turn();

signals:
    void changed();

private:
    void follow();
    void adjust(const QString& text, const io::CubeAdjustments& adjustments);

    Workspace& workspace_;
    bool isActive_ = false;
    QString loaded_;
    std::shared_ptr<const Cube> cube_;
    QString problem_;
    Preview loader_{this};
};

} // namespace pickglass::motifs

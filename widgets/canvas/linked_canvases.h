#pragma once

#include "widgets/canvas/canvas.h"

#include <map>

namespace pickglass {

/// Keeps canvases at one physical scale, and at the same distance from their pictures' anchors.
class LinkedCanvases : public QObject {
    Q_OBJECT

public:
    /// The others follow `leader` when they get a new picture.
    LinkedCanvases(Canvas& leader, QObject* parent);

    /// Call it after giving the canvas a picture. Without a scale it goes its own way.
    void link(Canvas& canvas, std::optional<Scale> scale, QPointF anchor);

private:
    struct Frame {
        std::optional<Scale> scale;
        QPointF anchor;
    };

    void follow(Canvas& moved);

    Canvas& leader_;
    std::map<Canvas*, Frame> frames_;
    bool isFollowing_ = false;
};

} // namespace pickglass

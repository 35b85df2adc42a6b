#include "widgets/canvas/linked_canvases.h"

#include <QScopedValueRollback>

namespace pickglass {

LinkedCanvases::LinkedCanvases(Canvas& leader, QObject* parent) : QObject(parent), leader_(leader) {
    link(leader, {}, {});
}

void LinkedCanvases::link(Canvas& canvas, std::optional<Scale> scale, QPointF anchor) {
    if (frames_.insert_or_assign(&canvas, Frame{scale, anchor}).second) {
        connect(&canvas, &Canvas::viewChanged, this, [this, &canvas] { follow(canvas); });
    }
    follow(leader_);
}

void LinkedCanvases::follow(Canvas& moved) {
    // A follower that has just fitted a new picture was not moved by the user.
    Canvas& source = moved.isFitted() ? leader_ : moved;
    const Frame& from = frames_[&source];
    if (isFollowing_ || !from.scale) {
        return;
    }
    const QScopedValueRollback following(isFollowing_, true);
    const Viewport view = source.viewport();
    for (const auto& [canvas, frame] : frames_) {
        if (canvas != &source && frame.scale) {
            const double ratio = frame.scale->pixelsPerMm / from.scale->pixelsPerMm;
            canvas->setView(frame.anchor + (view.centre - from.anchor) * ratio, view.zoom / ratio);
        }
    }
}

} // namespace pickglass

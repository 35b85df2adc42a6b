#include "widgets/masks/mask_editor.h"

#include "engine/core/parallel.h"
#include "engine/core/tiles.h"

#include <opencv2/imgproc.hpp>

namespace pickglass {
namespace {

MaskChange changeByFilling(const cv::Mat1b& mask, const Piece& area, uchar number, const Progress& progress) {
    MaskChange change;
    for (const cv::Point corner : tileCorners(area.bounds)) {
        progress.throwIfCancelled();
        const cv::Rect tile = tileArea(corner, mask.size());
        const cv::Rect shared = tile & area.bounds;
        cv::Mat1b filled = mask(tile).clone();
        filled(shared - corner).setTo(number, area.pixels(shared - area.bounds.tl()));
        change.add(packTile(mask(tile), corner), packTile(filled, corner));
    }
    return change;
}

} // namespace

void MaskEditor::setMask(Pyramid mask) {
    filler_.cancel();
    beforeStroke_.clear();
    mask_ = std::move(mask);
    emit needsRepaint();
}

void MaskEditor::showTiles(const MaskTiles& tiles) {
    if (mask_.isEmpty()) {
        return;
    }
    filler_.cancel();
    MaskTiles shown = std::exchange(beforeStroke_, {}); // A stroke in hand would bring back what this replaces.
    shown.insert(shown.end(), tiles.begin(), tiles.end());
    cv::Mat1b mask = pixels();
    for (const MaskTile& tile : shown) {
        unpackTile(tile, mask);
        mask_.refreshClasses(tileArea(tile.corner, mask.size()));
    }
    emit needsRepaint();
}

void MaskEditor::setColours(QList<QRgb> ofClasses) {
    colours_ = std::move(ofClasses);
    emit needsRepaint();
}

void MaskEditor::setVisible(bool isVisible) {
    isVisible_ = isVisible;
    emit needsRepaint();
}

void MaskEditor::drawLine(QLineF line, int width, uchar number) {
    if (!isReady()) {
        return;
    }
    cv::Mat1b mask = pixels();
    const cv::Point from(cvFloor(line.x1()), cvFloor(line.y1()));
    const cv::Point to(cvFloor(line.x2()), cvFloor(line.y2()));
    const cv::Rect area = grown({from, to}, width / 2 + 2) & cv::Rect({}, mask.size());
    if (area.empty()) {
        return;
    }
    for (const cv::Point corner : tileCorners(area)) {
        if (std::ranges::count(beforeStroke_, corner, &MaskTile::corner) == 0) {
            beforeStroke_.push_back(packTile(mask(tileArea(corner, mask.size())), corner));
        }
    }
    // OpenCV rounds a thickness up to the next even one and adds the middle pixel.
    cv::line(mask(area), from - area.tl(), to - area.tl(), number, std::max(1, width - 1));
    mask_.refreshClasses(area);
}

void MaskEditor::finishStroke(const QString& name) {
    const MaskTiles before = std::exchange(beforeStroke_, {});
    MaskTiles after(before.size());
    parallelFor(static_cast<int>(before.size()), {}, [&](int index) {
        const cv::Point corner = before[index].corner;
        after[index] = packTile(pixels()(tileArea(corner, pixels().size())), corner);
    });
    if (const MaskChange change = changeBetween(before, after); !change.isEmpty()) {
        emit edited(name, change);
    }
}

void MaskEditor::abandonStroke() {
    if (!beforeStroke_.empty()) {
        showTiles({});
    }
}

void MaskEditor::fill(const QString& name, std::function<Piece(const cv::Mat1b&)> select) {
    if (!isReady()) {
        return;
    }
    filler_.start([mask = pixels(), number = classInHand_, select = std::move(select)](
                      const Progress& progress) { return changeByFilling(mask, select(mask), number, progress); },
                  [this, name](const MaskChange& change) {
                      if (!change.isEmpty()) {
                          emit edited(name, change);
                      }
                  });
}

void MaskEditor::paint(QPainter& painter, const Viewport& viewport) const {
    if (isVisible_ && !colours_.isEmpty()) {
        mask_.paint(painter, viewport, colours_);
    }
}

} // namespace pickglass

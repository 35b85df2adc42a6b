#include "app/shell/specimen_delegate.h"

#include "app/shell/specimen_model.h"

#include <QPainter>

namespace pickglass {
namespace {

constexpr int padding = 6;

QRect thumbnailArea(const QRect& row) {
    return {row.left() + padding + 2, row.top() + padding, row.height() - 2 * padding, row.height() - 2 * padding};
}

QRect textArea(const QRect& row) {
    return row.adjusted(row.height() + padding, padding, -padding, -padding);
}

void paintThumbnail(QPainter& painter, const QRect& area, const QPixmap& thumbnail) {
    const int side = std::min(thumbnail.width(), thumbnail.height());
    const QRect middle((thumbnail.width() - side) / 2, (thumbnail.height() - side) / 2, side, side);
    const double ratio = painter.device()->devicePixelRatioF();
    if (side > 0) {
        painter.drawPixmap(
            area, thumbnail.copy(middle).scaled(area.size() * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
}

} // namespace

void SpecimenDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        QColor wash = option.palette.highlight().color();
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), wash);
        wash.setAlpha(option.state.testFlag(QStyle::State_HasFocus) ? 70 : 45);
        painter->fillRect(option.rect, wash);
    }
    paintThumbnail(*painter, thumbnailArea(option.rect), index.data(Qt::DecorationRole).value<QPixmap>());

    const QString sample = index.data(SpecimenModel::SampleRole).toString();
    const int lineHeight = option.fontMetrics.height();
    QRect line = textArea(option.rect);
    line.setTop(line.center().y() + 1 - (sample.isEmpty() ? 2 : 3) * lineHeight / 2);
    line.setHeight(lineHeight);
    const auto write = [&](const QString& text, const QColor& colour, QFont::Weight weight) {
        QFont font = option.font;
        font.setWeight(weight);
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(text, Qt::ElideMiddle, line.width()));
        line.translate(0, lineHeight);
    };
    write(index.data().toString(), option.palette.text().color(), QFont::DemiBold);
    if (!sample.isEmpty()) {
        write(sample, toneColour(Tone::Neutral), QFont::Normal);
    }
    write(index.data(SpecimenModel::StatusRole).toString(),
          toneColour(index.data(SpecimenModel::ToneRole).value<Tone>()), QFont::Normal);
    painter->restore();
}

QSize SpecimenDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {120, 3 * option.fontMetrics.height() + 2 * padding};
}

void SpecimenDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                            const QModelIndex& /*index*/) const {
    QRect area = textArea(option.rect);
    area.setHeight(editor->sizeHint().height());
    editor->setGeometry(area);
}

} // namespace pickglass

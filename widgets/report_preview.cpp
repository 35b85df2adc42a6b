#include "widgets/report_preview.h"

#include <QPainter>
#include <QScrollBar>

namespace pickglass {
namespace {

constexpr int pageGap = 14;

} // namespace

void ReportPreview::setPages(std::shared_ptr<const report::Pages> pages) {
    pages_ = std::move(pages);
    startAfresh();
}

void ReportPreview::setMessage(const QString& message) {
    message_ = message;
    setPages({});
}

QSize ReportPreview::pageSize() const {
    const int width = std::clamp(viewport()->width() - 2 * pageGap, 200, 1000);
    return {width, qRound(width * report::Pages::size.height() / report::Pages::size.width())};
}

void ReportPreview::startAfresh() {
    images_.clear();
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    const int height = pages_ ? pageGap + pages_->count() * (pageSize().height() + pageGap) : 0;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(40);
    viewport()->update();
}

const QImage& ReportPreview::pageImage(int page) {
    if (!images_.contains(page)) {
        auto image = std::make_unique<QImage>(pageSize() * devicePixelRatioF(), QImage::Format_RGB32);
        image->fill(Qt::white);
        QPainter painter(image.get());
        const double zoom = image->width() / report::Pages::size.width();
        painter.scale(zoom, zoom);
        pages_->paint(painter, page);
        painter.end();
        images_.insert(page, image.release());
    }
    return *images_[page];
}

void ReportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().window().color().darker(118));
    if (!pages_) {
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, message_);
        return;
    }
    QRect sheet({(viewport()->width() - pageSize().width()) / 2, pageGap - verticalScrollBar()->value()}, pageSize());
    for (int page = 0; page < pages_->count(); ++page) {
        if (sheet.intersects(viewport()->rect())) {
            painter.drawImage(sheet, pageImage(page));
        }
        sheet.translate(0, sheet.height() + pageGap);
    }
}

void ReportPreview::resizeEvent(QResizeEvent* /*event*/) {
    startAfresh();
}

} // namespace pickglass

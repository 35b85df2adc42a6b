#include "engine/report/pages.h"

#include "engine/core/text.h"
#include "engine/core/version.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

namespace pickglass::report {
namespace {

constexpr double leftMargin = (Pages::size.width() - textWidth) / 2;
constexpr double topMargin = 56;
constexpr double textHeight = 990;

Strip letterhead(const Report& report) {
    constexpr double column = 0.5 * textWidth;
    const QImage logo = QImage::fromData(report.laboratory.logo, "PNG");
    const QSizeF logoSize = logo.isNull() ? QSizeF(0, 0) : QSizeF(logo.size()).scaled(170, 60, Qt::KeepAspectRatio);
    const double nameTop = logo.isNull() ? 0 : logoSize.height() + 8;
    const Lines name(report.laboratory.name, column, {15, true});
    const Lines address(report.laboratory.address.section('\n', 0, 7).left(500), column, {10, false, faintInk});
    const Lines title(report.title, column, {20, true, accentInk, Qt::AlignRight});
    const Lines number(report.issue ? Text::tr("No. %1").arg(report.issue->number) : Text::tr("DRAFT, not authorised"),
                       column, {13, true, report.issue ? Style().colour : QColor(0xB4, 0x26, 0x1E), Qt::AlignRight});
    const Lines date(report.time.toLocalTime().date().toString(Qt::ISODate), column,
                     {12, false, faintInk, Qt::AlignRight});
    return {std::max(nameTop + name.height() + address.height(), title.height() + number.height() + date.height()) + 10,
            [=](QPainter& painter) {
                if (!logo.isNull()) {
                    painter.drawImage(QRectF({}, logoSize), logo);
                }
                name.paint(painter, {0, nameTop});
                address.paint(painter, {0, nameTop + name.height()});
                title.paint(painter, {column, 0});
                number.paint(painter, {column, title.height()});
                date.paint(painter, {column, title.height() + number.height()});
            }};
}

Blocks blocksOf(const Report& report) {
    Blocks blocks;
    if (!report.replaces.isEmpty()) {
        blocks.emplace_back(
            Banner{Text::tr("This report replaces No. %1").arg(report.replaces), report.reasonForCorrection});
    }
    blocks.insert(blocks.end(), {Heading{Text::tr("Item")}, report.item});
    blocks.insert(blocks.end(), report.results.begin(), report.results.end());
    if (!report.remarks.isEmpty()) {
        blocks.insert(blocks.end(), {Heading{Text::tr("Remarks and deviations")}, Paragraph{report.remarks}});
    }
    return blocks;
}

/// It is never split over two pages.
std::vector<Strip> signature(const Report& report) {
    const Facts facts{
        {{Text::tr("Prepared by"), report.operatorName},
         {Text::tr("Authorised by"), report.issue ? report.issue->authoriser : Text::tr("Nobody: this is a draft")},
         {Text::tr("Date"), report.time.toLocalTime().toString("yyyy-MM-dd HH:mm t")},
         {Text::tr("Software"), Text::tr("Pickglass %1").arg(programVersion())}}};
    std::vector<Strip> strips;
    for (const Block& block :
         Blocks{Heading{Text::tr("Authorisation")}, facts,
                Paragraph{Text::tr("The results relate only to the items tested. End of the report."), true}}) {
        for (Strip& strip : stripsOf(block)) {
            strip.staysWithNext = true;
            strips.push_back(std::move(strip));
        }
    }
    return strips;
}

} // namespace

Pages::Pages(Report report, const Progress& progress) : report_(std::move(report)) {
    std::vector<Strip> strips{letterhead(report_)};
    for (const Block& block : blocksOf(report_)) {
        progress.throwIfCancelled();
        std::ranges::move(stripsOf(block), std::back_inserter(strips));
    }
    std::ranges::move(signature(report_), std::back_inserter(strips));
    paginate(strips);
}

void Pages::paginate(const std::vector<Strip>& strips) {
    double used = textHeight;
    for (auto first = strips.begin(); first != strips.end();) {
        auto end = first + 1;
        double height = first->height;
        for (; end != strips.end() && (end - 1)->staysWithNext && height + end->height <= textHeight; ++end) {
            height += end->height;
        }
        if (used + height > textHeight) {
            pages_.push_back(first->header ? std::vector{*first->header} : std::vector<Strip>());
            used = first->header ? first->header->height : 0;
        }
        pages_.back().insert(pages_.back().end(), first, end);
        used += height;
        first = end;
    }
}

void Pages::paint(QPainter& painter, int page) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    for (double top = topMargin; const Strip& strip : pages_.at(page)) {
        painter.save();
        painter.translate(leftMargin, top);
        strip.paint(painter);
        painter.restore();
        top += strip.height;
    }
    paintMargins(painter, page);
    painter.restore();
}

void Pages::paintMargins(QPainter& painter, int page) const {
    const QPointF foot(leftMargin, topMargin + textHeight + 22);
    const QString name = report_.issue ? Text::tr("Report No. %1").arg(report_.issue->number) : Text::tr("DRAFT");
    painter.fillRect(QRectF(foot - QPointF(0, 5), QSizeF(textWidth, 0.6)), faintInk);
    Lines(Text::tr("%1  ·  %2").arg(name, report_.laboratory.name), 0.8 * textWidth, {10, false, faintInk})
        .paint(painter, foot);
    Lines(Text::tr("Page %1 of %2").arg(page + 1).arg(count()), textWidth, {10, false, faintInk, Qt::AlignRight})
        .paint(painter, foot);
    if (!report_.issue) {
        painter.translate(size.width() / 2, size.height() / 2);
        painter.rotate(-35);
        const Lines mark(Text::tr("DRAFT"), 1200, {140, true, QColor(0xB4, 0x26, 0x1E, 34), Qt::AlignHCenter});
        mark.paint(painter, {-600, -mark.height() / 2});
    }
}

QByteArray Pages::toPdf(const Progress& progress) const {
    QByteArray file;
    QBuffer buffer(&file);
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    writer.setResolution(96);
    writer.setTitle(report_.issue ? report_.title + ' ' + report_.issue->number : report_.title);
    writer.setCreator(Text::tr("Pickglass %1").arg(programVersion()));
    QPainter painter(&writer);
    for (int page = 0; page < count(); ++page) {
        if (page > 0) {
            writer.newPage();
        }
        paint(painter, page);
        progress.advance(1.0 / count());
    }
    painter.end();
    return file;
}

} // namespace pickglass::report

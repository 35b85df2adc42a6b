#include "app/pages/knitting/chart_printing.h"

#include "engine/core/text.h"
#include "engine/core/version.h"
#include "engine/report/pages.h"

#include <opencv2/core.hpp>

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace pickglass::knitting {
namespace {

// In 1/96 inch.
constexpr double numbersWidth = 30;
constexpr double lineHeight = 17;
constexpr double printMargin = 56;
constexpr double largestPrintedCell = 26;
constexpr double tallestPart = 760;
const cv::Size cellsOnAPage(40, 50);

void useFont(QPainter& painter, int size, bool isBold = false) {
    QFont font;
    font.setPixelSize(size);
    font.setBold(isBold);
    painter.setFont(font);
    painter.setPen(report::Style().colour);
}

void writeLine(QPainter& painter, const QRectF& box, const QString& text) {
    painter.drawText(box, Qt::AlignVCenter,
                     QFontMetricsF(painter.font()).elidedText(text.simplified(), Qt::ElideRight, box.width()));
}

report::Drawing partOfChart(const StitchSheet& sheet, cv::Rect area, double cell) {
    return {area.height * cell + 2 * lineHeight, [=](QPainter& painter, const QRectF& box) {
                const QTransform toPage =
                    QTransform::fromTranslate(box.x(), box.y() + 4).scale(cell, cell).translate(-area.x, -area.y);
                const QRectF frame = toPage.mapRect(QRectF(area.x, area.y, area.width, area.height));
                painter.save();
                painter.setTransform(toPage, true);
                paintStitches(painter, sheet, area);
                painter.restore();
                useFont(painter, 9);
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(frame);
                paintStitchNumbers(painter, sheet.cells.size(), area, toPage, frame);
            }};
}

report::Drawing legendOf(const Chart& chart, const StitchSheet& sheet, ChartStyle style) {
    std::vector<std::pair<StitchSheet, QString>> entries;
    for (int number = 0; const LabelInfo& label : labelsIn(style.set)) {
        if (cv::countNonZero(sheet.cells == number) > 0) {
            entries.emplace_back(sampleOfLabel(number, style), Text::tr("%1: %2").arg(label.name, label.meaning));
        }
        ++number;
    }
    for (int yarn = 0; yarn < mostYarns && style.colouring == Colouring::Yarns; ++yarn) {
        if (std::ranges::count(chart.stitches(), yarn, &Stitch::yarn) > 0) {
            entries.emplace_back(sampleOfYarn(chart, yarn), Text::tr("Yarn %1").arg(yarn + 1));
        }
    }
    for (const StitchMark mark : {StitchMark::Fault, StitchMark::Repaired, StitchMark::Doubtful, StitchMark::Guessed}) {
        if (cv::countNonZero(sheet.marks == static_cast<int>(mark)) > 0) {
            entries.emplace_back(sampleOfMark(mark), meaningOf(mark));
        }
    }
    constexpr double rowHeight = 24;
    const auto rows = static_cast<int>(entries.size() + 1) / 2;
    return {rows * rowHeight + lineHeight + 8, [=](QPainter& painter, const QRectF& box) {
                useFont(painter, 11);
                writeLine(painter, {box.topLeft(), QSizeF(box.width(), lineHeight)},
                          Text::tr("%1, seen from the face. Course 1 is knitted first; wales count from the left.")
                              .arg(titleOf(style.set)));
                for (int index = 0; const auto& [sample, text] : entries) {
                    const auto [column, row] = std::div(index++, rows);
                    const QPointF corner =
                        box.topLeft() + QPointF(column * box.width() / 2, lineHeight + 6 + row * rowHeight);
                    writeLine(painter, {corner + QPointF(27, 0), QSizeF(box.width() / 2 - 30, 20)}, text);
                    painter.save();
                    painter.setTransform(QTransform(20, 0, 0, 20, corner.x(), corner.y()), true);
                    paintStitches(painter, sample, sample.bounds());
                    painter.restore();
                }
            }};
}

report::Drawing headingOf(const Chart& chart, const Provenance& provenance) {
    const QStringList cautions = cautionsFor(chart, provenance);
    return {(static_cast<double>(cautions.size()) + 2.2) * lineHeight, [=](QPainter& painter, const QRectF& box) {
                useFont(painter, 18, true);
                writeLine(painter, {box.topLeft(), QSizeF(box.width(), 1.6 * lineHeight)}, provenance.title);
                for (int line = 0; line < cautions.size(); ++line) {
                    useFont(painter, 11, line == 0 && !provenance.confirmedBy);
                    writeLine(painter, {box.x(), box.y() + (line + 1.7) * lineHeight, box.width(), lineHeight},
                              cautions[line]);
                }
            }};
}

/// Returns the height at which the next drawing starts.
double paintAt(QPainter& painter, const report::Drawing& drawing, double top) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    drawing.paint(painter, {printMargin, top, report::textWidth, drawing.height});
    painter.restore();
    return top + drawing.height;
}

} // namespace

std::vector<report::Drawing> drawingsOf(const Chart& chart, ChartStyle style) {
    const StitchSheet sheet = sheetOf(chart, faultsOf(chart), style);
    const cv::Size part = (chart.bounds() & cv::Rect({}, cellsOnAPage)).size();
    const double cell =
        std::min({largestPrintedCell, (report::textWidth - numbersWidth) / part.width, tallestPart / part.height});
    std::vector<report::Drawing> drawings;
    for (int bottom = chart.rows(); bottom > 0; bottom -= part.height) { // In knitting order.
        for (int left = 0; left < chart.columns(); left += part.width) {
            drawings.push_back(partOfChart(sheet, cv::Rect({left, bottom - part.height}, part) & chart.bounds(), cell));
        }
    }
    drawings.push_back(legendOf(chart, sheet, style));
    return drawings;
}

QByteArray encodeChartPdf(const Chart& chart, ChartStyle style, const Provenance& provenance,
                          const Progress& progress) {
    QByteArray file;
    QBuffer buffer(&file);
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    writer.setResolution(96);
    writer.setTitle(provenance.title);
    writer.setCreator(Text::tr("Pickglass %1").arg(programVersion()));
    QPainter painter(&writer);
    const report::Drawing heading = headingOf(chart, provenance);
    const std::vector<report::Drawing> drawings = drawingsOf(chart, style);
    double top = paintAt(painter, heading, printMargin);
    for (const report::Drawing& drawing : drawings) {
        if (top + drawing.height > report::Pages::size.height() - printMargin) {
            writer.newPage();
            top = paintAt(painter, heading, printMargin);
        }
        top = paintAt(painter, drawing, top);
        progress.advance(1.0 / std::ssize(drawings));
    }
    painter.end();
    return file;
}

QByteArray encodeChartSvg(const Chart& chart, ChartStyle style, const Provenance& provenance) {
    constexpr int mostCells = 100'000;
    if (chart.size().area() > mostCells) {
        throw Error(Text::tr("An SVG holds up to %L1 stitches. Export this chart as a PDF.").arg(mostCells));
    }
    const StitchSheet sheet = sheetOf(chart, faultsOf(chart), style);
    const std::vector<report::Drawing> drawings{headingOf(chart, provenance),
                                                partOfChart(sheet, chart.bounds(), largestPrintedCell),
                                                legendOf(chart, sheet, style)};
    QSizeF size(std::max(report::textWidth, chart.columns() * largestPrintedCell + numbersWidth), 0);
    for (const report::Drawing& drawing : drawings) {
        size.rheight() += drawing.height;
    }
    const QRect page({}, (size + 2 * QSizeF(printMargin, printMargin)).toSize());
    QByteArray file;
    QBuffer buffer(&file);
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(page.size());
    generator.setViewBox(page);
    generator.setTitle(Text::tr("Knitting chart"));
    generator.setDescription(Text::tr("Pickglass %1").arg(programVersion()));
    QPainter painter(&generator);
    painter.fillRect(page, Qt::white);
    for (double top = printMargin; const report::Drawing& drawing : drawings) {
        top = paintAt(painter, drawing, top);
    }
    painter.end();
    return file;
}

} // namespace pickglass::knitting

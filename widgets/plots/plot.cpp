#include "widgets/plots/plot.h"

#include "engine/core/error.h"
#include "widgets/labels.h"

#include <qcustomplot.h>

#include <QFileDialog>
#include <QVBoxLayout>

namespace pickglass {
namespace {

QPalette paperColours() {
    QPalette paper(Qt::white);
    paper.setColor(QPalette::Mid, Qt::lightGray);
    return paper;
}

} // namespace

Plot::Plot(const QString& title, QWidget* parent)
    : QWidget(parent), plot_(new QCustomPlot), title_(new QCPTextElement(plot_, title)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    setMinimumSize(150, 130);

    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    bold.setUnderline(true);
    title_->setSelectedFont(bold);
    title_->setMargins({0, 4, 0, 0});
    plot_->setLocale(locale());
    plot_->plotLayout()->insertRow(0);
    plot_->plotLayout()->addElement(0, 0, title_);
    plot_->plotLayout()->setRowSpacing(0);
    plot_->axisRect()->setMinimumMargins({4, 6, 10, 4});

    setFocusPolicy(Qt::TabFocus); // For its context menu.
    plot_->setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(icon("export"), tr("Export this plot…"), this, &Plot::askToExport);
}

QString Plot::title() const {
    return title_->text();
}

void Plot::exportTo(const QString& path) {
    constexpr int width = 720;
    constexpr int height = 520;
    applyColours(paperColours());
    // QCustomPlot reports a PDF as saved even where it could not be.
    const bool isSaved =
        path.endsWith(".pdf", Qt::CaseInsensitive)
            ? QFile(path).open(QIODevice::WriteOnly) &&
                  plot_->savePdf(path, width, height, QCP::epNoCosmetic, QCoreApplication::applicationName(), title())
            : plot_->savePng(path, width, height, 2, -1, 192);
    applyColours(palette());
    redraw();
    if (!isSaved) {
        throw Error(tr("%1 cannot be written.").arg(QDir::toNativeSeparators(path)));
    }
}

QImage Plot::printed(QSize size) {
    applyColours(paperColours());
    const QPixmap picture = plot_->toPixmap(size.width(), size.height(), 3);
    applyColours(palette());
    return picture.toImage();
}

void Plot::askToExport() {
    QFileDialog dialog(this, tr("Export Plot"), title());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("PNG picture (*.png)"), tr("PDF document (*.pdf)")});
    dialog.setDefaultSuffix("png");
    connect(&dialog, &QFileDialog::filterSelected,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains("*.pdf") ? "pdf" : "png"); });
    try {
        if (dialog.exec() == QDialog::Accepted) {
            exportTo(dialog.selectedFiles().value(0));
        }
    } catch (const Error& error) {
        showProblem(this, error.message());
    }
}

QCPColorScale* Plot::addColourKey() {
    auto* key = new QCPColorScale(plot_);
    plot_->plotLayout()->addElement(1, 1, key);
    plot_->plotLayout()->setColumnSpacing(0);
    key->setBarWidth(8);
    auto* margins = new QCPMarginGroup(plot_);
    key->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    plot_->axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    return key;
}

void Plot::redraw() {
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::applyColours(const QPalette& colours) {
    plot_->setBackground(colours.base());
    title_->setTextColor(colours.text().color());
    title_->setSelectedTextColor(colours.text().color());
    colourAxis(*plot_->xAxis, colours);
    colourAxis(*plot_->yAxis, colours);
    plot_->legend->setBrush(Qt::NoBrush);
    plot_->legend->setBorderPen(Qt::NoPen);
    plot_->legend->setTextColor(colours.text().color());
}

void Plot::colourAxis(QCPAxis& axis, const QPalette& colours) {
    const QPen line(colours.mid().color());
    axis.setBasePen(line);
    axis.setTickPen(line);
    axis.setSubTicks(false);
    axis.setTickLabelColor(colours.text().color());
    axis.setLabelColor(colours.text().color());
    axis.setLabelPadding(2);
    axis.setTickLabelPadding(2);
    axis.grid()->setVisible(false);
    QFont small = QGuiApplication::font();
    small.setPointSizeF(0.88 * small.pointSizeF());
    axis.setTickLabelFont(small);
    axis.setLabelFont(small);
}

void Plot::focusInEvent(QFocusEvent* /*event*/) {
    title_->setSelected(true);
    redraw();
}

void Plot::focusOutEvent(QFocusEvent* /*event*/) {
    title_->setSelected(false);
    redraw();
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        applyColours(palette());
        redraw();
    }
}

void Plot::showEvent(QShowEvent* /*event*/) {
    applyColours(palette());
    redraw();
}

} // namespace pickglass

#include "app/pages/knitting/export_dialog.h"

#include "app/pages/knitting/chart_printing.h"
#include "app/workspace/file_dialogs.h"
#include "app/workspace/settings_form.h"
#include "engine/exports/chart_files.h"
#include "engine/io/output_names.h"
#include "engine/knitting/machine/knitout.h"
#include "engine/knitting/machine/layout.h"
#include "widgets/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>

namespace pickglass::knitting {
namespace {

constexpr QLatin1StringView lastProfileKey("knitting/machine");
constexpr QLatin1StringView lastFormatKey("knitting/format");

QByteArray encodeAs(ExportDialog::Format format, const Chart& chart, ChartStyle style, const MachineProfile& profile,
                    const Provenance& provenance, const Progress& progress) {
    using enum ExportDialog::Format;
    switch (format) {
    case Knitout:
        return knitoutOf(chart, profile, provenance);
    case Pdf:
        return encodeChartPdf(chart, style, provenance, progress);
    case Svg:
        return encodeChartSvg(chart, style, provenance);
    case Png:
        return encodeChartPng(chart, style.set, provenance);
    default:
        return encodeChartCsv(chart, style.set, provenance,
                              format == CsvGerman ? io::CsvDialect::German : io::CsvDialect::English);
    }
}

QString lossIn(const Chart& chart, LabelSet set) {
    if (set != LabelSet::Instructions) {
        return ExportDialog::tr("Only machine instructions keep a cable's upper half, and a move's bed and distance.");
    }
    return chart.yarnType == YarnType::Single
               ? QString()
               : ExportDialog::tr(
                     "Machine instructions are for one yarn. Labels that they cannot express are written as knit.");
}

} // namespace

ExportDialog::ExportDialog(ChartSession& session, ChartStyle style, QWidget* parent)
    : QDialog(parent), workspace_(session.workspace()), chart_(session.chart()),
      provenance_(provenanceOf(workspace_.project(), *session.patch())), colouring_(style.colouring),
      form_(new QFormLayout), format_(new QComboBox), labelSet_(new QComboBox),
      machine_(new SettingsForm("machine", parametersOf(profile_))), outcome_(plainLabel()),
      cautions_(plainLabel({}, "notice")) {
    setWindowTitle(tr("Export the Chart"));
    format_->setObjectName("format");
    format_->addItems({tr("Knitout, for a knitting machine"), tr("Printable chart (PDF)"), tr("Printable chart (SVG)"),
                       tr("Palette PNG, one pixel a stitch"), tr("CSV for English Excel"), tr("CSV for German Excel")});
    format_->setCurrentIndex(std::clamp(QSettings().value(lastFormatKey).toInt(), 0, format_->count() - 1));
    for (const LabelSet set : allLabelSets) {
        labelSet_->addItem(titleOf(set));
    }
    labelSet_->setCurrentIndex(static_cast<int>(style.set));
    workspace_.attempt([&] { machine_->setOptions(Stored<QJsonObject>::read(QSettings().value(lastProfileKey))); });
    outcome_->setObjectName("outcome");
    cautions_->setObjectName("cautions");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    export_ = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    setRole(export_, "primary");
    form_->addRow(tr("Format"), format_);
    form_->addRow(tr("Labels"), labelSet_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form_);
    layout->addWidget(machine_);
    layout->addWidget(outcome_);

    layout->addWidget(cautions_);
    layout->addWidget(buttons);
    withoutDefaultButton(*this);
    cautions_->setMinimumWidth(480);
    layout->setSizeConstraint(QLayout::SetFixedSize);

    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(labelSet_, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(machine_, &SettingsForm::edited, this, &ExportDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::askForFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

ExportDialog::Format ExportDialog::format() const {
    return static_cast<Format>(format_->currentIndex());
}

void ExportDialog::refresh() {
    const bool isKnitout = format() == Format::Knitout;
    machine_->setVisible(isKnitout);
    form_->setRowVisible(labelSet_, !isKnitout);
    const QStringList cautions = cautionsFor(chart_, provenance_);
    cautions_->setText(cautions.join('\n'));
    export_->setEnabled(true);
    if (!isKnitout) {
        showText(outcome_, lossIn(chart_, static_cast<LabelSet>(labelSet_->currentIndex())));
        return;
    }
    try {
        const Layout layout = layoutOf(chart_, profile_);
        cautions_->setText((cautions + knittingRisks(chart_, profile_)).join('\n'));
        showText(outcome_,
                 tr("The fabric takes %1 needles, and %2 courses of pattern.").arg(layout.needles).arg(layout.courses));
    } catch (const Error& error) {
        showText(outcome_, error.message());
        export_->setEnabled(false);
    }
}

void ExportDialog::askForFile() {
    const QString suffix = QStringList{"k", "pdf", "svg", "png", "csv", "csv"}.at(format_->currentIndex());
    const QString stem = io::safeFileName(provenance_.title);
    const QString name = (provenance_.confirmedBy ? stem : tr("%1, not confirmed").arg(stem)) + '.' + suffix;
    if (const QString path = ask::forNewFile(this, windowTitle(), "charts", name, "*." + suffix); !path.isEmpty()) {
        exportTo(path);
    }
}

void ExportDialog::exportTo(const QString& path) {
    QSettings().setValue(lastFormatKey, format_->currentIndex());
    QSettings().setValue(lastProfileKey, Stored<QJsonObject>::write(machine_->options()));
    const ChartStyle style{static_cast<LabelSet>(labelSet_->currentIndex()), colouring_};
    workspace_.writeFile(tr("Exporting the chart"), path,
                         std::bind_front(encodeAs, format(), chart_, style, profile_, provenance_));
    accept();
}

} // namespace pickglass::knitting

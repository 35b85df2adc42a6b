#include "app/pages/knitting/chart_import.h"

#include "engine/core/picture.h"
#include "engine/io/picture_writer.h"
#include "engine/knitting/fabric/renderer.h"
#include "widgets/labels.h"

#include <QInputDialog>

namespace pickglass::knitting {
namespace {

ImportedPhotograph drawnSpecimen(const ProjectFolder& folder, const Chart& chart, const QString& path,
                                 const Progress& progress) {
    const int narrowest = std::min(chart.columns(), chart.rows());
    const int pixelsPerStitch =
        std::max(previewPixelsPerStitch(chart.size()), (smallestPictureSide + narrowest - 1) / narrowest);
    ImportedPhotograph drawn = folder.import(io::encodePng(renderFabric(chart, pixelsPerStitch, {}, progress)),
                                             QFileInfo(path).completeBaseName() + ".png", {});
    drawn.specimen.isSynthetic = true;
    return drawn;
}

} // namespace

ChartImporter::ChartImporter(ChartSession& session, QWidget* parent) : QObject(parent), session_(session) {}

void ChartImporter::import(const QString& path, Place place, std::optional<LabelSet> ifUnknown) {
    Workspace& workspace = session_.workspace();
    const bool isNew = place == Place::NewSpecimen || !workspace.current();
    const Id<Specimen> shown = isNew ? Id<Specimen>() : workspace.current()->id;
    const auto patch = !isNew && session_.patch() ? std::optional(session_.patch()->id) : std::nullopt;
    const auto work = [=, this, &workspace, folder = workspace.project().folder()](const Progress& progress) -> Commit {
        try {
            const ImportedChart file = importChart(path, ifUnknown);
            return [=, this, &workspace,
                    drawn = isNew ? drawnSpecimen(folder, file.chart, path, progress) : ImportedPhotograph()] {
                const Id<Specimen> specimen = isNew ? workspace.project().addSpecimen(drawn).id : shown;
                session_.adopt(tr("Import “%1”").arg(QFileInfo(path).fileName()), file.chart, specimen, patch);
                emit imported(specimen, file.set);
                return QString();
            };
        } catch (const UnknownLabelSet&) {
            return [=, this] {
                askForLabelSet(path, place);
                return QString();
            };
        }
    };
    workspace.startErrand(tr("Importing a chart"), {QFileInfo(path).fileName(), work});
}

void ChartImporter::askForLabelSet(const QString& path, Place place) {
    QStringList titles;
    for (const LabelSet set : allLabelSets) {
        titles << titleOf(set);
    }
    auto* dialog = new QInputDialog(static_cast<QWidget*>(parent()));
    dialog->setWindowTitle(tr("Import a Chart"));
    dialog->setLabelText(tr("The file holds bare numbers. What do they stand for?"));
    dialog->setComboBoxItems(titles);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [=, this](const QString& title) { import(path, place, allLabelSets.at(titles.indexOf(title))); });
    openDialog(dialog);
}

} // namespace pickglass::knitting

#include "app/pages/motifs/spectra_panel.h"

#include "app/workspace/file_dialogs.h"
#include "app/workspace/specimen_view.h"
#include "engine/io/output_names.h"
#include "engine/motifs/record.h"
#include "widgets/actions.h"
#include "widgets/canvas/drag_tools.h"
#include "widgets/canvas/marks.h"
#include "widgets/plots/spectrum_plot.h"

#include <QInputDialog>
#include <QVBoxLayout>

#include <numeric>

namespace pickglass::motifs {
namespace {

std::vector<SpectrumPlot::Values> spectraOf(const Cube& cube, const std::vector<Pin>& pins) {
    std::vector<SpectrumPlot::Values> spectra;
    std::ranges::transform(pins, std::back_inserter(spectra), [&](const Pin& pin) { return cube.spectrum(pin.area); });
    return spectra;
}

} // namespace

SpectraPanel::SpectraPanel(Workspace& workspace, CubeSource& source, SpecimenView& view)
    : workspace_(workspace), source_(source), canvas_(view.canvas()), plot_(new SpectrumPlot) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    makeActions(view);
    canvas_.addOverlay(this);
    connect(&source, &CubeSource::changed, this, &SpectraPanel::refresh);
    connect(&workspace.project().pins(), &CatalogueSignals::changed, this, &SpectraPanel::refresh);
    connect(&workspace, &Workspace::currentChanged, this, &SpectraPanel::showMarks);
    connect(&canvas_, &Canvas::pointerMoved, this, [this](QPointF at) {
        const cv::Rect pixel(cvFloor(at.x()), cvFloor(at.y()), 1, 1);
        const bool isOnCube = source_.cube() && !source_.cube()->stored(pixel).empty();
        plot_->setUnderPointer(isOnCube ? source_.cube()->spectrum(pixel) : SpectrumPlot::Values());
    });
    connect(plot_, &SpectrumPlot::bandsSwept, this, [this](const Bands& swept) {
        if (source_.cube()) {
            const Bands before = bandsFromText(workspace_.current()->excludedBands);
            Bands after;
            if (std::ranges::includes(before, swept)) {
                std::ranges::set_difference(before, swept, std::back_inserter(after));
            } else {
                std::ranges::set_union(before, swept, std::back_inserter(after));
            }
            setExcluded(after);
        }
    });
    refresh();
}

void SpectraPanel::makeActions(SpecimenView& view) {
    auto* tool = new DragTool(DragTool::Figure::Rectangle, this);
    connect(tool, &DragTool::dragged, this, [this](QLineF diagonal) {
        const cv::Size size = workspace_.current()->size();
        const cv::Rect spanned = pixelsSpanned(diagonal, size);
        const cv::Rect area = spanned.empty()
                                  ? cv::Rect(cvFloor(diagonal.x1()), cvFloor(diagonal.y1()), 1, 1) & cv::Rect({}, size)
                                  : spanned;
        if (!area.empty()) {
            workspace_.edit(tr("Pin Spectrum"), workspace_.project().pins(),
                            {{{}, workspace_.current()->id, analysisKey, area}});
        }
    });
    const auto exportFor = [this](io::CsvDialect dialect) {
        return [this, dialect] {
            const QString name = io::safeFileName(tr("%1 spectra").arg(workspace_.current()->name)) + ".csv";
            if (const QString path =
                    ask::forNewFile(this, tr("Export the Pinned Spectra"), "tables", name, tr("Table (*.csv)"));
                !path.isEmpty()) {
                exportTo(path, dialect);
            }
        };
    };
    const auto clear = [this] {
        std::vector<Pin> all = pins();
        std::ranges::for_each(all, [](Pin& pin) { pin.removed = true; });
        workspace_.edit(tr("Clear Pins"), workspace_.project().pins(), all);
    };
    const auto askForExcluded = [this] {
        bool isAccepted = false;
        const QString text = QInputDialog::getText(this, tr("Exclude Bands"), tr("Their numbers, such as 1-8, 190-204"),
                                                   QLineEdit::Normal, workspace_.current()->excludedBands, &isAccepted);
        if (isAccepted) {
            workspace_.attempt([&] {
                const Bands bands = bandsFromText(text);
                if (source_.cube() && !bands.empty() && bands.back() >= source_.cube()->bandCount()) {
                    throw Error(tr("This cube has the bands 1 to %1. To exclude by wavelength, drag across the plot.")
                                    .arg(source_.cube()->bandCount()));
                }
                setExcluded(bands);
            });
        }
    };
    actions_ = {view.registerTool(makeAction(this, "pin", tr("Pi&n a Spectrum"), "pin", Qt::Key_S), tool,
                                  tr("Click a point, or drag a rectangle for its mean.")),
                onTrigger(makeAction(this, "excludeBands", tr("E&xclude Bands…")), askForExcluded),
                onTrigger(makeAction(this, "clearPins", tr("Clear the Pins")), clear),
                onTrigger(makeAction(this, "spectraEnglish", tr("Export Pinned Spectra for English Excel…"), "table"),
                          exportFor(io::CsvDialect::English)),
                onTrigger(makeAction(this, "spectraGerman", tr("Export Pinned Spectra for German Excel…"), "table"),
                          exportFor(io::CsvDialect::German))};
    view.addToToolBar(actions_.front());
    plot_->addActions(actions_.mid(1));
}

std::vector<Pin> SpectraPanel::pins() const {
    return workspace_.current() ? workspace_.project().pins().of(workspace_.current()->id, analysisKey)
                                : std::vector<Pin>();
}

void SpectraPanel::setSelected(const Bands& bands) {
    selected_ = bands;
    showMarks();
}

void SpectraPanel::setExcluded(const Bands& bands) {
    workspace_.editSpecimens(tr("Exclude Bands"), {workspace_.current()->id},
                             [&](Specimen& specimen) { specimen.excludedBands = bandsText(bands); });
}

void SpectraPanel::refresh() {
    const std::shared_ptr<const Cube> cube = source_.cube();
    for (int index = 0; index < actions_.size(); ++index) {
        actions_[index]->setEnabled(cube && (index < 2 || !pins().empty()));
    }
    SpectrumPlot::Values numbers(cube ? cube->bandCount() : 0);
    std::iota(numbers.begin(), numbers.end(), 1);
    const bool hasWavelengths = cube && !cube->wavelengths.empty();
    plot_->setBands(hasWavelengths ? cube->wavelengths : numbers, hasWavelengths ? tr("Wavelength, nm") : tr("Band"),
                    cube && cube->correction == Correction::None ? tr("Scaled counts") : tr("Reflectance"));
    plot_->setPinned({});
    showMarks();
    averager_.cancel();
    if (cube) {
        averager_.start([cube, pins = pins()](const Progress&) { return spectraOf(*cube, pins); },
                        [this](const auto& spectra) { plot_->setPinned(spectra); });
    }
    canvas_.update();
}

void SpectraPanel::showMarks() {
    Bands leftOut = source_.cube() ? source_.cube()->badBands : Bands();
    if (workspace_.current()) {
        std::ranges::copy(bandsFromText(workspace_.current()->excludedBands), std::back_inserter(leftOut));
    }
    plot_->setMarks(selected_, leftOut);
}

void SpectraPanel::exportTo(const QString& path, io::CsvDialect dialect) {
    workspace_.writeFile(
        tr("Exporting the spectra"), path, [cube = source_.cube(), pins = pins(), dialect](const Progress&) {
            std::vector<io::CsvRow> rows{{tr("Band"), tr("Wavelength (nm)")}};
            for (int number = 1; const Pin& pin : pins) {
                rows[0].emplace_back(tr("Pin %1 at x %2 y %3 (%4 × %5 px)")
                                         .arg(number++)
                                         .arg(pin.area.x)
                                         .arg(pin.area.y)
                                         .arg(pin.area.width)
                                         .arg(pin.area.height));
            }
            const std::vector<SpectrumPlot::Values> spectra = spectraOf(*cube, pins);
            for (int band = 0; band < cube->bandCount(); ++band) {
                rows.push_back({io::Decimal{band + 1.0}, cube->wavelengths.empty()
                                                             ? std::nullopt
                                                             : std::optional(io::Decimal{cube->wavelengths[band], 2})});
                for (const SpectrumPlot::Values& spectrum : spectra) {
                    rows.back().emplace_back(std::ranges::binary_search(cube->badBands, band)
                                                 ? std::nullopt
                                                 : std::optional(io::Decimal{spectrum[band], 5}));
                }
            }
            return io::encodeCsv(rows, dialect);
        });
}

void SpectraPanel::paint(QPainter& painter, const Viewport& viewport) const {
    for (int index = 0; const Pin& pin : pins()) {
        QPainterPath frame;
        frame.addRect(viewport.toWidget().mapRect(toQt(pin.area)).adjusted(-2, -2, 2, 2));
        paintEdgedPath(painter, frame, SpectrumPlot::pinColour(index));
        paintTag(painter, frame.boundingRect().topRight(), tr("Pin %1").arg(index + 1), SpectrumPlot::pinColour(index));
        ++index;
    }
}

} // namespace pickglass::motifs

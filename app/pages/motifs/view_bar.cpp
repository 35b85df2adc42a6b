#include "app/pages/motifs/view_bar.h"

#include "app/workspace/file_dialogs.h"
#include "app/workspace/specimen_view.h"
#include "engine/core/cube_colour.h"
#include "widgets/labels.h"

#include <opencv2/core.hpp>

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSlider>

namespace pickglass::motifs {

ViewBar::ViewBar(Workspace& workspace, CubeSource& source, SpecimenView& view)
    : source_(source), view_(view), kind_(new QComboBox), band_(new QSlider(Qt::Horizontal)), wavelength_(plainLabel()),
      notice_(plainLabel({}, "notice")), find_(new QPushButton(tr("Find the Cube…"))) {
    kind_->setObjectName("viewKind");
    kind_->setAccessibleName(tr("What to show"));
    kind_->setMinimumWidth(190);
    band_->setObjectName("band");
    band_->setAccessibleName(tr("Band"));
    wavelength_->setObjectName("wavelength");
    wavelength_->setMinimumWidth(140);
    notice_->setObjectName("cubeNotice");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 3, 8, 3);
    layout->addWidget(kind_, 0, 0);
    layout->addWidget(band_, 0, 1);
    layout->addWidget(wavelength_, 0, 2);
    layout->addWidget(notice_, 1, 0, 1, 3);
    layout->addWidget(find_, 1, 3);
    layout->setColumnStretch(1, 1);

    view.canvas().addOverlay(this);
    connect(&source, &CubeSource::changed, this, &ViewBar::followCube);
    connect(&renderer_, &Preview::failed, &workspace, &Workspace::problem);
    connect(kind_, &QComboBox::activated, this, [this] {
        wanted_ = kind_->currentData().toInt();
        render();
    });
    connect(band_, &QSlider::valueChanged, this, [this] {
        wanted_ = OneBand;
        kind_->setCurrentIndex(OneBand);
        render();
    });
    connect(find_, &QPushButton::clicked, this, [this] {
        if (const QString folder = ask::forFolder(this, tr("Choose a Folder to Search for the Cube"), "photographs");
            !folder.isEmpty()) {
            source_.searchIn(folder);
        }
    });
    followCube();
}

void ViewBar::setWorkings(std::shared_ptr<const Workings> workings, const Bands& selected) {
    workings_ = std::move(workings);
    selected_ = selected;
    fillKinds();
}

void ViewBar::followCube() {
    const std::shared_ptr<const Cube> cube = source_.cube();
    setEnabled(cube || !source_.problem().isEmpty());
    showText(notice_, source_.problem());
    find_->setVisible(!source_.problem().isEmpty());
    band_->setEnabled(cube != nullptr);
    workings_.reset();
    states_ = {};
    stateMarker_.cancel();
    if (cube) {
        const QSignalBlocker quiet(band_);
        if (band_->maximum() != cube->bandCount() - 1) {
            band_->setMaximum(cube->bandCount() - 1);
            band_->setValue(cube->bandCount() / 2);
        }
        stateMarker_.start(
            [cube](const Progress& progress) {
                return std::pair(Pyramid::ofClasses(cube->upright(cube->states), progress), io::warningsAbout(*cube));
            },
            [this, cube](const std::pair<Pyramid, QStringList>& found) {
                states_ = found.first;
                showText(notice_, found.second.join(' '));
                notice_->setToolTip(
                    tr("Saturated pixels are shown in pink, invalid ones in blue, and the white panel in yellow."));
                view_.canvas().update();
            });
    }
    fillKinds();
}

void ViewBar::fillKinds() {
    kind_->clear();
    kind_->addItem(tr("True colour"), TrueColour);
    kind_->addItem(tr("False colour"), FalseColour);
    kind_->addItem(tr("One band"), OneBand);
    for (const Stage stage : workings_ ? stagesOf(*workings_) : std::vector<Stage>()) {
        kind_->addItem(stageLabel(stage), FirstStage + static_cast<int>(stage));
    }
    kind_->setCurrentIndex(std::max(0, kind_->findData(wanted_)));
    render();
}

void ViewBar::render() {
    const std::shared_ptr<const Cube> cube = source_.cube();
    const int kind = kind_->currentData().toInt();
    const int band = band_->value();
    wavelength_->clear();
    if (cube) {
        wavelength_->setText(cube->wavelengths.empty()
                                 ? tr("Band %1").arg(band + 1)
                                 : tr("%L1 nm, band %2").arg(cube->wavelengths[band], 0, 'f', 1).arg(band + 1));
    }
    if (!cube || kind == TrueColour) {
        renderer_.cancel();
        view_.showInstead({});
        return;
    }
    renderer_.start(
        [cube, kind, band, workings = workings_, selected = selected_](const Progress& progress) {
            if (kind == FalseColour) {
                const bool isOwn = workings && selected.size() >= 3;
                return Pyramid(falseColour(*cube, isOwn ? std::array{selected.back(), selected[selected.size() / 2],
                                                                     selected.front()}
                                                        : spreadBands(*cube)),
                               progress);
            }
            return Pyramid(kind == OneBand ? cube->upright(stretched(cube->planes[band]))
                                           : stagePicture(*cube, *workings, static_cast<Stage>(kind - FirstStage)),
                           progress);
        },
        [this](const Pyramid& picture) { view_.showInstead(picture); });
}

void ViewBar::paint(QPainter& painter, const Viewport& viewport) const {
    states_.paint(painter, viewport, {0, qRgba(255, 0, 200, 200), qRgba(0, 90, 255, 200), qRgba(255, 225, 0, 90)});
}

} // namespace pickglass::motifs

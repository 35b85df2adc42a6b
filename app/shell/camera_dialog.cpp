#include "app/shell/camera_dialog.h"

#include "app/workspace/camera_library.h"
#include "app/workspace/file_dialogs.h"
#include "engine/core/picture.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"
#include "widgets/labels.h"
#include "widgets/optional_spin_box.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace pickglass {

CameraDialog::CameraDialog(const CameraSetup& setup, QWidget* parent)
    : QDialog(parent), originalName_(setup.name), flatField_(setup.flatField), name_(new QLineEdit(setup.name)),
      width_(new QSpinBox), height_(new QSpinBox),
      scale_(new OptionalSpinBox({0.001, 10'000, 4}, tr("No scale"), 0.001)),
      clearFlatField_(new QPushButton(tr("Remove"))), state_(plainLabel({}, "quiet")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Camera Set-up"));
    for (QSpinBox* side : {width_, height_}) {
        side->setRange(smallestPictureSide, io::largestPictureSide);
        side->setSuffix(tr(" px"));
    }
    width_->setValue(setup.size.width);
    height_->setValue(setup.size.height);
    scale_->setNumber(setup.scale ? std::optional(setup.scale->pixelsPerMm) : std::nullopt);
    auto* choose = new QPushButton(tr("Choose a Picture…"));

    auto* size = new QHBoxLayout;
    size->addWidget(width_, 1);
    size->addWidget(height_, 1);
    auto* flatField = new QHBoxLayout;
    flatField->addWidget(choose);
    flatField->addWidget(clearFlatField_);
    auto* layout = new QFormLayout(this);
    layout->addRow(
        plainLabel(tr("A set-up is a camera at a fixed distance under fixed lamps. Photographs of its size get its "
                      "scale and flat field as they are imported. To measure the scale, first draw a line of "
                      "known length on one of them."),
                   "quiet"));
    layout->addRow(tr("Name"), name_);
    layout->addRow(tr("Width and height"), size);
    layout->addRow(tr("Pixels per mm"), scale_);
    layout->addRow(tr("Flat field"), flatField);
    layout->addRow(state_);
    layout->addRow(buttons_);
    resize(470, 300);

    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString path = ask::forFile(this, tr("Picture of a Blank Card"), "photographs", ask::pictureFilter());
            !path.isEmpty()) {
            useFlatField(path);
        }
    });
    connect(clearFlatField_, &QPushButton::clicked, this, [this] {
        flatField_.clear();
        showState();
    });
    connect(&cardLoader_, &Preview::failed, this, [this](const QString& message) {
        showState();
        showProblem(this, message);
    });
    connect(name_, &QLineEdit::textChanged, this, &CameraDialog::showState);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showState();
}

CameraSetup CameraDialog::setup() const {
    const std::optional<double> scale = scale_->number();
    return {name_->text().trimmed(),
            {width_->value(), height_->value()},
            scale ? std::optional(Scale{*scale}) : std::nullopt,
            flatField_};
}

void CameraDialog::useFlatField(const QString& path) {
    cardLoader_.start(
        [path, size = setup().size, hasScale = setup().scale.has_value()](const Progress& progress) {
            return io::namingFile(path, [&] {
                const cv::Mat card = io::decodePhotograph(io::readPictureFile(path), progress).picture;
                if (hasScale && card.size() != size) { // The scale would not hold at the card's size.
                    throw Error(tr("It is %1 × %2 pixels, but the set-up is for %3 × %4.")
                                    .arg(card.cols)
                                    .arg(card.rows)
                                    .arg(size.width)
                                    .arg(size.height));
                }
                return std::pair(card.size(), io::encodePng(measureFlatField(card)));
            });
        },
        [this](const std::pair<cv::Size, QByteArray>& card) {
            width_->setValue(card.first.width);
            height_->setValue(card.first.height);
            flatField_ = card.second;
            showState();
        });
    showState();
}

void CameraDialog::showState() {
    const QString name = setup().name;
    const bool isTaken = name != originalName_ && std::ranges::count(cameras::all(), name, &CameraSetup::name) > 0;
    width_->setEnabled(flatField_.isEmpty());
    height_->setEnabled(flatField_.isEmpty());
    clearFlatField_->setEnabled(!flatField_.isEmpty());
    buttons_->button(QDialogButtonBox::Save)->setEnabled(!name.isEmpty() && !isTaken && !cardLoader_.isBusy());
    if (isTaken) {
        state_->setText(tr("Another set-up has this name."));
    } else if (cardLoader_.isBusy()) {
        state_->setText(tr("Reading the picture…"));
    } else {
        state_->setText(flatField_.isEmpty()
                            ? tr("To even out the light, photograph a blank grey card that fills the frame.")
                            : tr("The light will be evened out."));
    }
}

} // namespace pickglass

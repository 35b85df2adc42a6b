#include "app/reports/laboratory_dialog.h"

#include "app/workspace/file_dialogs.h"
#include "engine/core/picture.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"
#include "widgets/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace pickglass {

report::Laboratory savedLaboratory() {
    const QSettings settings;
    return {settings.value("laboratory/name").toString(), settings.value("laboratory/address").toString(),
            QByteArray::fromBase64(settings.value("laboratory/logo").toByteArray())};
}

void saveLaboratory(const report::Laboratory& laboratory) {
    QSettings settings;
    settings.setValue("laboratory/name", laboratory.name);
    settings.setValue("laboratory/address", laboratory.address);
    settings.setValue("laboratory/logo", laboratory.logo.toBase64());
}

LaboratoryDialog::LaboratoryDialog(QWidget* parent)
    : QDialog(parent), name_(new QLineEdit), address_(new QPlainTextEdit), logoView_(plainLabel({}, "quiet")) {
    setWindowTitle(tr("Laboratory"));
    const report::Laboratory saved = savedLaboratory();
    name_->setMaxLength(100);
    name_->setText(saved.name);
    address_->setPlainText(saved.address);
    address_->setPlaceholderText(tr("Up to eight lines"));
    address_->setTabChangesFocus(true);
    showLogo(saved.logo);
    auto* choose = new QPushButton(tr("Choose…"));
    auto* remove = new QPushButton(tr("Remove"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* logo = new QHBoxLayout;
    logo->addWidget(logoView_, 1);
    logo->addWidget(choose);
    logo->addWidget(remove);
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("Name"), name_);
    layout->addRow(tr("Address"), address_);
    layout->addRow(tr("Logo"), logo);
    layout->addRow(buttons);
    resize(480, 300);

    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString path = ask::forFile(this, tr("Choose the Logo"), "logo", ask::pictureFilter());
            !path.isEmpty()) {
            useLogo(path);
        }
    });
    connect(remove, &QPushButton::clicked, this, [this] { showLogo({}); });
    connect(&logoLoader_, &Preview::failed, this, [this](const QString& message) { showProblem(this, message); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        saveLaboratory({name_->text().simplified(), address_->toPlainText().trimmed(), logo_});
        accept();
    });
}

void LaboratoryDialog::useLogo(const QString& path) {
    logoLoader_.start(
        [path](const Progress& progress) {
            return io::namingFile(path, [&] {
                return io::encodePng(
                    toEightBits(shrinkToFit(io::decodePhotograph(io::readPictureFile(path), progress).picture, 600)));
            });
        },
        [this](const QByteArray& png) { showLogo(png); });
}

void LaboratoryDialog::showLogo(const QByteArray& png) {
    logo_ = png;
    if (png.isEmpty()) {
        logoView_->setText(tr("None"));
    } else {
        logoView_->setPixmap(QPixmap::fromImage(
            QImage::fromData(png, "PNG").scaled(170, 60, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    }
}

} // namespace pickglass

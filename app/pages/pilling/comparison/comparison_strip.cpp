#include "app/pages/pilling/comparison/comparison_strip.h"

#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "widgets/actions.h"
#include "widgets/labels.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QSettings>

namespace pickglass::pilling {
namespace {

constexpr QLatin1StringView chosenReferenceKey("pillingReference");

QLabel* paddedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setMargin(6);
    return label;
}

} // namespace

ComparisonStrip::ComparisonStrip(SessionDesk& desk, LinkedCanvases& links)
    : desk_(desk), chooser_(new QComboBox), untested_(new SidePicture(links, paddedLabel(tr("Untested piece")))),
      reference_(new SidePicture(links, chooser_)) {
    untested_->setObjectName("untested");
    reference_->setObjectName("reference");
    chooser_->setObjectName("references");
    chooser_->setPlaceholderText(tr("Reference photograph"));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(untested_, 1);
    layout->addWidget(reference_, 1);

    const auto stepBy = [this](int step) {
        return [this, step] {
            chooser_->setCurrentIndex(std::min(std::max(0, chooser_->currentIndex() + step), chooser_->count() - 1));
        };
    };
    actions_ = {
        onTrigger(makeAction(this, "worseReference", tr("Worse Reference"), {}, Qt::Key_BracketLeft), stepBy(-1)),
        onTrigger(makeAction(this, "betterReference", tr("Better Reference"), {}, Qt::Key_BracketRight), stepBy(1)),
        onTrigger(makeAction(this, "keepReference", tr("&Keep This Photograph as a Reference…")),
                  [this] { askToKeep(); }),
        onTrigger(makeAction(this, "removeReference", tr("Remove the Reference")), [this] {
            if (chooser_->currentIndex() >= 0 &&
                confirm(this, tr("Remove the reference “%1” from this computer?").arg(chooser_->currentText()),
                        tr("Remove"))) {
                QFile::remove(references_.at(chooser_->currentIndex()).path);
                listReferences({});
            }
        })};
    reference_->setContextMenuPolicy(Qt::ActionsContextMenu);
    reference_->addActions(actions_);
    connect(chooser_, &QComboBox::currentIndexChanged, this, &ComparisonStrip::showReference);
    connect(&desk, &SessionDesk::changed, this, &ComparisonStrip::showUntested);
}

void ComparisonStrip::addActionsTo(const Menus& menus) {
    menus.review->addActions(actions_);
    showActionsWith(*this, actions_);
}

void ComparisonStrip::showEvent(QShowEvent* /*event*/) {
    listReferences(QSettings().value(chosenReferenceKey).toString());
    showUntested();
}

void ComparisonStrip::showUntested() {
    const Specimen* untested =
        desk_.sheet() && desk_.place() ? desk_.sheet()->photographAt(grades::untestedPlace) : nullptr;
    if (!untested) {
        untested_->showAdvice(tr("Its photograph goes in the first column of a session's table."));
    } else if (isVisible()) {
        untested_->showPicture(
            untested->inputFingerprint() + QString::number(untested->scale.value_or(Scale()).pixelsPerMm),
            untested->scale,
            [folder = desk_.workspace().project().folder(), specimen = *untested](const Progress& progress) {
                return folder.picture(specimen, progress);
            });
    }
}

void ComparisonStrip::listReferences(const QString& chosenPath) {
    references_ = references::all();
    {
        const QSignalBlocker whileFilling(chooser_);
        chooser_->clear();
        for (const references::Reference& reference : references_) {
            chooser_->addItem(tr("Grade %1  ·  %2").arg(grades::text(reference.grade), reference.series),
                              reference.path);
        }
        chooser_->setCurrentIndex(std::max(0, chooser_->findData(chosenPath)));
    }
    showReference();
}

void ComparisonStrip::showReference() {
    chooser_->setEnabled(chooser_->count() > 0);
    const QString path = chooser_->currentData().toString();
    if (path.isEmpty()) {
        reference_->showAdvice(
            tr("Import the lab's reference photographs, show each, and right-click here to keep it."));
        return;
    }
    QSettings().setValue(chosenReferenceKey, path);
    reference_->showPicture(path + QFileInfo(path).lastModified().toString(Qt::ISODateWithMs), references::scale,
                            [path](const Progress& progress) {
                                return io::namingFile(
                                    path, [&] { return io::decodeStoredPicture(io::readPictureFile(path), progress); });
                            });
}

void ComparisonStrip::showReferenceFor(double grade) {
    if (chooser_->currentIndex() >= 0) {
        const int index =
            chooser_->findData(references::pathOf(references_.at(chooser_->currentIndex()).series, grade));
        chooser_->setCurrentIndex(index < 0 ? chooser_->currentIndex() : index);
    }
}

void ComparisonStrip::askToKeep() {
    const Specimen* specimen = desk_.workspace().current();
    if (!specimen || !specimen->scale) {
        emit desk_.workspace().problem(tr(
            "Show a photograph that has a scale, so that it can be shown at the specimens' size. Press L to set one."));
        return;
    }
    auto* series = new QComboBox;
    series->setEditable(true);
    for (const references::Reference& reference : references_) {
        if (series->findText(reference.series) < 0) {
            series->addItem(reference.series);
        }
    }
    series->setCurrentText(chooser_->currentIndex() < 0 ? tr("Woven")
                                                        : references_.at(chooser_->currentIndex()).series);
    auto* grade = new QComboBox;
    for (int step = 0; step < grades::stepCount; ++step) {
        grade->addItem(grades::text(grades::atStep(step)));
    }
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(tr("Keep “%1” as a Reference").arg(specimen->name));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(tr("Series"), series);
    form->addRow(tr("It shows grade"), grade);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, dialog, [=, this] {
        const double chosen = grades::atStep(grade->currentIndex());
        if (!QFileInfo::exists(references::pathOf(series->currentText(), chosen)) ||
            confirm(dialog, tr("This series has a photograph of that grade already. Replace it?"), tr("Replace"))) {
            keepAsReference(series->currentText(), chosen);
            dialog->accept();
        }
    });
    openDialog(dialog);
}

void ComparisonStrip::keepAsReference(const QString& series, double grade) {
    Workspace& workspace = desk_.workspace();
    const QString path = references::pathOf(series, grade);
    const Job* job = workspace.writeFile(
        tr("Keeping the reference"), path,
        [path, specimen = *workspace.current(), folder = workspace.project().folder()](const Progress& progress) {
            io::makeFolder(QFileInfo(path).path());
            return references::encode(
                folder.picture(specimen, progress)(specimen.region.value_or(cv::Rect({}, specimen.size()))),
                specimen.scale.value());
        });
    connect(job, &Job::finished, this, [this, path] { listReferences(path); });
}

} // namespace pickglass::pilling

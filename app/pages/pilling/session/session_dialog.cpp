#include "app/pages/pilling/session/session_dialog.h"

#include "app/pages/pilling/session/plan_library.h"
#include "widgets/labels.h"
#include "widgets/optional_spin_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace pickglass::pilling {
namespace {

QLayout* sideBySide(QWidget* wide, QWidget* narrow) {
    auto* row = new QHBoxLayout;
    row->addWidget(wide, 1);
    row->addWidget(narrow);
    return row;
}

/// Another plan may show what the last one hid, and undoing it does not make that unseen.
void noteWhatIsOnShow(Workspace& workspace, Id<GradingSession> session) {
    const SessionSheet sheet(workspace.project(), session);
    std::vector<Disclosure> disclosures;
    for (const auto& [place, specimen] : sheet.photographs()) {
        if (sheet.isOpen(place, grades::Attribute::Pilling) && !sheet.hasOwnGrade(place, grades::Attribute::Pilling) &&
            !wasDisclosed(workspace.project(), specimen.id)) {
            disclosures.push_back({{}, specimen.id, workspace.operatorName()});
        }
    }
    workspace.project().disclosures().save(disclosures);
}

} // namespace

SessionDialog::SessionDialog(SessionDesk& desk, GradingSession session, QWidget* parent)
    : QDialog(parent), desk_(desk), session_(std::move(session)), name_(new QLineEdit(session_.name)),
      sample_(new QComboBox), fabric_(new QComboBox), method_(new QComboBox), stages_(new QLineEdit),
      unit_(new QComboBox), pieces_(new QSpinBox), observers_(new QSpinBox), fuzzing_(new QCheckBox(tr("Fuzzing"))),
      matting_(new QCheckBox(tr("Matting"))), disc_(new OptionalSpinBox({10, 400, 1}, tr("Not a disc"))),
      blind_(new QCheckBox(tr("Hide the suggestion and others' grades until one's own is in"))),
      notice_(plainLabel({}, "notice")) {
    const bool isNew = session_.id == Id<GradingSession>();
    setWindowTitle(isNew ? tr("New Session") : tr("Session"));
    Project& project = desk.workspace().project();
    name_->setObjectName("sessionName");
    name_->setPlaceholderText(tr("The sample's name"));
    sample_->setObjectName("sessionSample");
    sample_->addItem(tr("None"));
    for (const Sample& sample : project.samples().all()) {
        sample_->addItem(sample.name, sample.id.value);
    }
    sample_->setCurrentIndex(session_.sample ? std::max(0, sample_->findData(session_.sample->value)) : 0);
    sample_->setToolTip(tr("It names the customer and the buyer's minimum. Add samples with Samples in the tool bar."));
    QStringList fabrics;
    std::ranges::transform(project.sessions().all(), std::back_inserter(fabrics), &GradingSession::fabric);
    fabrics.removeDuplicates();
    fabric_->setEditable(true);
    fabric_->addItems(fabrics);
    fabric_->setCurrentText(session_.fabric);
    fabric_->setToolTip(tr("Give sessions of the same cloth the same name, so that a trained grader is checked on "
                           "cloth it has not seen."));
    blind_->setChecked(session_.isBlind);
    blind_->setToolTip(tr("Only grades given blind count towards agreement, and train a grader."));

    auto* form = new QFormLayout(this);
    form->addRow(tr("Sample"), sample_);
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Fabric"), fabric_);
    addPlanRows(*form);
    form->addRow(blind_);
    form->addRow(plainLabel(
        tr("The presets come from secondary sources. Check them against your copy of the standard."), "quiet"));
    form->addRow(notice_);
    notice_->setObjectName("sessionNotice");
    notice_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("Keep as the Preset"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &SessionDialog::keepPreset);
    connect(buttons, &QDialogButtonBox::accepted, this, &SessionDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    showPlan(isNew ? plans::all().front() : static_cast<const grades::TestPlan&>(session_));
    resize(500, sizeHint().height());
}

void SessionDialog::addPlanRows(QFormLayout& form) {
    const std::vector<grades::TestPlan> presets = plans::all();
    method_->setObjectName("method");
    method_->setEditable(true);
    method_->setInsertPolicy(QComboBox::NoInsert);
    for (const grades::TestPlan& preset : presets) {
        method_->addItem(preset.method);
    }
    connect(method_, &QComboBox::activated, this, [this, presets](int index) { showPlan(presets.at(index)); });
    for (const auto unit : {grades::StageUnit::Rubs, grades::StageUnit::Turns, grades::StageUnit::Minutes}) {
        unit_->addItem(unitLabel(unit));
    }
    stages_->setObjectName("stages");
    pieces_->setObjectName("pieces");
    pieces_->setRange(1, grades::TestPlan::mostPieces);
    observers_->setObjectName("observers");
    observers_->setRange(1, grades::TestPlan::mostObservers);
    fuzzing_->setObjectName("fuzzing");
    matting_->setObjectName("matting");
    disc_->setSuffix(tr(" mm"));
    disc_->setToolTip(tr("The whole specimen's diameter. It gives the scale of a photograph that has none."));
    form.addRow(tr("Method"), method_);
    form.addRow(tr("Stages"), sideBySide(stages_, unit_));
    form.addRow(tr("Specimens"), pieces_);
    form.addRow(tr("Observers"), observers_);
    form.addRow(tr("Besides pilling"), sideBySide(fuzzing_, matting_));
    form.addRow(tr("Disc"), disc_);
}

void SessionDialog::showPlan(const grades::TestPlan& plan) {
    method_->setCurrentText(plan.method);
    stages_->setText(grades::stagesText(plan.stages));
    unit_->setCurrentIndex(static_cast<int>(plan.unit));
    pieces_->setValue(plan.pieces);
    observers_->setValue(plan.observers);
    fuzzing_->setChecked(plan.gradesFuzzing);
    matting_->setChecked(plan.gradesMatting);
    disc_->setNumber(plan.discMm);
}

grades::TestPlan SessionDialog::typedPlan() const {
    if (method_->currentText().trimmed().isEmpty()) {
        throw Error(tr("Name the method. The report states it."));
    }
    return {method_->currentText().trimmed(),
            static_cast<grades::StageUnit>(unit_->currentIndex()),
            grades::readStages(stages_->text()),
            pieces_->value(),
            observers_->value(),
            fuzzing_->isChecked(),
            matting_->isChecked(),
            disc_->number()};
}

GradingSession SessionDialog::typedSession() const {
    GradingSession session{
        typedPlan(), session_.id, name_->text().trimmed(), {}, fabric_->currentText().trimmed(), blind_->isChecked()};
    Project& project = desk_.workspace().project();
    if (sample_->currentIndex() > 0) {
        session.sample = Id<Sample>{sample_->currentData().toLongLong()};
    }
    if (session.name.isEmpty()) {
        session.name =
            session.sample ? sample_->currentText() : tr("Session %1").arg(project.sessions().all().size() + 1);
    }
    for (const Id<Assessment> id : project.assessments().everIn(session.id)) {
        const Assessment& given = project.assessments()[id];
        if (!given.removed && (!session.has(given) || std::ranges::count(session.attributes(), given.attribute) == 0)) {
            throw Error(tr("“%1” has a grade for “%2”, which this plan would leave out.")
                            .arg(session_.placeText(given), attributeLabel(given.attribute)));
        }
    }
    return session;
}

void SessionDialog::keepPreset() {
    try {
        plans::save(typedPlan());
        showText(notice_, tr("New sessions of “%1” now start like this.").arg(typedPlan().method));
    } catch (const Error& error) {
        showText(notice_, error.message());
        resize(width(), layout()->totalHeightForWidth(width()));
    }
}

void SessionDialog::accept() {
    try {
        const GradingSession session = typedSession();
        Catalogue<GradingSession>& sessions = desk_.workspace().project().sessions();
        const bool isNew = !sessions.contains(session.id);
        if (desk_.workspace().edit(isNew ? tr("New Session") : tr("Edit the Session"), sessions, {session})) {
            if (isNew) {
                desk_.open(sessions.all().back().id);
            } else {
                noteWhatIsOnShow(desk_.workspace(), session.id);
            }
            QDialog::accept();
        }
    } catch (const Error& error) {
        showText(notice_, error.message());
        resize(width(), layout()->totalHeightForWidth(width()));
    }
}

} // namespace pickglass::pilling

#include "app/shell/toolbar_choosers.h"

#include "app/shell/camera_dialog.h"
#include "app/workspace/camera_library.h"
#include "widgets/actions.h"
#include "widgets/labels.h"

#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace pickglass {

Chooser::Chooser(Workspace& workspace, const QString& title, const QString& iconName) : workspace_(workspace) {
    setIcon(pickglass::icon(iconName));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setPopupMode(QToolButton::InstantPopup);
    setMenu(new QMenu(title, this));
    menu()->setIcon(pickglass::icon(iconName));
    connect(menu(), &QMenu::aboutToShow, this, [this] {
        menu()->clear();
        fillMenu();
    });
}

void Chooser::addChoice(const QString& name, bool isChosen, const std::function<void()>& choose) {
    QAction* action = menu()->addAction(withoutMnemonic(name), this, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
}

void Chooser::showChoice(const QString& text) {
    setText(withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideRight, 200)));
}

OperatorChooser::OperatorChooser(Workspace& workspace) : Chooser(workspace, tr("&Operator"), "operator") {
    setToolTip(tr("The operator, whose name is recorded with every change"));
    const QString login = qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", tr("Operator")));
    switchTo(QSettings().value("operator", login).toString());
}

void OperatorChooser::switchTo(const QString& name) {
    QSettings settings;
    settings.setValue("operator", name);
    QStringList names = settings.value("operators").toStringList() << name;
    names.removeDuplicates();
    settings.setValue("operators", names);
    workspace().setOperatorName(name);
    showChoice(name);
}

void OperatorChooser::fillMenu() {
    QStringList names = QSettings().value("operators").toStringList();
    workspace().attempt([&] { names << workspace().project().history().operatorNames(); });
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    for (const QString& name : names) {
        addChoice(name, name == workspace().operatorName(), [this, name] { switchTo(name); });
    }
    menu()->addSeparator();
    menu()->addAction(tr("&New Operator…"), this, [this] {
        if (const QString name = QInputDialog::getText(this, tr("New Operator"), tr("Your name")).simplified();
            !name.isEmpty()) {
            switchTo(name);
        }
    });
}

CameraChooser::CameraChooser(Workspace& workspace) : Chooser(workspace, tr("Camera &Set-up"), "camera") {
    setToolTip(tr("The scale and flat field that photographs get as they are imported"));
    choose(cameras::active().value_or(CameraSetup()).name);
}

void CameraChooser::choose(const QString& name) {
    cameras::setActive(name);
    showChoice(name.isEmpty() ? tr("No camera set-up") : name);
}

void CameraChooser::fillMenu() {
    const std::optional<CameraSetup> active = cameras::active();
    addChoice(tr("No camera set-up"), !active, [this] { choose({}); });
    for (const CameraSetup& setup : cameras::all()) {
        addChoice(setup.name, active && active->name == setup.name, [this, name = setup.name] { choose(name); });
    }
    menu()->addSeparator();
    menu()->addAction(tr("&New Set-up…"), this, [this] {
        const Specimen* specimen = workspace().current();
        edit(specimen ? CameraSetup{{}, specimen->size(), specimen->scale, {}} : CameraSetup());
    });
    if (active) {
        menu()->addAction(tr("&Edit This Set-up…"), this, [this, setup = *active] { edit(setup); });
        menu()->addAction(tr("&Delete This Set-up…"), this, [this, name = active->name] {
            if (confirm(
                    this,
                    tr("Delete the set-up “%1”? Specimens already imported keep their scale and flat field.").arg(name),
                    tr("Delete"))) {
                cameras::remove(name);
                choose({});
            }
        });
    }
}

void CameraChooser::edit(const CameraSetup& setup) {
    auto* dialog = new CameraDialog(setup, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, oldName = setup.name] {
        cameras::remove(oldName);
        cameras::save(dialog->setup());
        choose(dialog->setup().name);
    });
    dialog->open();
}

} // namespace pickglass

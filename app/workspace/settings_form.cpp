#include "app/workspace/settings_form.h"

#include "engine/core/error.h"
#include "widgets/actions.h"
#include "widgets/labels.h"
#include "widgets/parameter_form.h"

#include <QFormLayout>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

namespace pickglass {

SettingsForm::SettingsForm(const QString& analysis, Parameters parameters)
    : presets_(analysis), parameters_(std::move(parameters)), form_(new ParameterForm(parameters_)),
      chooser_(new QToolButton) {
    chooser_->setObjectName("presets");
    chooser_->setPopupMode(QToolButton::InstantPopup);
    chooser_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    chooser_->setMenu(new QMenu(this));
    chooser_->setToolTip(
        tr("Settings saved under a name, such as a fabric's. The command line takes them with --preset."));
    form_->prependRow(tr("Preset"), chooser_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(form_);
    showName({});
    connect(chooser_->menu(), &QMenu::aboutToShow, this, &SettingsForm::fillMenu);
    connect(form_, &ParameterForm::edited, this, [this] {
        showName({});
        emit edited();
    });
}

void SettingsForm::setOptions(const QJsonObject& options) {
    setFromJson(parameters_, options);
    form_->refresh();
    emit form_->edited();
}

void SettingsForm::savePreset(const QString& name) {
    attempt([&] {
        presets_.save(name, parameters_);
        showName(name);
    });
}

void SettingsForm::prependRow(const QString& label, QWidget* editor) {
    form_->prependRow(label, editor);
}

void SettingsForm::fillMenu() {
    QMenu& menu = *chooser_->menu();
    menu.clear();
    for (const QString& name : presets_.names()) {
        menu.addAction(withoutMnemonic(name), this, [this, name] {
            attempt([&] {
                presets_.apply(name, parameters_);
                setOptions({});
                showName(name);
            });
        });
    }
    menu.addSeparator();
    menu.addAction(tr("Save These Settings As…"), this, [this] {
        const QString name =
            QInputDialog::getText(this, tr("Save Preset"), tr("Name, such as the fabric's")).simplified();
        if (!name.isEmpty() && (!presets_.names().contains(name, Qt::CaseInsensitive) ||
                                confirm(this, tr("Replace the preset “%1”?").arg(name), tr("Replace")))) {
            savePreset(name);
        }
    });
    if (!name_.isEmpty()) {
        menu.addAction(tr("Delete This Preset…"), this, [this] {
            if (confirm(this, tr("Delete the preset “%1”?").arg(name_), tr("Delete"))) {
                presets_.remove(name_);
                showName({});
            }
        });
    }
}

void SettingsForm::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        form_->refresh();
        showProblem(this, error.message());
    }
}

void SettingsForm::showName(const QString& name) {
    name_ = name;
    chooser_->setText(name.isEmpty() ? tr("None") : withoutMnemonic(name));
}

} // namespace pickglass

#include "app/pages/knitting/model_chooser.h"

#include "app/workspace/file_dialogs.h"
#include "widgets/actions.h"

#include <QMenu>

namespace pickglass::knitting {
ModelChooser::ModelChooser(ModelLibrary& library, QAction* train) : library_(library), train_(train) {
    setObjectName("models");
    setPopupMode(InstantPopup);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    setToolTip(tr("The model that reads photographs, and the one that completes charts."));
    connect(menu(), &QMenu::aboutToShow, this, &ModelChooser::fillMenu);
    connect(&library, &ModelLibrary::changed, this, &ModelChooser::showNames);
    showNames();
}

void ModelChooser::fillMenu() {
    menu()->clear();
    addChoices(Stage::Front, tr("For reading photographs"));
    addChoices(Stage::Completion, tr("For completing charts"));
    menu()->addAction(train_);
}

void ModelChooser::addChoices(Stage stage, const QString& heading) {
    menu()->addAction(heading)->setEnabled(false);
    QStringList paths = QStringList(QString()) << ModelLibrary::pathsOf(stage) << ModelLibrary::pathInUse(stage);
    paths.removeDuplicates();
    for (const QString& path : paths) {
        QAction* choice =
            menu()->addAction(withoutMnemonic(modelNameOf(path)), this, [=, this] { library_.use(stage, path); });
        choice->setCheckable(true);
        choice->setChecked(path == ModelLibrary::pathInUse(stage));
    }
    menu()->addAction(tr("Another File…"), this, [this, stage] {
        const QString path = ask::forFile(this, tr("Choose a Model"), "models", tr("Models (*%1)").arg(modelSuffix));
        if (!path.isEmpty()) {
            library_.use(stage, path);
        }
    });
    menu()->addSeparator();
}

void ModelChooser::showNames() {
    QStringList names{library_.chosen()->nameOf(Stage::Front), library_.chosen()->nameOf(Stage::Completion)};
    names.removeDuplicates();
    setText(withoutMnemonic(names.join(tr(" and "))));
}

} // namespace pickglass::knitting

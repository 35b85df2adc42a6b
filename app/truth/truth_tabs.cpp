#include "app/truth/truth_tabs.h"

#include "app/truth/annotation_panel.h"
#include "app/truth/comparison_panel.h"
#include "app/truth/evaluation_dialog.h"
#include "app/truth/mask_exchange.h"
#include "app/workspace/file_dialogs.h"
#include "app/workspace/settings_form.h"
#include "app/workspace/specimen_view.h"
#include "widgets/actions.h"

#include <QMenu>

namespace pickglass {

TruthTabs::TruthTabs(Workspace& workspace, const MaskAnalysis& analysis, SpecimenView& view, QWidget* ownTab,
                     const QString& ownTitle, SettingsForm& settings)
    : annotation_(new AnnotationPanel(workspace, analysis, view)) {
    auto* comparison = new ComparisonPanel(workspace, analysis, view.canvas());
    setObjectName("sideTabs");
    setDocumentMode(true);
    addTab(ownTab, ownTitle);
    addTab(annotation_, tr("Annotate"));
    addTab(comparison, tr("Evaluate"));

    focusWithTabs(*this, [&view](int) { return &view.canvas(); });

    const auto evaluate = [=, this, &workspace, &settings] {
        auto* dialog = findChild<EvaluationDialog*>();
        if (!dialog) { // It stays open beside the window, so that its worst specimens can be looked at.
            dialog = new EvaluationDialog(workspace, analysis, settings.options(), this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &EvaluationDialog::optionsChosen, &settings, &SettingsForm::setOptions);
        }
        dialog->show();
        dialog->raise();
    };
    const auto withFolder = [this, &workspace, key = analysis.key](const QString& title, auto* work) {
        return [=, this, &workspace] {
            if (const QString folder = ask::forFolder(this, title, "truth"); !folder.isEmpty()) {
                work(workspace, key, folder);
            }
        };
    };
    actions_ = {
        onTrigger(makeAction(this, "showResult", tr("Back to the Resul&t"), {}, Qt::Key_I),
                  [this] { setCurrentIndex(0); }),
        onTrigger(makeAction(this, "compare", tr("&Compare the Result with the Truth"), {}, Qt::Key_V),
                  [this, comparison] { setCurrentWidget(comparison); }),
        onTrigger(makeAction(this, "evaluateSettings", tr("E&valuate Settings…"), {}, Qt::CTRL | Qt::Key_E), evaluate),
        onTrigger(makeAction(this, "importMasks", tr("&Import Masks for These Specimens…"), "import"),
                  withFolder(tr("Choose the Folder of Masks"), importMaskFolder)),
        onTrigger(makeAction(this, "exportTruth", tr("E&xport Photographs, Masks and COCO…"), "export"),
                  withFolder(tr("Choose Where to Put the New Folder"), exportTruth))};
    connect(comparison, &ComparisonPanel::selectionWanted, this, evaluate);
    connect(annotation_, &AnnotationPanel::wanted, this, [this] { setCurrentWidget(annotation_); });
}

void TruthTabs::addActionsTo(const Menus& menus) {
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    const QList<QAction*> all = annotation_->toolActions() + QList{separator} + actions_;
    menus.truth->addActions(all);
    showActionsWith(*this, all);
}

} // namespace pickglass

#include "app/workspace/run_chooser.h"

#include "widgets/theme.h"

namespace pickglass {
namespace {

void switchRun(Workspace& workspace, const QString& text, const std::optional<Run>& before, const Run& after) {
    RunStore& runs = workspace.project().runs();
    workspace.perform(
        text, [&runs, after] { runs.makeCurrent(after.specimen, after.analysis, after); },
        [&runs, before, after] { runs.makeCurrent(after.specimen, after.analysis, before); }, after.specimen);
}

} // namespace

RunChooser::RunChooser(Workspace& workspace, QString analysis,
                       std::function<QStringList(const QJsonObject&)> describeOptions, QWidget* parent)
    : QComboBox(parent), workspace_(workspace), analysis_(std::move(analysis)),
      describeOptions_(std::move(describeOptions)) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setAccessibleName(tr("Run"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&workspace, &Workspace::currentChanged, this, &RunChooser::refresh);
    connect(&workspace.project().runs(), &RunStore::currentChanged, this, [this](qint64 specimen) {
        if (workspace_.current() && workspace_.current()->id.value == specimen) {
            refresh();
        }
    });
    connect(this, &QComboBox::activated, this, [this](int index) {
        const Run chosen = runs_[index];
        const Run* current = workspace_.project().runs().current(chosen.specimen, analysis_);
        if (!current || current->id != chosen.id) {
            switchRun(workspace_, tr("Choose Another Run"), current ? std::optional(*current) : std::nullopt, chosen);
        }
    });
    refresh();
}

void RunChooser::refresh() {
    clear();
    runs_.clear();
    const Run* current = nullptr;
    if (const Specimen* specimen = workspace_.current()) {
        workspace_.attempt([&] { runs_ = workspace_.project().runs().all(specimen->id, analysis_); });
        current = workspace_.project().runs().current(specimen->id, analysis_);
    }
    for (const Run& run : runs_) {
        const QString time = locale().toString(run.time.toLocalTime(), QLocale::ShortFormat);
        addItem(tr("Run %1  ·  %2  ·  %3").arg(QString::number(run.id.value), time, run.operatorName));
        const QStringList lines = describeOptions_(run.options) << tr("Pickglass %1").arg(run.programVersion);
        setItemData(count() - 1, plainToolTip(lines.join('\n')), Qt::ToolTipRole);
    }
    setCurrentIndex(current ? static_cast<int>(std::ranges::find(runs_, current->id, &Run::id) - runs_.begin()) : -1);
    setToolTip(currentData(Qt::ToolTipRole).toString());
    setVisible(!runs_.empty());
}

Run addRun(Workspace& workspace, const Specimen& specimen, const QString& analysis, const QJsonObject& options,
           const PackedOutput& output, const QString& undoText) {
    RunStore& runs = workspace.project().runs();
    const Run* current = runs.current(specimen.id, analysis);
    const std::optional<Run> before = current ? std::optional(*current) : std::nullopt;
    Run run = runs.add(specimen, analysis, options, output);
    if (!undoText.isEmpty()) {
        switchRun(workspace, undoText, before, run);
    }
    return run;
}

} // namespace pickglass

#include "app/pages/knitting/chart_session.h"

#include "app/workspace/confirming.h"
#include "engine/knitting/chart/chart_record.h"

#include <algorithm>

namespace pickglass::knitting {

ChartSession::ChartSession(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    connect(&workspace, &Workspace::currentChanged, this, &ChartSession::refresh);
    connect(&workspace, &Workspace::currentResultsChanged, this, &ChartSession::refresh);
    // Undo may change another patch of the sheet, which then comes into sight.
    connect(&workspace.project().charts(), &CatalogueSignals::changed, this,
            [this](qint64 id) { choosePatch(workspace_.project().charts()[{id}].patch); });
    connect(&workspace.project().patches(), &CatalogueSignals::changed, this, [this](qint64 id) { choosePatch({id}); });
    refresh();
}

void ChartSession::choosePatch(Id<Patch> id) {
    const Patch& wanted = workspace_.project().patches()[id];
    if (patch_ && patch_->specimen == wanted.specimen && patch_->id != id && !wanted.removed) {
        patch_ = wanted;
        run_.reset();
        refresh();
    }
}

void ChartSession::refresh() {
    Project& project = workspace_.project();
    const std::vector<Patch> patches =
        workspace_.current() ? patchesOf(project, workspace_.current()->id) : std::vector<Patch>();
    if (const auto same = std::ranges::find(patches, patch_.value_or(Patch()).id, &Patch::id); same != patches.end()) {
        patch_ = *same;
    } else {
        patch_ = patches.empty() ? std::nullopt : std::optional(patches.front());
        run_.reset();
    }
    const Run* run = patch_ ? runOf(project, *patch_) : nullptr;
    const std::optional<OwnChart> own = patch_ ? ownChartOf(project, *patch_) : std::nullopt;
    if (const auto id = run ? std::optional(run->id) : std::nullopt; std::exchange(run_, id) != id || !run) {
        machineChart_ = {};
        workspace_.attempt([&] { machineChart_ = run ? chartFromJson(machineRecordOf(project, *patch_)) : Chart(); });
    }
    if (std::exchange(own_, own) != own) {
        ownChart_ = {};
        workspace_.attempt([&] { ownChart_ = own ? chartFromJson(own->chart) : Chart(); });
    }
    faults_ = faultsOf(chart());
    confirmation_ = patch_ ? confirmationOf(project, *patch_) : std::nullopt;
    emit changed();
}

QString ChartSession::obstacle() const {
    if (chart().isEmpty()) {
        return tr("There is no chart yet.");
    }
    if (chart().size() != patch_->grid()) {
        return tr("Your chart is %1 × %2, but the patch is now %3 × %4. In the Edit menu, fit it to the grid or go "
                  "back to "
                  "the machine's chart.")
            .arg(chart().columns())
            .arg(chart().rows())
            .arg(patch_->wales)
            .arg(patch_->courses);
    }
    return faults_.empty() ? QString() : tr("Mend the faults before you confirm.");
}

bool ChartSession::save(const QString& text, const Patch& patch, const Chart& chart) {
    OwnChart record =
        ownChartOf(workspace_.project(), patch).value_or(OwnChart{.specimen = patch.specimen, .patch = patch.id});
    record.chart = chartToJson(chart);
    record.lastEdit = tr("Revision %1: %2").arg(++record.revision).arg(text);
    return workspace_.edit(text, workspace_.project().charts(), {record});
}

void ChartSession::edit(const QString& text, const Chart& edited) {
    if (patch_ && edited != chart()) {
        save(text, Patch(*patch_), edited);
    }
}

void ChartSession::adopt(const QString& text, const Chart& chart, Id<Specimen> specimen, std::optional<Id<Patch>> id) {
    Project& project = workspace_.project();
    const std::vector<Patch> present = patchesOf(project, specimen);
    Patch patch = present.empty() ? wholePatch(project.specimens()[specimen], {}) : present.front();
    patch = id ? project.patches()[*id] : patch;
    patch.wales = chart.columns();
    patch.courses = chart.rows();
    patch.removed = false;
    workspace_.undoStack().beginMacro(text);
    if (workspace_.edit(text, project.patches(), {patch})) {
        save(text, patch.id == Id<Patch>() ? patchesOf(project, specimen).front() : patch, chart);
    }
    workspace_.undoStack().endMacro();
}

void ChartSession::discardOwnChart() {
    if (std::optional<OwnChart> record = own_) {
        record->removed = true;
        workspace_.edit(tr("Go Back to the Machine's Chart"), workspace_.project().charts(), {*record});
    }
}

void ChartSession::confirm() {
    if (confirmation_ || !obstacle().isEmpty()) {
        return;
    }
    const Patch patch = *patch_;
    Chart checked = chart();
    for (Stitch& stitch : checked.stitches()) { // What the face does not show stays a guess.
        stitch.confidence = 100;
        stitch.isRepaired = false;
    }
    const QString text = tr("Confirm the Chart");
    workspace_.undoStack().beginMacro(text);
    if ((own_ && checked == ownChart_) || save(text, patch, checked)) {
        confirmResult(workspace_, text, patch.specimen, analysisKey, digestOf(workspace_.project(), patch, *own_));
    }
    workspace_.undoStack().endMacro();
}

void ChartSession::withdrawConfirmation() {
    if (std::optional<Confirmation> record = confirmation_) {
        record->removed = true;
        workspace_.edit(tr("Withdraw the Confirmation"), workspace_.project().confirmations(), {*record});
    }
}

} // namespace pickglass::knitting

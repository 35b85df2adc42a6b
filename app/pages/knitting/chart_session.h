#pragma once

#include "app/pages/knitting/patch_results.h"
#include "app/workspace/workspace.h"
#include "engine/knitting/chart/syntax.h"

namespace pickglass::knitting {

/// The patch on show and its chart. Every change to a person's chart goes through here, as one step of undo.
class ChartSession : public QObject {
    Q_OBJECT

public:
    ChartSession(Workspace& workspace, QObject* parent);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const std::optional<Patch>& patch() const { return patch_; }
    void choosePatch(Id<Patch> id);

    /// A person's, or until there is one, the machine's. Empty if there is neither.
    [[nodiscard]] const Chart& chart() const { return own_ ? ownChart_ : machineChart_; }
    [[nodiscard]] const Chart& machineChart() const { return machineChart_; }
    [[nodiscard]] bool hasOwnChart() const { return own_.has_value(); }
    [[nodiscard]] const std::vector<Fault>& faults() const { return faults_; }
    [[nodiscard]] const std::optional<Confirmation>& confirmation() const { return confirmation_; }
    /// Why the chart cannot be confirmed as it stands; empty if it can.
    [[nodiscard]] QString obstacle() const;

    /// Nothing happens if `edited` is the chart on show.
    void edit(const QString& text, const Chart& edited);
    /// Makes `chart` a person's chart of a patch, or of all of a specimen that has none, and fits the grid to it.
    void adopt(const QString& text, const Chart& chart, Id<Specimen> specimen, std::optional<Id<Patch>> id);
    void discardOwnChart();
    void confirm();
    void withdrawConfirmation();

signals:
    void changed();

private:
    void refresh();
    bool save(const QString& text, const Patch& patch, const Chart& chart);

    Workspace& workspace_;
    std::optional<Patch> patch_;
    std::optional<OwnChart> own_;
    std::optional<Id<Run>> run_;
    Chart ownChart_;
    Chart machineChart_;
    std::vector<Fault> faults_;
    std::optional<Confirmation> confirmation_;
};

} // namespace pickglass::knitting

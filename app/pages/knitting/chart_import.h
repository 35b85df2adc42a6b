#pragma once

#include "app/pages/knitting/chart_session.h"
#include "engine/exports/chart_files.h"

namespace pickglass::knitting {

/// Brings chart files into the project, in the background. It asks what a file of bare numbers holds.
class ChartImporter : public QObject {
    Q_OBJECT

public:
    enum class Place {
        PatchOnShow,
        NewSpecimen, ///< Whose picture is the chart drawn as fabric.
    };

    ChartImporter(ChartSession& session, QWidget* parent);

    void import(const QString& path, Place place, std::optional<LabelSet> ifUnknown = {});

signals:
    /// It is now a person's chart.
    void imported(pickglass::Id<pickglass::Specimen> specimen, pickglass::knitting::LabelSet set);

private:
    void askForLabelSet(const QString& path, Place place);

    ChartSession& session_;
};

} // namespace pickglass::knitting

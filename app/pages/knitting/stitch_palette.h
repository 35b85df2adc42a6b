#pragma once

#include "app/pages/knitting/chart_editor.h"

#include <QListWidget>

namespace pickglass::knitting {

/// The yarns and labels that the chart on show can be painted with. It is also the legend.
class StitchPalette : public QListWidget {
    Q_OBJECT

public:
    StitchPalette(ChartSession& session, ChartEditor& editor);

private:
    void refresh();
    void chooseYarnColour(int yarn);

    ChartSession& session_;
    ChartEditor& editor_;
    std::vector<Paint> paints_;
};

} // namespace pickglass::knitting

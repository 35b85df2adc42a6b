#pragma once

#include "app/pages/knitting/chart_session.h"
#include "app/pages/knitting/stitch_styles.h"
#include "engine/knitting/machine/machine_profile.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;

namespace pickglass {
class SettingsForm;
}

namespace pickglass::knitting {

/// Exports the chart as it stands when the dialog opens, and says beforehand what the file will caution against.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Format { Knitout, Pdf, Svg, Png, CsvEnglish, CsvGerman };

    ExportDialog(ChartSession& session, ChartStyle style, QWidget* parent);

    void exportTo(const QString& path);

private:
    [[nodiscard]] Format format() const;
    void refresh();
    void askForFile();

    Workspace& workspace_;
    Chart chart_;
    Provenance provenance_;
    Colouring colouring_;
    MachineProfile profile_;
    QFormLayout* form_;
    QComboBox* format_;
    QComboBox* labelSet_;
    SettingsForm* machine_;
    QLabel* outcome_;
    QLabel* cautions_;
    QPushButton* export_ = nullptr;
};

} // namespace pickglass::knitting

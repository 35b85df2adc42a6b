#pragma once

#include "app/truth/mask_versions.h"
#include "widgets/tables.h"

#include <QTimer>

class QPushButton;

namespace pickglass {

/// Everyone's masks of the current specimen: how well they agree with the one on show, and which is the truth.
class VersionTable : public QWidget {
    Q_OBJECT

public:
    VersionTable(Workspace& workspace, const QString& analysis, MaskVersions& versions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void measureAgreement();
    void fillRows();

    Workspace& workspace_;
    MaskVersions& versions_;
    TextTable model_;
    QTableView* table_;
    QPushButton* makeTruth_;
    QPushButton* remove_;
    std::function<void()> enableStarts_;
    std::map<Id<Annotation>, evaluation::Confusion> agreement_;
    QTimer pause_;
    Preview measurer_{this};
};

} // namespace pickglass

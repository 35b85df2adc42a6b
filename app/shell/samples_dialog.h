#pragma once

#include "app/workspace/workspace.h"

#include <QDialog>
#include <QTimer>

class QListWidget;
class QPushButton;

namespace pickglass {

class SampleForm;

/// Lists and edits the project's samples. There is nothing to confirm: each edit is saved, and can be undone.
class SamplesDialog : public QDialog {
    Q_OBJECT

public:
    SamplesDialog(Workspace& workspace, QWidget* parent);

signals:
    void tableChosen(const QString& path);

private:
    [[nodiscard]] std::optional<Sample> chosen() const;
    [[nodiscard]] bool isNameTaken(const Sample& sample) const;
    void fillList(std::optional<Id<Sample>> choose);
    void showChosen();
    void add();
    void save(Sample sample);

    Workspace& workspace_;
    Catalogue<Sample>& samples_;
    QListWidget* list_;
    SampleForm* form_;
    QPushButton* remove_;
    QPushButton* assign_;
    QTimer refill_;
};

} // namespace pickglass

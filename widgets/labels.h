#pragma once

#include "widgets/theme.h"

#include <QLabel>

namespace pickglass {

/// A wrapping label that never reads its text as markup. For `role`, see `setRole`.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);

/// A quiet label of one line that takes whatever room is left, and ends in "…" if that is too little.
QLabel* lineLabel();

/// Shows `text`, or hides the label if there is none.
void showText(QLabel* label, const QString& text);

/// What stands in the place of missing content, and says what to do next.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(const QString& iconName, QWidget* parent = nullptr);
    void setText(const QString& heading, const QString& advice);

private:
    QLabel* heading_;
    QLabel* advice_;
};

/// Opens a dialog that blocks its window but not the caller, and deletes it when it closes.
template <class Dialog>
Dialog* openDialog(Dialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

/// Enter then ends a field, and presses no button.
void withoutDefaultButton(QWidget& dialog);

/// Shows a message in a box that does not block the caller.
void showProblem(QWidget* parent, const QString& message);
/// Asks before something that undo cannot take back. `verb` is the button that goes ahead.
bool confirm(QWidget* parent, const QString& question, const QString& verb);
/// Shows a list of messages, which may be long.
void showReport(QWidget* parent, const QString& summary, const QStringList& lines);

} // namespace pickglass

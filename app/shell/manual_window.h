#pragma once

#include <QWidget>

class QTextBrowser;

namespace pickglass {

/// The pages of docs/, which are built into the program.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// `page` is a file in docs/, perhaps with the anchor of a heading.
    void showPage(const QString& page);

private:
    void scrollToHeading(const QString& anchor);

    QTextBrowser* browser_;
};

} // namespace pickglass

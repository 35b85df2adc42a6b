#pragma once

#include <QWidget>

class QListWidget;

namespace pickglass {

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(QAction* newProject, QAction* openProject, QAction* openDemo, QWidget* parent = nullptr);

signals:
    void projectChosen(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* recentHeading_;
    QListWidget* recent_;
};

} // namespace pickglass

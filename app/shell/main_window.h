#pragma once

#include "app/workspace/analysis_page.h"

#include <QMainWindow>

class QStackedWidget;

namespace pickglass {

class ProjectView;

/// Opens and closes projects, and shows either the welcome page or the open project.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// A project is opened. Anything else is imported, into a new project if none is open.
    void openPaths(const QStringList& paths);
    /// Null while no project is open.
    [[nodiscard]] Workspace* workspace() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void makeFileMenu();
    void makeOtherMenus();
    void makeThemeMenu();
    /// Returns false if it failed, or if the user kept the present project.
    bool switchProject(const QString& folder, std::unique_ptr<Project> (*obtain)(const QString&));
    bool closeProject();
    [[nodiscard]] bool mayLeaveProject();
    void askForNewProject();
    void openDemo();
    void showState();

    Menus menus_;
    QStackedWidget* stack_;
    ProjectView* view_ = nullptr;
    QAction* closeProject_ = nullptr;
};

} // namespace pickglass

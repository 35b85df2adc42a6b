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

    /// Returns false if the user kept it open.
    bool closeProject();

signals:
    /// The window has closed, and the program is to start again in another language, with `paths` open.
    void restartWanted(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void makeFileMenu();
    void makeOtherMenus();
    void makeThemeMenu();
    void makeLanguageMenu();
    void openManual();
    /// Returns false if it failed, or if the user kept the present project.
    bool switchProject(const QString& folder, std::unique_ptr<Project> (*obtain)(const QString&));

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

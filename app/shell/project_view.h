#pragma once

#include "app/workspace/analysis_page.h"

class QTabWidget;
class QToolBar;

namespace pickglass {

class Importer;
class SpecimenPanel;

/// All of the window that exists only while a project is open, so that nothing in it need ask whether one is.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    ProjectView(std::unique_ptr<Project> project, Menus menus, QWidget* parent = nullptr);
    ~ProjectView() override;
    Q_DISABLE_COPY_MOVE(ProjectView)

    Workspace& workspace() { return workspace_; }
    void importPaths(const QStringList& paths);
    /// Adds and analyses the demo specimens of every page that the project does not have yet.
    void addDemoSpecimens();

    /// The one on show.
    [[nodiscard]] AnalysisPage& page() const;

private:
    void addImportActions(const Menus& menus);
    void addAnalysisActions(const Menus& menus);
    void addReportActions(Menus& menus);
    void addProjectActions(const Menus& menus);
    void needSelection(QAction* action);

    Workspace workspace_;
    Importer* importer_;
    QTabWidget* pages_;
    SpecimenPanel* specimens_ = nullptr;
};

} // namespace pickglass

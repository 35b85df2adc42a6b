#pragma once

#include "app/pages/pilling/session/session_desk.h"
#include "app/workspace/analysis_page.h"

class QComboBox;
class QLabel;
class QStackedLayout;

namespace pickglass::pilling {

class FolderWatch;

/// The open session's table, under a bar that chooses, starts and fills sessions.
class TrayPanel : public QWidget {
    Q_OBJECT

public:
    explicit TrayPanel(SessionDesk& desk);

    /// An empty path stops watching.
    void watchFolder(const QString& path);
    void addActionsTo(const Menus& menus);

private:
    void makeActions();
    QWidget* makeInvitation();
    void showSessions();
    void placeSelection();
    void takeOut();
    void removeSession();

    SessionDesk& desk_;
    QComboBox* sessions_;
    QLabel* watching_;
    QStackedLayout* stack_;
    FolderWatch* watch_ = nullptr;
    QAction* newSession_ = nullptr;
    QAction* watchAction_ = nullptr;
    QList<QAction*> sessionActions_;
    QList<QAction*> fillActions_;
};

} // namespace pickglass::pilling

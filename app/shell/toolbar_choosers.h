#pragma once

#include "app/workspace/workspace.h"

#include <QToolButton>

namespace pickglass {

/// A tool button that names a standing choice, and whose menu changes it.
class Chooser : public QToolButton {
    Q_OBJECT

public:
    Chooser(Workspace& workspace, const QString& title, const QString& iconName);

protected:
    virtual void fillMenu() = 0;
    void addChoice(const QString& name, bool isChosen, const std::function<void()>& choose);
    void showChoice(const QString& text);
    Workspace& workspace() { return workspace_; }

private:
    Workspace& workspace_;
};

/// Who is at the computer. Their name goes with every change.
class OperatorChooser : public Chooser {
    Q_OBJECT

public:
    explicit OperatorChooser(Workspace& workspace);
    void switchTo(const QString& name);

private:
    void fillMenu() override;
};

/// The camera set-up that imports use.
class CameraChooser : public Chooser {
    Q_OBJECT

public:
    explicit CameraChooser(Workspace& workspace);

private:
    void fillMenu() override;
    void choose(const QString& name);
    void edit(const CameraSetup& setup);
};

} // namespace pickglass

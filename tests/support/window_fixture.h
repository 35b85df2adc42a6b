#pragma once

#include "app/shell/main_window.h"
#include "tests/support/helpers.h"
#include "widgets/canvas/canvas.h"

#include <QLabel>
#include <QTest>

class QAbstractItemView;

namespace pickglass::test {

/// Drives the real window as a user would, with settings and projects of its own.
class WindowTest : public testing::Test {
protected:
    WindowTest();

    /// Closes the window if there is one, and starts another.
    void restart();
    MainWindow& window() { return *window_; }
    Workspace& workspace() { return *window_->workspace(); }
    Project& project() { return workspace().project(); }
    [[nodiscard]] const Scratch& scratch() const { return scratch_; }

    /// The one on show, or null.
    AnalysisPage* page();

    /// That of the page on show goes first. Throws if the window has no such child.
    template <class Widget>
    Widget& find(const QString& name = {}) {
        auto* found = page() ? page()->findChild<Widget*>(name) : nullptr;
        found = found ? found : window_->findChild<Widget*>(name);
        if (!found) {
            throw std::logic_error("The window has no " + std::string(Widget::staticMetaObject.className()) + ' ' +
                                   name.toStdString());
        }
        return *found;
    }

    void drop(const QStringList& paths);
    /// Drops a picture with this name, and waits for its result.
    void dropPicture(const QString& name, const cv::Mat& picture);
    /// Waits until no job or preview is at work.
    void settle();
    void trigger(const QString& action);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void clickButton(const QString& name);
    /// Over whatever the field holds.
    void type(const QString& field, const QString& text);
    void enter(const QString& field, const QString& text);
    /// Of the report whose dialog is open, which this closes.
    std::string savedText();
    std::string issuedText();
    void showPage(const QString& analysis);
    void clickRow(QAbstractItemView& view, int row);
    static void drag(QWidget& widget, QPoint from, QPoint to);
    /// In the picture's coordinates.
    void dragOnCanvas(QPointF from, QPointF to);
    Canvas& shownCanvas();
    QPoint onCanvas(QPointF inPicture);

    /// The current specimen's truth as it is on disk; empty if it has none.
    cv::Mat1b storedTruth(const QString& analysis);
    std::string jobMessages();
    QString label(const QString& name);
    static QString cell(QAbstractItemView& view, int row, int column = 0, int role = Qt::DisplayRole);
    /// The text of the message box that is up, which this closes; empty if there is none.
    static QString takeProblem();

private:
    Scratch scratch_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace pickglass::test

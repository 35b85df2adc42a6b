#include "tests/support/window_fixture.h"

#include "app/reports/report_dialog.h"
#include "app/shell/language.h"
#include "app/workspace/specimen_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QDropEvent>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTabWidget>

namespace pickglass::test {

WindowTest::WindowTest() {
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch_.path("settings"));
    QSettings().setValue("projectsFolder", scratch_.path("projects"));
    QSettings().setValue("operator", "Ada");
    chooseLanguage("en");
    installLanguage();
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    restart();
}

void WindowTest::restart() {
    if (window_) {
        window_->close();
    }
    window_ = std::make_unique<MainWindow>();
    window_->resize(1366, 720);
    window_->show();
    EXPECT_TRUE(QTest::qWaitForWindowActive(window_.get()));
}

AnalysisPage* WindowTest::page() {
    const QList<AnalysisPage*> pages = window_->findChildren<AnalysisPage*>();
    const auto shown = std::ranges::find_if(pages, &QWidget::isVisible);
    return shown == pages.end() ? nullptr : *shown;
}

void WindowTest::drop(const QStringList& paths) {
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    const QPoint place = window_->rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    ASSERT_TRUE(enter.isAccepted());
    QDropEvent release(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &release);
    EXPECT_EQ(release.dropAction(), Qt::CopyAction);
}

void WindowTest::dropPicture(const QString& name, const cv::Mat& picture) {
    drop({scratch_.write(name, picture)});
    settle();
}

void WindowTest::settle() {
    const auto isIdle = [this] {
        QApplication::processEvents();
        return !window_->workspace() || (!workspace().hasRunningJobs() &&
                                         std::ranges::none_of(window_->findChildren<Preview*>(), &Preview::isBusy));
    };
    ASSERT_TRUE(eventually(isIdle));
}

void WindowTest::trigger(const QString& action) {
    ASSERT_TRUE(find<QAction>(action).isEnabled()) << action.toStdString();
    find<QAction>(action).trigger();
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (!QApplication::activeModalWidget() && !window_->isActiveWindow()) {
        window_->activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(window_.get()));
    }
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : window_.get(), key, modifiers);
}

void WindowTest::clickButton(const QString& name) {
    ASSERT_TRUE(find<QAbstractButton>(name).isVisible() && find<QAbstractButton>(name).isEnabled())
        << name.toStdString();
    QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton);
}

void WindowTest::type(const QString& field, const QString& text) {
    find<QWidget>(field).setFocus();
    QTest::keyClick(&find<QWidget>(field), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&find<QWidget>(field), text);
}

void WindowTest::enter(const QString& field, const QString& text) {
    type(field, text);
    QTest::keyClick(&find<QWidget>(field), Qt::Key_Return);
}

std::string WindowTest::savedText() {
    settle();
    find<ReportDialog>().saveTo(scratch().path("report.pdf"));
    settle();
    delete &find<ReportDialog>();
    return pdfText(scratch().path("report.pdf")).toStdString();
}

std::string WindowTest::issuedText() {
    settle();
    type("authoriser", "The Manager");
    clickButton("issue");
    return savedText();
}

void WindowTest::showPage(const QString& analysis) {
    for (AnalysisPage* one : window_->findChildren<AnalysisPage*>()) {
        if (one->key() == analysis) {
            qobject_cast<QTabWidget*>(one->parent()->parent())->setCurrentWidget(one);
        }
    }
    settle();
}

void WindowTest::clickRow(QAbstractItemView& view, int row) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, 0)).center());
    settle();
}

void WindowTest::drag(QWidget& widget, QPoint from, QPoint to) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (const QPoint place : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, place, widget.mapToGlobal(place), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &move);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

Canvas& WindowTest::shownCanvas() {
    return find<SpecimenView>().canvas();
}

QPoint WindowTest::onCanvas(QPointF inPicture) {
    return shownCanvas().viewport().toWidget().map(inPicture).toPoint();
}

void WindowTest::dragOnCanvas(QPointF from, QPointF to) {
    drag(shownCanvas(), onCanvas(from), onCanvas(to));
}

cv::Mat1b WindowTest::storedTruth(const QString& analysis) {
    const std::optional<Annotation> truth = project().annotations().truth(workspace().current()->id, analysis);
    return truth ? unpackMask(project().annotations().tiles(truth->id), workspace().current()->size()) : cv::Mat1b();
}

std::string WindowTest::jobMessages() {
    QString messages;
    for (const QLabel* status : window_->findChildren<QLabel*>("jobStatus")) {
        messages += status->text() + '\n';
    }
    return messages.toStdString();
}

QString WindowTest::label(const QString& name) {
    return find<QLabel>(name).text();
}

QString WindowTest::cell(QAbstractItemView& view, int row, int column, int role) {
    return view.model()->index(row, column).data(role).toString();
}

QString WindowTest::takeProblem() {
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    QString text = box ? box->text() : QString();
    delete box;
    return text;
}

} // namespace pickglass::test

#include "widgets/actions.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QWidget>

namespace pickglass {
namespace {

class EventWatcher : public QObject {
public:
    EventWatcher(QObject& watched, std::function<void(QObject&, QEvent&)> notice)
        : QObject(&watched), notice_(std::move(notice)) {
        watched.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override {
        notice_(*receiver, *event);
        return false;
    }

private:
    std::function<void(QObject&, QEvent&)> notice_;
};

/// Follows the focus. A button that was only clicked keeps the focus too, but its user goes on with the page's keys.
std::shared_ptr<const QPointer<QAbstractButton>> buttonTabbedTo() {
    auto button = std::make_shared<QPointer<QAbstractButton>>();
    new EventWatcher(*qApp, [button](QObject& receiver, QEvent& event) {
        if (event.type() != QEvent::FocusIn || !receiver.isWidgetType()) {
            return;
        }
        const Qt::FocusReason reason = static_cast<QFocusEvent&>(event).reason();
        if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason) {
            const bool isByTab = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
            *button = isByTab ? qobject_cast<QAbstractButton*>(&receiver) : nullptr;
        }
    });
    return button;
}

} // namespace

void showActionsWith(QWidget& owner, const QList<QAction*>& actions) {
    const auto setShown = [guarded = QList<QPointer<QAction>>(actions.begin(), actions.end())](bool isShown) {
        for (const QPointer<QAction>& action : guarded) {
            if (action) {
                action->setVisible(isShown);
            }
        }
    };
    setShown(owner.isVisible());
    new EventWatcher(owner, [setShown](QObject&, QEvent& event) {
        if ((event.type() == QEvent::Show || event.type() == QEvent::Hide) && !event.spontaneous()) {
            setShown(event.type() == QEvent::Show);
        }
    });
}

void addDigitKeys(QWidget& owner, const std::function<void(int)>& press) {
    for (int digit = 1; digit <= 9; ++digit) {
        owner.addAction({}, QKeySequence(Qt::Key_0 + digit), &owner, [press, digit] { press(digit); })
            ->setAutoRepeat(false);
    }
}

QString withoutMnemonic(QString text) {
    return text.replace("&", "&&");
}

void disableWhileEmpty(QMenu& menu) {
    menu.menuAction()->setEnabled(!menu.isEmpty());
    new EventWatcher(menu, [&menu](QObject&, QEvent& event) {
        if (event.type() == QEvent::ActionAdded || event.type() == QEvent::ActionChanged ||
            event.type() == QEvent::ActionRemoved) {
            menu.menuAction()->setEnabled(!menu.isEmpty());
        }
    });
}

void completeMnemonics(const QMenu& menu) {
    QList<QAction*> shown = menu.actions();
    shown.removeIf(std::not_fn(&QAction::isVisible));
    QList<QKeySequence> taken;
    std::ranges::transform(shown, std::back_inserter(taken),
                           [](const QAction* action) { return QKeySequence::mnemonic(action->text()); });
    for (qsizetype index = 0; index < shown.size(); ++index) {
        const QString text = shown[index]->text();
        for (qsizetype at = 0; at < text.size() && taken[index].isEmpty(); ++at) {
            const QString marked = QString(text).insert(at, '&');
            if (text[at].script() == QChar::Script_Latin && !taken.contains(QKeySequence::mnemonic(marked))) {
                taken[index] = QKeySequence::mnemonic(marked);
                shown[index]->setText(marked);
            }
        }
    }
}

void focusWithTabs(QTabWidget& tabs, const std::function<QWidget*(int)>& targetOf) {
    QObject::connect(&tabs, &QTabWidget::currentChanged, &tabs, [&tabs, targetOf](int index) {
        if (tabs.isVisible() && !tabs.tabBar()->hasFocus()) {
            targetOf(index)->setFocus();
        }
    });
}

bool takesText(const QWidget& widget) {
    return widget.testAttribute(Qt::WA_InputMethodEnabled) && !widget.inherits("QAbstractItemView");
}

void keepEnterForControls() {
    const auto tabbedTo = buttonTabbedTo();
    new EventWatcher(*qApp, [tabbedTo](QObject& receiver, QEvent& event) {
        const bool isKey = event.type() == QEvent::ShortcutOverride || event.type() == QEvent::KeyPress;
        const int key = isKey && receiver.isWidgetType() ? static_cast<QKeyEvent&>(event).key() : 0;
        if (key != Qt::Key_Return && key != Qt::Key_Enter) {
            return;
        }
        // In a dialog, Enter belongs to the default button.
        const bool pressesButton = &receiver == *tabbedTo && !qobject_cast<QDialog*>((*tabbedTo)->window());
        if (event.type() == QEvent::KeyPress && pressesButton) {
            for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QCoreApplication::postEvent(&receiver, new QKeyEvent(type, Qt::Key_Space, {}));
            }
        } else if (event.type() == QEvent::ShortcutOverride &&
                   (pressesButton || takesText(static_cast<QWidget&>(receiver)) || QApplication::activePopupWidget())) {
            event.accept();
        }
    });
}

QAction* makeAction(QObject* owner, const char* name, const QString& text, const QString& iconName,
                    const QKeySequence& key) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setIconText(QString(text).remove(QRegularExpression(R"(\(&.\)|&)")).remove(u'…'));
    if (!iconName.isEmpty()) {
        action->setIcon(icon(iconName));
    }
    if (!key.isEmpty()) {
        action->setShortcut(key);
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    }
    return action;
}

QAction* rememberedSwitch(QAction* action, bool initially) {
    const QString key = "switches/" + action->objectName();
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, initially).toBool());
    QObject::connect(action, &QAction::toggled, [key](bool isOn) { QSettings().setValue(key, isOn); });
    return action;
}

} // namespace pickglass

#pragma once

#include "widgets/theme.h"

#include <QAction>

class QMenu;
class QTabWidget;

namespace pickglass {

/// An action whose tooltip names its key. Tests find it by `name`.
QAction* makeAction(QObject* owner, const char* name, const QString& text, const QString& iconName = {},
                    const QKeySequence& key = {});

/// Calls `slot` on `owner`'s behalf when the action is triggered, and returns the action.
template <class Slot>
QAction* onTrigger(QAction* action, Slot slot) {
    QObject::connect(action, &QAction::triggered, action->parent(), std::move(slot));
    return action;
}

/// The actions, and so their keys, exist only while `owner` is on show. Pages can then use the same keys.
void showActionsWith(QWidget& owner, const QList<QAction*>& actions);

/// The keys 1 to 9, for as long as `owner` is on show and enabled.
void addDigitKeys(QWidget& owner, const std::function<void(int)>& press);

/// Users' text for a menu or a button, in which "&" would otherwise mark a key.
QString withoutMnemonic(QString text);

/// Greys out its title whenever it has nothing to offer.
void disableWhileEmpty(QMenu& menu);

/// Gives each item that lacks a key in the menu one of its own letters that is still free.
void completeMnemonics(const QMenu& menu);

/// When another tab is chosen, other than by keys in the tab bar, the focus goes to what `targetOf` gives for it.
/// Otherwise it would land in the tab's first field, where the page's keys are typing.
void focusWithTabs(QTabWidget& tabs, const std::function<QWidget*(int)>& targetOf);

/// Whether keys pressed in this widget are typing.
bool takesText(const QWidget& widget);
/// From now on, Enter in a text field or a drop-down list ends the entry, and on a button that Tab reached it
/// presses that. In neither case does it set off a shortcut.
void keepEnterForControls();

/// Makes the action a switch that is remembered from one start to the next, under its name.
QAction* rememberedSwitch(QAction* action, bool initially);

} // namespace pickglass

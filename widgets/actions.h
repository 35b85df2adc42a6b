#pragma once

#include "widgets/theme.h"

#include <QAction>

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

/// Whether keys pressed in this widget are typing.
bool takesText(const QWidget& widget);
/// From now on, Enter in a text field or a drop-down list ends the entry, and sets off no shortcut.
void keepEnterInTextFields();

/// Makes the action a switch that is remembered from one start to the next, under its name.
QAction* rememberedSwitch(QAction* action, bool initially);

} // namespace pickglass

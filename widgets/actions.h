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

/// Makes the action a switch that is remembered from one start to the next, under its name.
QAction* rememberedSwitch(QAction* action, bool initially);

} // namespace pickglass

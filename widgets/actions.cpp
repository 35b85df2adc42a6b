#include "widgets/actions.h"

#include <QSettings>

namespace pickglass {

QAction* makeAction(QObject* owner, const char* name, const QString& text, const QString& iconName,
                    const QKeySequence& key) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setIconText(QString(text).remove('&').remove(u'…'));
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

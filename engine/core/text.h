#pragma once

#include <QCoreApplication>

/// The translation context of code that is not part of a QObject. It is outside our namespace because lupdate loses
/// track of that in any function whose return type is qualified.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

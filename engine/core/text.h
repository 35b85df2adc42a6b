#pragma once

#include <QCoreApplication>

namespace pickglass {

/// The translation context of code that is not part of a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(pickglass::Text)
};

} // namespace pickglass

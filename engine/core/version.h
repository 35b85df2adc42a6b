#pragma once

#include <QString>

namespace pickglass {

QString programVersion();

} // namespace pickglass

#include "engine/core/version.h"

namespace pickglass {

QString programVersion() {
    return PICKGLASS_VERSION;
}

} // namespace pickglass

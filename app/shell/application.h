#pragma once

namespace pickglass {

/// What the program and its tests both do once their QApplication exists.
void setUpApplication();

} // namespace pickglass

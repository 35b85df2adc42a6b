#pragma once

#include "engine/project/database.h"

namespace pickglass {

/// The format that this program writes.
int projectFormatVersion();

/// Brings an empty or older database up to date. Refuses a newer one, or another program's, without touching it.
void prepareSchema(Database& database);

} // namespace pickglass

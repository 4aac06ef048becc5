#pragma once

#include "database.hpp"

namespace mines::store {

/// 0 for a new file. Refuses another program's file, and one from a newer version.
[[nodiscard]] int schema_version(Database& database);

/// Brings the schema up to date. The caller holds the transaction.
void migrate(Database& database);

[[nodiscard]] int latest_schema_version();

} // namespace mines::store

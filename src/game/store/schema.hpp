#pragma once

#include "database.hpp"

namespace mines::store {

/// Returns 0 for a new file. Throws a Fault for another program's file or a newer version's.
[[nodiscard]] int schema_version(Database& database);

/// Brings the schema up to date. The caller holds the transaction.
void migrate(Database& database);

[[nodiscard]] int latest_schema_version();

} // namespace mines::store

#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace mines::store {

class Database;

/// A host may rename or remove a player while programs that know the old name are running. Each
/// such program asks here before it stores a name. The old name itself is kept only as a hash.
class FormerNames {
public:
    /// Call these within the change's own transaction. `to` is absent for a removal.
    static void note(Database& database, const std::string& from,
                     const std::optional<std::string>& to);
    /// The name is somebody else's from now on.
    static void forget(Database& database, const std::string& name);

    /// What has become of a name since this object was made, or nothing if its player was removed.
    [[nodiscard]] std::optional<std::string> now_of(Database& database,
                                                    const std::string& name) const;

private:
    std::chrono::system_clock::time_point since_ = std::chrono::system_clock::now();
};

} // namespace mines::store

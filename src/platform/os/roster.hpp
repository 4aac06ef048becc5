#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mines::os {

/// The names of running processes, in a file that they share. Each holds its place with a lock, so
/// a place is given up however its process ends. On Windows, or without the file, it stays empty.
class Roster {
public:
    explicit Roster(const std::filesystem::path& file);
    Roster(const Roster&) = delete;
    Roster& operator=(const Roster&) = delete;
    ~Roster();

    enum class Room : std::uint8_t { enough, none_for_name, none, unknown };
    Room join(const std::string& name, int most_alike = most_places, int most = most_places);
    [[nodiscard]] std::vector<std::string> others() const;
    /// Renames every other process that is listed as `from`.
    void rename(const std::string& from, const std::string& to) const;

private:
    static constexpr int most_places = 2000;

    [[nodiscard]] std::vector<int> places_of_others() const;

    int descriptor_ = -1;
    std::optional<int> place_;
};

} // namespace mines::os

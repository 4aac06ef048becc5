#pragma once

#include <filesystem>
#include <memory>

namespace mines::os {

/// A new, empty file under a hidden name, to be renamed once it is whole. That name is removed when
/// the draft is destroyed, and when a signal ends the program first. Nothing can be done about a
/// kill, so making a draft also removes those that dead processes have left in the folder.
class Draft {
public:
    Draft(const std::filesystem::path& folder, std::filesystem::perms rights,
          std::error_code& error);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    static constexpr std::string_view prefix = ".minesweeper-draft-";

    /// Holds the lock that tells other processes that the draft is in use.
    struct Claim;

    std::filesystem::path path_;
    std::unique_ptr<Claim> claim_;
};

} // namespace mines::os

#pragma once

#include <filesystem>
#include <string>

/// What a club keeps in its data folder, beside the games.
namespace mines::club {

[[nodiscard]] inline std::filesystem::path club_folder(const std::filesystem::path& data) {
    return data / "club";
}
[[nodiscard]] inline std::filesystem::path code_file(const std::filesystem::path& data) {
    return club_folder(data) / "code";
}
/// The roster of the guests who are playing.
[[nodiscard]] inline std::filesystem::path online_file(const std::filesystem::path& data) {
    return data / "online";
}
[[nodiscard]] inline std::filesystem::path welcome_file(const std::filesystem::path& data) {
    return data / "welcome.txt";
}

/// In root's own data folder, this names the folder that root last served for another account.
[[nodiscard]] inline std::filesystem::path signpost_file(const std::filesystem::path& data) {
    return data / "club-folder";
}

/// The folder that `signpost_file` names, or an empty path.
[[nodiscard]] std::filesystem::path signposted_in(const std::filesystem::path& data);
/// These read the first line of `code_file` and `welcome_file`. A missing file gives "".
[[nodiscard]] std::string code_in(const std::filesystem::path& data);
[[nodiscard]] std::string welcome_in(const std::filesystem::path& data);

} // namespace mines::club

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

/// These read the first line of `code_file` and `welcome_file`. A missing file gives "".
[[nodiscard]] std::string code_in(const std::filesystem::path& data);
[[nodiscard]] std::string welcome_in(const std::filesystem::path& data);

} // namespace mines::club

#pragma once

#include "mines/core/fault.hpp"
#include "settings.hpp"

/// These functions read and edit the bytes of the settings file. None of them touches the disk.
namespace mines::settings {

inline constexpr std::size_t largest_config = 64 << 10;

/// Each entry with a mistake is added to `mistakes`, with its line, and keeps its default.
[[nodiscard]] Settings read_config(std::string_view bytes, const Available& available,
                                   std::vector<Fault>& mistakes);

/// One line of the file, as in `theme = "dark"`.
struct Assignment {
    bool is_key = false; ///< True for a key binding, which belongs under [keys].
    std::string name;
    std::string value;

    [[nodiscard]] std::string line() const { return name + " = " + value; }
};

[[nodiscard]] Assignment assignment_of(const Settings& settings, const SettingInfo& setting);
[[nodiscard]] Assignment assignment_of(const Settings& settings, const ActionInfo& action);

/// Returns the file with one value changed or added, keeping its comments, other lines, encoding
/// and LF or CRLF line ends. Throws if the file's layout does not allow that.
[[nodiscard]] std::string with_assignment(std::string_view bytes, const Assignment& assignment);

} // namespace mines::settings

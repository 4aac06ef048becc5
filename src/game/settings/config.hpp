#pragma once

#include "mines/core/fault.hpp"
#include "settings.hpp"

/// The settings file. These functions take and give its bytes.
namespace mines::settings {

inline constexpr std::size_t largest_config = 64 << 10;

/// Each entry with a mistake is added to `mistakes`, with its line, and keeps its default.
[[nodiscard]] Settings read_config(std::string_view bytes, const Available& available,
                                   std::vector<Fault>& mistakes);

/// One line of the file, as in `theme = "dark"`.
struct Assignment {
    bool is_key = false; ///< It belongs under [keys].
    std::string name;
    std::string value;

    [[nodiscard]] std::string line() const { return name + " = " + value; }
};

[[nodiscard]] Assignment assignment_of(const Settings& settings, const SettingInfo& setting);
[[nodiscard]] Assignment assignment_of(const Settings& settings, const ActionInfo& action);

/// The file with this one value changed or added. Its comments, its other lines, its encoding
/// and its line ends are kept. Throws if the file is laid out so that this cannot be done.
[[nodiscard]] std::string with_assignment(std::string_view bytes, const Assignment& assignment);

} // namespace mines::settings

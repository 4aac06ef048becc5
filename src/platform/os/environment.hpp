#pragma once

#include <string>
#include <vector>

/// These functions hide the differences between operating systems. All text is UTF-8.
namespace mines::os {

/// Prepares the process, and gives its arguments without the program's name.
[[nodiscard]] std::vector<std::string> start_up(int count, char** arguments);

/// Returns the variable's value, or an empty string if it is not set.
[[nodiscard]] std::string environment(const char* name);

[[nodiscard]] bool input_is_terminal();
[[nodiscard]] bool errors_go_to_terminal();
/// The width of the terminal that standard output goes to, or 0 if it goes elsewhere.
[[nodiscard]] int output_columns();

/// Makes Backspace erase a whole UTF-8 character from a typed line, and not just its last byte.
/// The change is never undone, so it is only for a terminal that ends with this program.
void erase_whole_characters();

/// Adopts the user's character set, and says whether it is UTF-8.
[[nodiscard]] bool adopt_locale();

/// False on the Linux console, whose fonts lack flags and most blocks.
[[nodiscard]] bool has_symbols();

[[nodiscard]] std::string login_name();

/// Where this user's games are kept. Empty if there is no home folder.
[[nodiscard]] std::string data_folder();

/// Where this user's settings are kept. Empty if there is no home folder.
[[nodiscard]] std::string config_folder();

/// Returns the language code of the user's locale, such as "zh" for zh_CN.UTF-8.
[[nodiscard]] std::string locale_language();

} // namespace mines::os

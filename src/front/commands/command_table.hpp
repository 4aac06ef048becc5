#pragma once

#include <span>
#include <string>
#include <vector>

/// The commands and options, as the parser, --help and the completions see them.
namespace mines::commands {

struct OptionInfo {
    std::string_view name;
    std::string value;      ///< Empty for a switch.
    std::string_view about; ///< A key in assets/languages.
    std::string_view short_name;
};

struct CommandInfo {
    std::string_view name;
    std::string_view operand; ///< "[X]" may be left out, and "X..." may repeat.
    std::string_view group;   ///< The key of its heading in --help. Empty if it is not listed.
    std::string_view options; ///< The command's own options, separated by spaces.
};

/// The first is play, which is meant when no command is named.
[[nodiscard]] std::span<const CommandInfo> all_commands();

/// The command's own options, then those that every command takes.
[[nodiscard]] std::vector<OptionInfo> options_of(const CommandInfo& command);

[[nodiscard]] std::span<const OptionInfo> all_options();

struct Invocation;

[[nodiscard]] int run_command(const Invocation& call);

} // namespace mines::commands

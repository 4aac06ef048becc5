#include "commands.hpp"
#include "game/learn/drill.hpp"
#include "library/unicode/width.hpp"

#include <utility>

namespace mines::commands {
namespace {

constexpr int help_width = 80;
constexpr int help_margin = 30;

std::string phrase(std::string_view first, std::string_view second) {
    return words::joined(std::array{std::string(first), std::string(second)}, " ");
}

void print_entry(const Invocation& call, std::string name, std::string_view about) {
    if (std::ssize(name) + 2 >= help_margin) { // It would run into its description.
        call.print("  " + std::exchange(name, ""));
    }
    for (const std::string& line : unicode::wrapped(call.words(about), help_width - help_margin)) {
        call.print(unicode::padded("  " + name, help_margin).append(line));
        name.clear();
    }
}

void print_paragraph(const Invocation& call, std::string_view sentence,
                     const std::string& detail = "") {
    call.print("");
    for (const std::string& line : unicode::wrapped(call.words(sentence, detail), help_width)) {
        call.print(line);
    }
}

} // namespace

int help_command(const Invocation& call) {
    const CommandInfo& command = call.arguments.command();
    call.print(call.words("usage.line", phrase(command.name, command.operand)));
    print_paragraph(call, command.about);
    if (command.operand.find("LEVEL") != std::string_view::npos) {
        print_paragraph(call, "usage.levels");
    }
    if (command.operand.find("PATTERN") != std::string_view::npos) {
        std::vector<std::string> names = learn::topic_names();
        names.pop_back();
        print_paragraph(call, "usage.patterns", words::joined(names, ", "));
    }
    if (command.name.empty()) {
        print_paragraph(call, "usage.commands");
        for (const CommandInfo& other : all_commands().subspan(1)) {
            print_entry(call, phrase(other.name, other.operand), other.about);
        }
    }
    print_paragraph(call, "usage.options");
    for (const OptionInfo& option : options_of(command)) {
        const std::string alias =
            option.short_name.empty() ? "" : std::string(option.short_name) + ',';
        print_entry(call, phrase(alias, phrase(option.name, option.value)), option.about);
    }
    return 0;
}

} // namespace mines::commands

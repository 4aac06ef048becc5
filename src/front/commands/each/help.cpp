#include "commands.hpp"
#include "game/learn/drill.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"

#include <utility>

namespace mines::commands {
namespace {

constexpr int help_width = 80;

constexpr auto examples = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"", "example.menu"},
    {"expert --no-guess", "example.level"},
    {"daily", "example.daily"},
    {"--continue", "example.continue"},
    {"help play", "example.help_play"},
    {"help COMMAND", "example.help"},
});

std::string phrase(std::string_view first, std::string_view second) {
    return words::joined(std::array{std::string(first), std::string(second)}, " ");
}

void print_entry(const Invocation& call, std::string name, std::string_view about, int margin) {
    if (std::ssize(name) + 2 >= margin) { // It would run into its description.
        call.print("  " + std::exchange(name, ""));
    }
    for (const std::string& line : unicode::wrapped(call.words(about), help_width - margin)) {
        call.print(unicode::padded("  " + name, margin).append(line));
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

void print_overview(const Invocation& call) {
    call.print(call.words("usage.line", "[LEVEL|COMMAND]"));
    call.print("");
    for (const auto& [words, about] : examples) {
        print_entry(call, phrase("minesweeper", words), about, 33);
    }
    call.print("");
    for (std::string_view group; const CommandInfo& command : all_commands()) {
        if (command.group.empty()) {
            continue;
        }
        if (std::exchange(group, command.group) != command.group) {
            call.print(call.words(group));
        }
        print_entry(call, std::string(command.name), "command." + std::string(command.name), 15);
    }
}

/// An option that means something else to this command has a sentence "KEY_for_COMMAND".
void print_command(const Invocation& call, const CommandInfo& command) {
    const std::string name(command.name);
    call.print(call.words("usage.line", phrase(name, command.operand)));
    print_paragraph(call, "command." + name);
    if (call.words.has("details." + name)) {
        print_paragraph(call, "details." + name);
    }
    if (command.operand.find("LEVEL") != std::string_view::npos) {
        print_paragraph(call, "usage.levels");
    }
    if (command.operand.find("GAME") != std::string_view::npos) {
        print_paragraph(call, "usage.games");
    }
    if (command.operand.find("PATTERN") != std::string_view::npos) {
        std::vector<std::string> names = learn::topic_names();
        names.pop_back();
        print_paragraph(call, "usage.patterns", words::joined(names, ", "));
    }
    print_paragraph(call, "usage.options");
    for (const OptionInfo& option : options_of(command)) {
        const std::string alias =
            option.short_name.empty() ? "" : std::string(option.short_name) + ',';
        const std::string own = std::string(option.about) + "_for_" + name;
        print_entry(call, phrase(alias, phrase(option.name, option.value)),
                    call.words.has(own) ? own : option.about, 30);
    }
}

} // namespace

int help_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    if (!arguments.is_bare() && arguments.has("--help")) {
        print_command(call, arguments.command());
    } else if (arguments.operands().empty()) {
        print_overview(call);
    } else {
        const std::string& name = arguments.operands().front();
        const auto command =
            std::ranges::find(all_commands(), arguments.is_daily() ? "play" : unicode::folded(name),
                              &CommandInfo::name);
        print_command(
            call, command != all_commands().end()
                      ? *command
                      : throw UsageFault("usage.no_such_command", unicode::shortened(name, 40)));
    }
    return 0;
}

} // namespace mines::commands

#include "command.hpp"

#include "mines/core/fault.hpp"
#include "unicode/typed.hpp"
#include "unicode/width.hpp"

namespace mines::line {
namespace {

struct CommandWord {
    std::string_view name;
    std::string_view short_name;
    Command command;
};

constexpr auto command_words = std::to_array<CommandWord>({
    {"reveal", "r", {Command::Kind::move, Verb::reveal}},
    {"flag", "f", {Command::Kind::move, Verb::flag}},
    {"chord", "c", {Command::Kind::move, Verb::chord}},
    {"point", "p", {Command::Kind::point}},
    {"hint", "i", {Command::Kind::hint}},
    {"undo", "u", {Command::Kind::undo}},
    {"continue", "continue", {Command::Kind::resume}},
    {"board", "b", {Command::Kind::board}},
    {"help", "?", {Command::Kind::help}},
    {"quit", "q", {Command::Kind::quit}},
});

Command command_named(std::string_view word, std::string_view typed) {
    for (const CommandWord& known : command_words) {
        if (word == known.name || word == known.short_name) {
            return known.command;
        }
    }
    throw Fault("line.unknown", unicode::shortened(typed, 20));
}

} // namespace

Command parse_command(std::string_view line, Size board) {
    if (line.size() > longest_line) {
        throw Fault("line.too_long", longest_line);
    }
    const std::string typed = unicode::folded(line);
    if (typed.empty()) {
        return {};
    }
    const std::size_t word_end = std::min(typed.find_first_of(" \t,-0123456789"), typed.size());
    Command command = command_named(word_end == 0 ? "r" : typed.substr(0, word_end), typed);
    const auto numbers = unicode::split(std::string_view(typed).substr(word_end), " \t,");
    if (command.kind != Command::Kind::move && command.kind != Command::Kind::point) {
        if (!numbers.empty()) {
            throw Fault("line.unknown", unicode::shortened(typed, 20));
        }
        return command;
    }
    if (numbers.size() != 2) {
        throw Fault("line.needs_cell");
    }
    command.at = parse_cell(numbers[0], numbers[1], board);
    return command;
}

} // namespace mines::line

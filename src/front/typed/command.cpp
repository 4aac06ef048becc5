#include "command.hpp"

#include "compass.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "mines/core/fault.hpp"

namespace mines::typed {
namespace {

struct CommandWord {
    std::string_view name;
    std::string_view short_name;
    Command command;
};

constexpr auto command_words = std::to_array<CommandWord>({
    {"reveal", "r", {Command::Kind::move, Verb::reveal}},
    {"open", "r", {Command::Kind::move, Verb::reveal}},
    {"flag", "f", {Command::Kind::move, Verb::flag}},
    {"chord", "c", {Command::Kind::move, Verb::chord}},
    {"point", "p", {Command::Kind::point}},
    {"hint", "i", {Command::Kind::hint}},
    {"undo", "u", {Command::Kind::undo}},
    {"continue", "continue", {Command::Kind::resume}},
    {"pause", "pause", {Command::Kind::pause}},
    {"look", "l", {Command::Kind::look}},
    {"row", "row", {Command::Kind::row}},
    {"column", "col", {Command::Kind::column}},
    {"next", "n", {Command::Kind::next}},
    {"status", "s", {Command::Kind::status}},
    {"odds", "o", {Command::Kind::odds}},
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

/// A row and a column, a direction, or with no words, the cell that was last looked at.
Position cell_named(std::span<const std::string_view> words, Size board,
                    std::optional<Position> looked_at) {
    if (words.size() == 2) {
        return parse_cell(words[0], words[1], board);
    }
    const auto* const direction = std::ranges::find_if(compass, [&](const Direction& one) {
        return words.size() == 1 && (words[0] == one.short_name || words[0] == one.name);
    });
    if (words.empty() ? !looked_at : direction == compass.end()) {
        throw Fault("line.needs_cell");
    }
    if (!looked_at) {
        throw Fault("line.look_first");
    }
    const std::optional<Position> at =
        words.empty() ? looked_at : direction->from(*looked_at, board);
    return at ? *at : throw Fault("line.nothing_that_way");
}

} // namespace

Command parse_command(std::string_view line, Size size, std::optional<Position> looked_at) {
    using enum Command::Kind;
    if (line.size() > longest_line) {
        throw Fault("line.too_long", longest_line);
    }
    const std::string typed = unicode::folded(line);
    if (typed.empty()) {
        return {};
    }
    const std::size_t word_end = std::min(typed.find_first_of(" \t,-0123456789"), typed.size());
    Command command = command_named(word_end == 0 ? "r" : typed.substr(0, word_end), typed);
    const auto words = unicode::split(std::string_view(typed).substr(word_end), " \t,");
    if (command.kind == odds && words.empty()) {
        command.kind = safest;
    } else if (command.kind == row || command.kind == column) {
        if (words.size() != 1) {
            throw Fault("line.needs_number");
        }
        command.at =
            command.kind == row ? parse_cell(words[0], "1", size) : parse_cell("1", words[0], size);
    } else if (command.kind == move || command.kind == point || command.kind == look ||
               command.kind == odds) {
        command.at = cell_named(words, size, looked_at);
    } else if (!words.empty()) {
        throw Fault("line.unknown", unicode::shortened(typed, 20));
    }
    return command;
}

} // namespace mines::typed

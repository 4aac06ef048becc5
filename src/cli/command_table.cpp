#include "mines/cli/grammar.hpp"

#include "mines/unicode/typed.hpp"

#include <algorithm>
#include <array>

namespace mines::cli {
namespace {

constexpr auto option_table = std::to_array<OptionInfo>({
    {"--seed", "N", "option.seed"},
    {"--first-click", "opening|safe", "option.first_click"},
    {"--no-guess", "", "option.no_guess"},
    {"--allow-guess", "", "option.allow_guess"},
    {"--theme", "NAME", "option.theme"},
    {"--lang", "en|zh", "option.lang"},
    {"--config", "FILE", "option.config"},
    {"--games", "N", "option.games"},
    {"--jobs", "J", "option.jobs"},
    {"--question-marks", "", "option.question_marks"},
    {"--board", "FILE_OR_ID", "option.board"},
    {"--continue", "", "option.continue"},
    {"--player", "NAME", "option.player"},
    {"--kiosk", "", "option.kiosk"},
    {"--data-dir", "DIR", "option.data_dir"},
    {"--line", "", "option.line"},
    {"--ascii", "", "option.ascii"},
    {"--count", "K", "option.count"},
    {"--start", "ROW,COL", "option.start"},
    {"--output", "FILE", "option.output", "-o"},
    {"--force", "", "option.force"},
    {"--json", "", "option.json"},
    {"--version", "", "option.version"},
    {"--help", "", "option.help", "-h"},
});

constexpr std::string_view common_options = "--lang --data-dir --config --help";

constexpr auto command_table = std::to_array<CommandInfo>({
    {"", "[LEVEL|daily]", "command.play",
     "--seed --first-click --no-guess --allow-guess --question-marks --board --continue --line "
     "--ascii --theme --player --kiosk --version"},
    {"scores", "[LEVEL|daily]", "command.scores", "--json"},
    {"stats", "[LEVEL]", "command.stats", "--player --ascii --json"},
    {"history", "", "command.history", "--player --json"},
    {"replay", "GAME", "command.replay", "--player --line --ascii --theme"},
    {"review", "GAME", "command.review", "--player --json"},
    {"inspect", "SOURCE...", "command.inspect", "--player --json"},
    {"export", "GAME", "command.export", "--output --force --player"},
    {"odds", "FILE...", "command.odds", "--json"},
    {"autoplay", "LEVEL", "command.autoplay", "--games --seed --first-click --jobs --json"},
    {"generate", "LEVEL", "command.generate",
     "--seed --count --start --first-click --no-guess --allow-guess --json"},
    {"config", "", "command.config",
     "--first-click --no-guess --allow-guess --question-marks --ascii --theme --player"},
});

} // namespace

std::span<const CommandInfo> commands() {
    return command_table;
}

std::vector<OptionInfo> options_of(const CommandInfo& command) {
    std::vector<OptionInfo> options;
    for (const std::string_view names : {command.options, common_options}) {
        for (const std::string_view name : unicode::split(names, " ")) {
            options.push_back(*std::ranges::find(option_table, name, &OptionInfo::name));
        }
    }
    return options;
}

} // namespace mines::cli

// The one list of commands and options. Parsing, --help and the completions all read it.
#include "command_table.hpp"

#include "front/commands/each/commands.hpp"
#include "game/store/game_query.hpp"
#include "library/unicode/typed.hpp"

#include <algorithm>
#include <array>

namespace mines::commands {
namespace {

template <class Table, class Name>
std::string choices_of(const Table& table, Name name) {
    std::vector<std::string> names(table.size());
    std::ranges::transform(table, names.begin(), name);
    return words::joined(names, "|");
}

std::vector<OptionInfo> option_table() {
    return {
        {"--seed", "N", "option.seed"},
        {"--first-click", "opening|safe", "option.first_click"},
        {"--no-guess", "", "option.no_guess"},
        {"--grade", choices_of(all_grades, [](Dealing grade) { return rules_of(grade).name; }),
         "option.grade"},
        {"--fair", "", "option.fair"},
        {"--strict", "", "option.strict"},
        {"--allow-guess", "", "option.allow_guess"},
        {"--theme", "THEME", "option.theme"},
        {"--lang", words::joined(words::languages(), "|"), "option.lang"},
        {"--config", "FILE", "option.config"},
        {"--games", "N", "option.games"},
        {"--jobs", "J", "option.jobs"},
        {"--question-marks", "", "option.question_marks"},
        {"--board", "FILE_OR_ID", "option.board"},
        {"--shape", "square|hex|wrap", "option.shape"},
        {"--continue", "", "option.continue"},
        {"--player", "NAME", "option.player"},
        {"--kiosk", "", "option.kiosk"},
        {"--data-dir", "DIR", "option.data_dir"},
        {"--line", "", "option.line"},
        {"--spoken", "", "option.spoken"},
        {"--ascii", "", "option.ascii"},
        {"--count", "K", "option.count"},
        {"--start", "ROW,COL", "option.start"},
        {"--output", "FILE", "option.output", "-o"},
        {"--force", "", "option.force"},
        {"--rival", "RIVAL", "option.rival"},
        {"--mode", choices_of(match_modes, &ModeRules::name), "option.mode"},
        {"--players", "N", "option.players"},
        {"--listen", "ADDRESS[:PORT]", "option.listen"},
        {"--open", "", "option.open"},
        {"--closed", "", "option.closed"},
        {"--ban", "", "option.ban"},
        {"--user", "NAME", "option.user"},
        {"--new-code", "", "option.new_code"},
        {"--welcome", "TEXT", "option.welcome"},
        {"--idle", "SECONDS", "option.idle"},
        {"--watch", "", "option.watch"},
        {"--all", "", "option.all"},
        {"--won", "", "option.won"},
        {"--no-flags", "", "option.no_flags"},
        {"--sort", choices_of(store::game_orders, &store::GameOrder::name), "option.sort"},
        {"--by", choices_of(store::leaderboard_orders, &store::GameOrder::name), "option.by"},
        {"--shortest", "", "option.shortest"},
        {"--csv", "", "option.csv"},
        {"--imported", "", "option.imported"},
        {"--json", "", "option.json"},
        {"--version", "", "option.version"},
        {"--help", "", "option.help", "-h"},
    };
}

constexpr std::string_view common_options = "--lang --data-dir --config --help";

struct CommandRow {
    int (*run)(const Invocation&);
    CommandInfo info;
};

constexpr auto command_table = std::to_array<CommandRow>({
    {play_command,
     {"play", "[LEVEL|daily [DATE]]", "group.play",
      "--seed --first-click --no-guess --grade --fair --strict --allow-guess --question-marks "
      "--board --shape "
      "--continue "
      "--line --spoken --ascii --theme --player --kiosk --version"}},
    {learn_command,
     {"learn", "", "group.play", "--line --spoken --ascii --theme --player --kiosk"}},
    {drill_command,
     {"drill", "[PATTERN|mistakes]", "group.play",
      "--seed --count --json --line --spoken --ascii --theme --player --kiosk"}},
    {review_command, {"review", "GAME", "group.play", "--player --spoken --json"}},
    {replay_command, {"replay", "GAME", "group.play", "--player --line --spoken --ascii --theme"}},
    {race_command,
     {"race", "[LEVEL]", "group.together",
      "--rival --grade --line --spoken --ascii --theme --player --kiosk"}},
    {host_command,
     {"host", "[LEVEL]", "group.together",
      "--mode --grade --players --listen --board --shape --line --spoken --ascii --theme "
      "--player"}},
    {join_command,
     {"join", "[ADDRESS:PORT/CODE]", "group.together",
      "--watch --line --spoken --ascii --theme --player"}},
    {rivals_command, {"rivals", "", "group.together", "--player --spoken --json"}},
    {scores_command,
     {"scores", "[LEVEL|daily]", "group.records", "--by --no-flags --all --spoken --json"}},
    {stats_command, {"stats", "[LEVEL]", "group.records", "--player --ascii --spoken --json"}},
    {history_command,
     {"history", "[LEVEL]", "group.records",
      "--won --no-flags --sort --player --spoken --json --csv"}},
    {import_command, {"import", "PATH...", "group.records", "--player --json"}},
    {export_command, {"export", "GAME", "group.records", "--output --force --player"}},
    {delete_command, {"delete", "[GAME]...", "group.records", "--imported --force --player"}},
    {serve_command,
     {"serve", "", "group.club", "--listen --open --closed --user --new-code --welcome --idle"}},
    {players_command,
     {"players", "[rename|remove|link|unlink NAME]...", "group.club", "--ban --force --json"}},
    {unrank_command, {"unrank", "GAME", "group.club", "--player"}},
    {backup_command, {"backup", "FILE", "group.club", "--force"}},
    {odds_command, {"odds", "FILE...", "group.tools", "--shape --json"}},
    {inspect_command,
     {"inspect", "SOURCE...", "group.tools", "--shortest --shape --player --json"}},
    {generate_command,
     {"generate", "LEVEL", "group.tools",
      "--seed --count --start --first-click --no-guess --grade --allow-guess --json"}},
    {autoplay_command,
     {"autoplay", "LEVEL", "group.tools",
      "--games --seed --first-click --fair --strict --allow-guess --jobs --json"}},
    {config_command,
     {"config", "", "group.tools",
      "--first-click --no-guess --grade --fair --strict --allow-guess --question-marks --ascii "
      "--theme --player"}},
    {completions_command, {"completions", "bash|zsh|fish", "group.tools", ""}},
    {help_command, {"help", "[COMMAND]", "", ""}},
    {referee_command, {"referee", "", "", ""}},
    {guest_command, {"guest", "", "", "--open --closed --idle"}},
});

constexpr auto command_infos = [] {
    std::array<CommandInfo, command_table.size()> infos;
    std::ranges::transform(command_table, infos.begin(), &CommandRow::info);
    return infos;
}();

} // namespace

std::span<const CommandInfo> all_commands() {
    return command_infos;
}

std::span<const OptionInfo> all_options() {
    static const std::vector<OptionInfo> options = option_table();
    return options;
}

int run_command(const Invocation& call) {
    return command_table[&call.arguments.command() - command_infos.data()].run(call);
}

std::vector<OptionInfo> options_of(const CommandInfo& command) {
    std::vector<OptionInfo> options;
    for (const std::string_view names : {command.options, common_options}) {
        for (const std::string_view name : unicode::split(names, " ")) {
            options.push_back(*std::ranges::find(all_options(), name, &OptionInfo::name));
        }
    }
    return options;
}

} // namespace mines::commands

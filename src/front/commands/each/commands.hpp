#pragma once

#include "front/commands/invocation.hpp"
#include "game/learn/drill.hpp"

/// Each command is in the file of its name, and gives the exit status.
namespace mines::commands {

int autoplay_command(const Invocation& call);
int backup_command(const Invocation& call);
int completions_command(const Invocation& call);
int config_command(const Invocation& call);
int drill_command(const Invocation& call);
int export_command(const Invocation& call);
int generate_command(const Invocation& call);
int guest_command(const Invocation& call);
int help_command(const Invocation& call);
int history_command(const Invocation& call);
int host_command(const Invocation& call);
int import_command(const Invocation& call);
int delete_command(const Invocation& call);
int inspect_command(const Invocation& call);
int join_command(const Invocation& call);
int learn_command(const Invocation& call);
int odds_command(const Invocation& call);
int play_command(const Invocation& call);
int players_command(const Invocation& call);
int race_command(const Invocation& call);
int referee_command(const Invocation& call);
int replay_command(const Invocation& call);
int review_command(const Invocation& call);
int rivals_command(const Invocation& call);
int scores_command(const Invocation& call);
int serve_command(const Invocation& call);
int stats_command(const Invocation& call);
int unrank_command(const Invocation& call);

inline constexpr std::uint64_t longest_idle_seconds = 86'400;

/// Runs a command with the data folder and the settings of this one.
int run_within(const Invocation& call, std::vector<std::string> words);
/// Empty for what the player most needs. Throws a UsageFault that names the nearest topic.
[[nodiscard]] learn::Topic drill_topic(const std::string& name);
void print_review(const Invocation& call, Recording recording);

/// For a kiosk's guest too. With no rival named, it is the weakest bot.
int race_at(const Invocation& call, Level level, const std::vector<std::string>& rival_names);

} // namespace mines::commands

#pragma once

#include "front/commands/invocation.hpp"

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

/// Plays as a member of a club, with their own settings.
int play_as_member(const Invocation& call, club::Guest& guest);
/// Parses a guest's words, and returns any refusal as the answer's fault. Without a terminal the
/// refusal is thrown, since sftp, scp and rsync would mistake a game for their protocol.
[[nodiscard]] store::Answer<std::optional<request::Request>> request_of(const club::Guest& guest);

} // namespace mines::commands

#include "matches.hpp"

#include "figures.hpp"
#include "library/unicode/width.hpp"
#include "titles.hpp"

namespace mines::words {

namespace {

constexpr int name_in_sentence = 20;

MatchResult result_with_winner(const Words& words, const Table& table) {
    const Player& winner = table.players[*table.winner];
    const bool has_cleared = winner.state == Player::State::cleared;
    const bool is_last_left =
        std::ranges::count(table.players, Player::State::gave_up, &Player::state) + 1 ==
        std::ssize(table.standings());
    if (table.you == table.winner) {
        return has_cleared
                   ? MatchResult{words("result.won", exact_time(words, winner.time))}
                   : MatchResult{words("match.won"), words(is_last_left ? "match.others_left"
                                                                        : "match.you_were_ahead")};
    }
    const std::string name = player_title(words, winner, name_in_sentence);
    return {words(table.you ? "match.lost" : "match.decided"),
            has_cleared ? words("match.cleared_first", name, exact_time(words, winner.time))
                        : words(is_last_left ? "match.stayed_longest" : "match.was_ahead", name)};
}

MatchResult result_of_team(const Words& words, const Table& table) {
    if (table.lives() == 0) {
        return {words(table.you ? "match.lost" : "match.decided"), words("match.no_lives")};
    }
    return {words(table.you ? "match.won_together" : "match.cleared_together",
                  exact_time(words, table.clock))};
}

} // namespace

std::string terms_title(const Words& words, const Terms& terms, bool is_practice) {
    const std::string title = words.list(std::array{
        words("mode_title." + std::string(name_of(terms.mode))), level_title(words, terms.level),
        is_grade(terms.dealing) ? grade_title(words, terms.dealing) : ""});
    return is_practice ? words("contest.unranked", title, words("kind.practice")) : title;
}

std::string recording_title(const Words& words, const Recording& game) {
    const Mode mode = mode_of(game.origin);
    return mode == Mode::solo ? contest_title(words, contest_of(game))
                              : terms_title(words, {.mode = mode,
                                                    .level = game.rules.level,
                                                    .dealing = game.rules.dealing});
}

std::string player_title(const Words& words, const Player& player, int columns) {
    constexpr std::string_view bot = "bot";
    const std::string name = unicode::shortened(unicode::printable(player.name), columns);
    if (player.kind == Player::Kind::bot && name.starts_with(bot)) {
        return words("match.bot", name.substr(bot.size()));
    }
    if (player.kind == Player::Kind::ghost) {
        return words("match.ghost", name);
    }
    // A name such as "You" or "Bot 2" is quoted, so that it cannot pass for the reader or a bot.
    const bool is_our_word =
        name == words("match.you") ||
        (!name.empty() && name == words("match.bot", name.substr(name.size() - 1)));
    return is_our_word ? '"' + name + '"' : name;
}

std::string leader_title(const Words& words, const Table& table) {
    return player_title(words, table.players[table.leader().value_or(0)], 14);
}

std::string seat_title(const Words& words, const Table& table, int seat, int columns) {
    return seat == table.you ? words("match.you")
                             : player_title(words, table.players[seat], columns);
}

std::string seat_status(const Words& words, const Table& table, int seat, Millis clock) {
    const Player& player = table.players[seat];
    if (player.state == Player::State::cleared && table.rules().has_winner) {
        return exact_time(words, player.time);
    }
    if (player.presence != Player::Presence::here) {
        return words(player.presence == Player::Presence::away ? "match.away" : "match.left");
    }
    if (player.frozen_until) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(*player.frozen_until - clock);
        return words("match.frozen", std::clamp<long long>(left.count(), 1, 9));
    }
    return "";
}

MatchResult match_result(const Words& words, const Table& table) {
    return table.rules().has_winner ? result_with_winner(words, table)
                                    : result_of_team(words, table);
}

std::string running_score(const Words& words, const Table& table) {
    std::vector<int> seats = table.standings();
    std::ranges::stable_sort(seats, {}, [&](int seat) { return -table.players[seat].wins; });
    if (!table.rules().has_winner) {
        return words("match.coop_score", table.players[seats.front()].wins, table.matches);
    }
    std::vector<std::string> parts;
    for (const int seat : seats) {
        if (const int wins = table.players[seat].wins;
            wins > 0 || seats.size() <= 3 || seat == table.you) {
            parts.push_back(words("match.wins_of", seat_title(words, table, seat, 12), wins));
        }
    }
    return words("match.score", words.list(parts));
}

} // namespace mines::words

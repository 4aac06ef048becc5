#include "mines/text/internal/matches.hpp"

#include "mines/text/figures.hpp"
#include "mines/unicode/width.hpp"

namespace mines::text {

namespace {

using match::Player;

constexpr int name_in_sentence = 20;

Verdict race_verdict(const Words& words, const match::Table& table) {
    const Player& winner = table.players[*table.winner];
    const bool has_cleared = winner.state == Player::State::cleared;
    const bool is_last_left =
        std::ranges::count(table.players, Player::State::gave_up, &Player::state) + 1 ==
        std::ssize(table.standings());
    if (table.you == table.winner) {
        return has_cleared
                   ? Verdict{words("result.won", exact_time(winner.time))}
                   : Verdict{words("match.won"),
                             words(is_last_left ? "match.others_left" : "match.you_were_ahead")};
    }
    const std::string name = player_title(words, winner, name_in_sentence);
    return {words(table.you ? "match.lost" : "match.decided"),
            has_cleared ? words("match.cleared_first", name, exact_time(winner.time))
                        : words(is_last_left ? "match.stayed_longest" : "match.was_ahead", name)};
}

Verdict coop_verdict(const Words& words, const match::Table& table) {
    if (table.lives() == 0) {
        return {words(table.you ? "match.lost" : "match.decided"), words("match.no_lives")};
    }
    return {words(table.you ? "match.won_together" : "match.cleared_together",
                  exact_time(table.clock))};
}

} // namespace

std::string terms_title(const Words& words, const match::Terms& terms, bool is_practice) {
    const std::string title = words.list(std::array{
        words("game_mode." + std::string(name_of(terms.mode))), level_title(words, terms.level)});
    return is_practice ? words("contest.practice", title) : title;
}

std::string player_title(const Words& words, const Player& player, int columns) {
    constexpr std::string_view bot = "bot";
    const std::string name = unicode::shortened(unicode::printable(player.name), columns);
    if (player.kind == Player::Kind::bot && name.starts_with(bot)) {
        return words("match.bot", name.substr(bot.size()));
    }
    return player.kind == Player::Kind::ghost ? words("match.ghost", name) : name;
}

std::string seat_title(const Words& words, const match::Table& table, int seat, int columns) {
    std::string you = words("match.you");
    const std::string name = player_title(words, table.players[seat], columns);
    if (seat == table.you) {
        return you;
    }
    return name == you ? '"' + name + '"' : name;
}

std::string seat_status(const Words& words, const match::Table& table, int seat, Millis clock) {
    const Player& player = table.players[seat];
    if (player.state == Player::State::cleared && table.terms.mode == Mode::race) {
        return exact_time(player.time);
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

Verdict verdict_of(const Words& words, const match::Table& table) {
    return table.terms.mode == Mode::race ? race_verdict(words, table) : coop_verdict(words, table);
}

std::string running_score(const Words& words, const match::Table& table) {
    std::vector<int> seats = table.standings();
    std::ranges::stable_sort(seats, {}, [&](int seat) { return -table.players[seat].wins; });
    if (table.terms.mode == Mode::coop) {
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

} // namespace mines::text

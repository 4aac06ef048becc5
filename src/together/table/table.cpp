#include "table.hpp"

#include "mines/core/fault.hpp"

namespace mines {

void check_terms(const Terms& terms) {
    if (terms.level.size.area() > largest_area) {
        throw Fault("match.too_large", dimensions_of(terms.level), largest_area);
    }
    if (const ModeRules& rules = rules_of(terms.mode);
        terms.seats < fewest_seats || terms.seats > rules.most_seats) {
        throw Fault("mode_seats." + std::string(rules.name), fewest_seats, rules.most_seats);
    }
}

double Table::share_of(int seat) const {
    int by_all = 0;
    for (const Player& player : players) {
        by_all += player.opened;
    }
    return 1.0 * players[seat].opened / (rules().shares_board ? std::max(by_all, 1) : safe_cells());
}

int Table::lives() const {
    int left = rules().lives.value_or(0);
    for (const Player& player : players) {
        left -= player.hits;
    }
    return std::max(left, 0);
}

int Table::free_seats() const {
    const auto gone = std::ranges::count(players, Player::Presence::gone, &Player::presence);
    return terms.seats - static_cast<int>(std::ssize(players) - gone);
}

std::vector<int> Table::standings() const {
    std::vector<int> seats;
    for (int seat = 0; seat < std::ssize(players); ++seat) {
        if (players[seat].state != Player::State::waiting) {
            seats.push_back(seat);
        }
    }
    std::ranges::sort(seats, {}, [this](int seat) {
        const Player& player = players[seat];
        const bool gave_up = player.state == Player::State::gave_up;
        return std::tuple(seat != winner, gave_up, gave_up ? -player.time : Millis{},
                          -player.opened,
                          player.state == Player::State::cleared ? player.time : Millis{}, seat);
    });
    return seats;
}

int Table::place_of(int seat) const {
    const std::vector<int> order = standings();
    return static_cast<int>(std::ranges::find(order, seat) - order.begin()) + 1;
}

bool Table::is_order_final(int seat, int other) const {
    const bool leads = place_of(seat) < place_of(other);
    const Player& ahead = players[leads ? seat : other];
    const Player& behind = players[leads ? other : seat];
    if (behind.state == Player::State::playing) {
        return ahead.state == Player::State::cleared || winner == (leads ? seat : other);
    }
    // One who is away may turn out to have given up when they dropped.
    return ahead.state != Player::State::playing || ahead.presence == Player::Presence::here;
}

Outcome Table::outcome_of(int seat) const {
    if (players[seat].state == Player::State::gave_up) {
        return Outcome::abandoned;
    }
    if (!is_decided) {
        return Outcome::unfinished;
    }
    const bool won = rules().has_winner ? winner == seat : lives() > 0;
    return won ? Outcome::won : Outcome::lost;
}

std::optional<int> Table::leader() const {
    for (int seat = 0; seat < std::ssize(players); ++seat) {
        if (players[seat].kind == Player::Kind::person &&
            players[seat].presence == Player::Presence::here) {
            return seat;
        }
    }
    return std::nullopt;
}

Rival bot_rival(int strength) {
    return {strength, "bot" + std::to_string(strength)};
}

Rival ghost_of(const Recording& win, std::string name) {
    constexpr Millis slowest = std::chrono::hours(24);
    Rival ghost{.name = std::move(name)};
    Game game = game_at_start(win);
    const std::size_t safe = game.cells_left();
    for (const Entry& entry : surviving_moves(win.log)) {
        game.play(entry.move);
        const Millis earliest = ghost.pace.empty() ? Millis{} : ghost.pace.back();
        ghost.pace.resize(game.cells_opened() * Rival::pace_steps / safe,
                          std::clamp(entry.move.elapsed, earliest, slowest));
    }
    ghost.pace.resize(Rival::pace_steps, slowest); // A damaged record may stop short.
    return ghost;
}

Recording recording_at(const Table& table, std::shared_ptr<const Layout> layout,
                       std::span<const Move> moves) {
    Recording recording{
        .rules = {.level = table.terms.level, .dealing = table.dealing(), .start = moves[0].at},
        .origin = table.rules().origin,
        .layout = std::move(layout)};
    for (const Move& move : moves) {
        recording.log.push_back({.move = move});
        recording.clicks.count(move.verb);
    }
    return recording;
}

} // namespace mines

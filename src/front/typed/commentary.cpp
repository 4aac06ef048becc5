#include "commentary.hpp"

#include "game/words/figures.hpp"
#include "game/words/matches.hpp"
#include "library/unicode/typed.hpp"
#include "picture.hpp"
#include "survey.hpp"
#include "together/wire/address.hpp"

#include <map>

namespace mines::typed {

namespace {

constexpr int widest_name = 40;

int tenths_cleared(const Table& table) {
    int tenths = 0;
    for (const int seat : table.standings()) {
        tenths += static_cast<int>(10 * table.share_of(seat));
    }
    return tenths;
}

} // namespace

void Commentary::catch_up(Instant now) {
    const together::TableView& view = client_.view();
    if (!told_) {
        greet();
    }
    if (client_.is_reconnecting() && !was_reconnecting_) {
        out_ << words_("match.reconnecting") << '\n';
    }
    was_reconnecting_ = client_.is_reconnecting();
    const Table before = std::exchange(told_, table()).value_or(Table());
    tell_changes(before);
    if (const auto& pointed = view.pointed();
        pointed && std::exchange(told_point_at_, pointed->second) != pointed->second) {
        out_ << words_("line.news",
                       words_("match.points",
                              words::seat_title(words_, table(), pointed->first.seat, widest_name),
                              words::cell_text(words_, pointed->first.at)))
             << '\n';
    }
    // Without a board, a watcher would see nothing between the start and the end.
    const bool has_moved_on = view.me() == nullptr && !table().rules().shows_board_to_watchers &&
                              tenths_cleared(table()) != tenths_cleared(before);
    const bool is_first_board = told_edition_ == 0;
    const bool has_changed =
        std::exchange(told_edition_, view.board_edition()) != view.board_edition();
    if (has_moved_on || (has_changed && (is_first_board || !words_.is_spoken()))) {
        show_board(now);
    }
    if (has_changed && words_.is_spoken() && !table().is_decided) {
        tell_moves();
    }
}

/// One line for the player's own move, and one for each partner's.
void Commentary::tell_moves() {
    const together::ClientBoard& board = client_.view().board();
    std::map<std::optional<int>, std::vector<Position>> by_seat;
    for (const Position at : changes_.in(board)) {
        by_seat[board.seat_at(at)].push_back(at);
    }
    for (const auto& [seat, cells] : by_seat) {
        out_ << (!seat || seat == table().you
                     ? change_text(words_, board, cells, own_move)
                     : words_("line.partner",
                              words::seat_title(words_, table(), *seat, widest_name),
                              change_text(words_, board, cells, std::nullopt)))
             << '\n';
    }
}

void Commentary::greet() {
    if (const together::Route& route = client_.route();
        route.is_hosted_here && !route.address.empty()) {
        out_ << words_("line.invite", together::Invitation{route.address, table().code}.command())
             << '\n';
        if (route.is_on_loopback) {
            out_ << words_("together.on_loopback") << '\n';
        }
    }
    out_ << words_(table().you ? "line.seated" : "line.watching",
                   words::terms_title(words_, table().terms, table().is_practice))
         << '\n';
    if (const std::string rule = words::shape_rule(words_, table().terms.level.size.shape);
        !rule.empty()) {
        out_ << rule << '\n';
    }
}

void Commentary::tell_changes(const Table& before) {
    const auto namesake_in = [](const Table& other, const Player& player) {
        return std::ranges::find_if(other.players, [&](const Player& one) {
            return one.name == player.name && one.kind == player.kind;
        });
    };
    for (const Player& player : before.players) {
        if (namesake_in(table(), player) == table().players.end() &&
            player.presence != Player::Presence::gone) {
            note("line.left", player);
        }
    }
    for (int seat = 0; seat < std::ssize(table().players); ++seat) {
        if (const auto old = namesake_in(before, table().players[seat]);
            old != before.players.end()) {
            tell_of_seat(seat, *old);
        } else if (seat != table().you) {
            note("line.is_here", table().players[seat]);
        }
    }
    const bool others_can_come = !client_.route().address.empty();
    if (others_can_come && table().phase == Phase::waiting && table().free_seats() > 0 &&
        table().players.size() != before.players.size()) {
        out_ << words_.count("match.waiting_for", table().free_seats()) << '\n';
    }
}

void Commentary::tell_of_seat(int seat, const Player& before) {
    constexpr std::array presences{"line.is_back", "line.is_away", "line.left"};
    const Player& player = table().players[seat];
    if (player.presence != before.presence && !table().is_decided) {
        note(presences.at(static_cast<std::size_t>(player.presence)), player);
    }
    if (player.hits > before.hits && seat != table().you) {
        note("line.hit", player);
    } else if (player.hits > before.hits) {
        const auto freeze = table().rules().freeze / std::chrono::seconds(1);
        out_ << words_(freeze > 0 ? "line.frozen" : "line.own_hit", freeze) << '\n';
    }
}

void Commentary::note(const char* sentence, const Player& player) {
    out_ << words_("line.news", words_(sentence, words::player_title(words_, player, widest_name)))
         << '\n';
}

std::string Commentary::standings(Instant now) const {
    std::vector<std::string> parts;
    for (const int seat : table().standings()) {
        const std::string status =
            words::seat_status(words_, table(), seat, client_.view().clock(now));
        parts.push_back(words::seat_title(words_, table(), seat, widest_name) + ' ' +
                        words::cut_percent(words_, table().share_of(seat)) +
                        (status.empty() ? "" : " (" + status + ')'));
    }
    return words_(table().rules().shares_board ? "line.opened_by" : "line.standings",
                  words_.list(parts));
}

void Commentary::show_board(Instant now) {
    const together::TableView& view = client_.view();
    if (view.board().has_started() && words_.is_spoken()) {
        out_ << size_text(words_, view.board()) << '\n';
    } else if (view.board().has_started()) {
        out_ << labelled_picture(view.board())
             << words_.list(std::array{
                    words_("line.status", view.board().mines_left(),
                           words::clock_time(words_, view.clock(now))),
                    table().rules().lives ? words_.count("match.lives", table().lives()) : ""})
             << '\n';
    }
    if (!table().is_decided) {
        out_ << standings(now) << '\n';
    }
}

void Commentary::show_result(Instant now) {
    const words::MatchResult verdict = words::match_result(words_, table());
    out_ << standings(now) << '\n'
         << unicode::trimmed(words_("line.verdict", verdict.headline, verdict.reason)) << '\n';
}

} // namespace mines::typed

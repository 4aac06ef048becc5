#include "commentary.hpp"

#include "mines/line/picture.hpp"
#include "mines/match/internal/address.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/internal/matches.hpp"
#include "mines/unicode/typed.hpp"

namespace mines::line {

namespace {

constexpr int widest_name = 40;

int tenths_cleared(const match::Table& table) {
    int tenths = 0;
    for (const int seat : table.standings()) {
        tenths += static_cast<int>(10 * table.share_of(seat));
    }
    return tenths;
}

} // namespace

void Commentary::catch_up(match::Instant now) {
    const match::TableView& view = client_.view();
    if (!told_) {
        greet();
    }
    if (client_.is_reconnecting() && !was_reconnecting_) {
        out_ << words_("match.reconnecting") << '\n';
    }
    was_reconnecting_ = client_.is_reconnecting();
    const match::Table before = std::exchange(told_, table()).value_or(match::Table());
    tell_changes(before);
    // Without a board, a watcher would see nothing between the start and the end.
    const bool has_moved_on = view.me() == nullptr && table().terms.mode == Mode::race &&
                              tenths_cleared(table()) != tenths_cleared(before);
    if (std::exchange(told_edition_, view.board_edition()) != view.board_edition() ||
        has_moved_on) {
        show_board(now);
    }
}

void Commentary::greet() {
    if (const match::Route& route = client_.route();
        route.is_hosted_here && !route.address.empty()) {
        out_ << words_("line.invite", match::Invitation{route.address, table().code}.command())
             << '\n';
    }
    out_ << words_(table().you ? "line.seated" : "line.watching",
                   text::terms_title(words_, table().terms, table().is_practice))
         << '\n';
    if (const std::string rule = text::shape_rule(words_, table().terms.level.size.shape);
        !rule.empty()) {
        out_ << rule << '\n';
    }
}

void Commentary::tell_changes(const match::Table& before) {
    const auto namesake_in = [](const match::Table& other, const match::Player& player) {
        return std::ranges::find_if(other.players, [&](const match::Player& one) {
            return one.name == player.name && one.kind == player.kind;
        });
    };
    for (const match::Player& player : before.players) {
        if (namesake_in(table(), player) == table().players.end() &&
            player.presence != match::Player::Presence::gone) {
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
    if (others_can_come && table().phase == match::Phase::waiting && table().free_seats() > 0 &&
        table().players.size() != before.players.size()) {
        out_ << words_.count("match.waiting_for", table().free_seats()) << '\n';
    }
}

void Commentary::tell_of_seat(int seat, const match::Player& before) {
    constexpr std::array presences{"line.is_back", "line.is_away", "line.left"};
    const match::Player& player = table().players[seat];
    if (player.presence != before.presence && !table().is_decided) {
        note(presences.at(static_cast<std::size_t>(player.presence)), player);
    }
    if (player.hits > before.hits && seat != table().you) {
        note("line.hit", player);
    } else if (player.hits > before.hits) {
        out_ << words_(table().terms.mode == Mode::race ? "line.frozen" : "line.own_hit",
                       match::freeze_time / std::chrono::seconds(1))
             << '\n';
    }
}

void Commentary::note(const char* sentence, const match::Player& player) {
    out_ << "- " << words_(sentence, text::player_title(words_, player, widest_name)) << '\n';
}

std::string Commentary::standings(match::Instant now) const {
    std::vector<std::string> parts;
    for (const int seat : table().standings()) {
        const std::string status =
            text::seat_status(words_, table(), seat, client_.view().clock(now));
        parts.push_back(text::seat_title(words_, table(), seat, widest_name) + ' ' +
                        text::cleared_text(table().share_of(seat)) +
                        (status.empty() ? "" : " (" + status + ')'));
    }
    return words_(table().terms.mode == Mode::coop ? "line.opened_by" : "line.standings",
                  words_.list(parts));
}

void Commentary::show_board(match::Instant now) {
    const match::TableView& view = client_.view();
    if (view.board().has_started()) {
        out_ << labelled_picture_of(view.board())
             << words_.list(std::array{words_("line.status", view.board().mines_left(),
                                              text::clock_time(view.clock(now))),
                                       table().terms.mode == Mode::coop
                                           ? words_.count("match.lives", table().lives())
                                           : ""})
             << '\n';
    }
    if (!table().is_decided) {
        out_ << standings(now) << '\n';
    }
}

void Commentary::show_result(match::Instant now) {
    const text::Verdict verdict = text::verdict_of(words_, table());
    out_ << standings(now) << '\n'
         << unicode::trimmed(words_("line.verdict", verdict.headline, verdict.reason)) << '\n';
}

} // namespace mines::line

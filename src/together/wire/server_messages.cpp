#include "fields.hpp"

namespace mines::together {

namespace wire {

namespace {

constexpr int most_counted = 1'000'000;

constexpr Spelling<Phase, 4> phases{{"waiting", "countdown", "playing", "over"}};
constexpr Spelling<Player::Kind, 3> kinds{{"person", "bot", "ghost"}};
constexpr Spelling<Player::Presence, 3> presences{{"here", "away", "gone"}};
constexpr Spelling<Player::State, 5> states{
    {"waiting", "playing", "cleared", "stopped", "gave_up"}};
constexpr Spelling<Verb, 3> verbs{{"reveal", "flag", "chord"}};
constexpr Spelling<Refusal, 11> refusals{{"version", "wrong_code", "too_many_tries", "full", "busy",
                                          "no_board", "bad_message", "too_long", "too_fast",
                                          "replaced", "closed"}};

Json message_json(const Welcome& welcome) {
    return {{"type", "welcome"}, {"version", welcome.version}, {"ticket", welcome.ticket}};
}

Json message_json(Refusal refusal) {
    return {{"type", "refused"}, {"reason", refusals.of(refusal)}, {"version", protocol_version}};
}

Json player_json(const Player& player) {
    return {{"name", player.name},
            {"kind", kinds.of(player.kind)},
            {"presence", presences.of(player.presence)},
            {"state", states.of(player.state)},
            {"opened", player.opened},
            {"hits", player.hits},
            {"frozen_until", player.frozen_until ? Json(player.frozen_until->count()) : Json()},
            {"time", player.time.count()},
            {"wins", player.wins},
            {"wants_rematch", player.wants_rematch},
            {"cursor", json_of(player.cursor)}};
}

Player player_in(const Json& object, const Table& table) {
    const Json& frozen = field(object, "frozen_until");
    Player player{name_in(field(object, "name")),
                  kinds.in(field(object, "kind")),
                  presences.in(field(object, "presence")),
                  states.in(field(object, "state")),
                  number_in(field(object, "opened"), 0, table.safe_cells()),
                  number_in(field(object, "hits"), 0, table.terms.level.mines),
                  frozen.is_null() ? std::nullopt : std::optional(time_in(frozen)),
                  time_in(field(object, "time")),
                  number_in(field(object, "wins"), 0, most_counted),
                  switch_in(field(object, "wants_rematch"), false),
                  cell_in(field(object, "cursor"))};
    require_valid(table.terms.level.size.contains(player.cursor));
    return player;
}

Json message_json(const Table& table) {
    Json players = Json::array();
    for (const Player& player : table.players) {
        players.push_back(player_json(player));
    }
    return {{"type", "table"},
            {"code", table.code},
            {"terms", json_of(table.terms)},
            {"next_terms", table.next_terms ? json_of(*table.next_terms) : Json()},
            {"practice", table.is_practice},
            {"phase", phases.of(table.phase)},
            {"match", table.match},
            {"matches", table.matches},
            {"clock", table.clock.count()},
            {"decided", table.is_decided},
            {"winner", json_of(table.winner)},
            {"watchers", table.watchers},
            {"you", json_of(table.you)},
            {"players", std::move(players)}};
}

/// The seats of a match come first, and only a match has any, or can be decided.
void check_seats(const Table& table) {
    const auto waits = [](const Player& player) { return player.state == Player::State::waiting; };
    const auto in_match = std::ssize(table.standings());
    const bool has_match = table.phase >= Phase::playing;
    require_valid(std::none_of(table.players.begin(), table.players.begin() + in_match, waits));
    require_valid(has_match ? in_match >= fewest_seats && in_match <= table.terms.seats
                            : in_match == 0);
    require_valid(has_match == (table.match != 0) && (has_match || !table.is_decided));
    require_valid(table.winner.has_value() == (table.is_decided && table.rules().has_winner));
    require_valid(table.winner < in_match && table.you < std::ssize(table.players));
}

Table table_in(const Json& message) {
    const Json& clock = field(message, "clock");
    Table table{.code = token_in(field(message, "code")),
                .terms = terms_in(field(message, "terms")),
                .is_practice = switch_in(field(message, "practice"), false),
                .phase = phases.in(field(message, "phase")),
                .match = large_number_in(field(message, "match"), 0, std::int64_t{1} << 53),
                .matches = number_in(field(message, "matches"), 0, most_counted),
                .is_decided = switch_in(field(message, "decided"), false),
                .winner = seat_in(field(message, "winner")),
                .watchers = number_in(field(message, "watchers"), 0, most_watchers),
                .you = seat_in(field(message, "you"))};
    if (const Json& next = field(message, "next_terms"); !next.is_null()) {
        table.next_terms = terms_in(next);
    }
    table.clock = table.phase == Phase::countdown
                      ? Millis(large_number_in(clock, -countdown_time.count(), 0))
                      : time_in(clock);
    for (const Json& player : list_in(field(message, "players"), 0, 2 * table.terms.seats)) {
        table.players.push_back(player_in(player, table));
    }
    check_seats(table);
    return table;
}

int needed_seat_in(const Json& message) {
    const std::optional<int> seat = seat_in(field(message, "seat"));
    require_valid(seat.has_value());
    return *seat;
}

Json message_json(const SeatProgress& progress) {
    return {{"type", "progress"}, {"seat", progress.seat}, {"opened", progress.opened}};
}

Json message_json(const Cursor& cursor) {
    return {{"type", "cursor"},
            {"seat", cursor.seat},
            {"at", json_of(cursor.at)},
            {"points", cursor.points}};
}

Json message_json(const Cells& message) {
    Json cells = Json::array();
    for (const CellChange& cell : message.cells) {
        Json item = json_of(cell.at);
        item.push_back(std::string(1, cell.symbol));
        item.push_back(json_of(cell.by));
        cells.push_back(std::move(item));
    }
    return {{"type", "cells"}, {"answer", message.is_answer}, {"cells", std::move(cells)}};
}

Cells cells_in(const Json& message) {
    Cells changes{.is_answer = switch_in(field(message, "answer"), false)};
    for (const Json& item : list_in(field(message, "cells"), 0, largest_area)) {
        const std::string symbol = text_in(list_in(item, 4, 4)[2], 1);
        require_valid(symbol.find_first_of(".F*012345678") == 0);
        changes.cells.push_back({cell_in(item), symbol[0], seat_in(item[3])});
    }
    return changes;
}

Json message_json(const Moves& message) {
    Json moves = Json::array();
    for (const Move& move : message.moves) {
        Json item = json_of(move.at);
        item.push_back(verbs.of(move.verb));
        item.push_back(move.elapsed.count());
        moves.push_back(std::move(item));
    }
    return {{"type", "moves"}, {"moves", std::move(moves)}};
}

Moves moves_in(const Json& message) {
    Moves board;
    for (const Json& item : list_in(field(message, "moves"), 1, largest_area + 2 * most_flags)) {
        const Verb verb = verbs.in(list_in(item, 4, 4)[2]);
        board.moves.push_back({verb, cell_in(item), time_in(item[3])});
    }
    require_valid(std::ranges::is_sorted(board.moves, {}, &Move::elapsed));
    return board;
}

Json message_json(const Mines& mines) {
    return {{"type", "mines"}, {"rows", mines.rows}};
}

Mines mines_in(const Json& message) {
    Mines mines;
    for (const Json& row : list_in(field(message, "rows"), 1, longest_side)) {
        mines.rows.push_back(text_in(row, longest_side));
    }
    return mines;
}

/// Another version may have other reasons.
ServerMessage greeting_in(const Json& message, bool is_welcome) {
    if (number_in(field(message, "version"), 0, most_counted) != protocol_version) {
        return Refusal::version;
    }
    return is_welcome ? ServerMessage(Welcome{.ticket = token_in(field(message, "ticket"))})
                      : refusals.in(field(message, "reason"));
}

ServerMessage server_message_in(const Json& message) {
    const std::string type = text_in(field(message, "type"), 40);
    if (type == "progress") {
        return SeatProgress{needed_seat_in(message),
                            number_in(field(message, "opened"), 0, largest_area)};
    }
    if (type == "cursor") {
        return Cursor{cell_in(field(message, "at")), needed_seat_in(message),
                      switch_in(field(message, "points"), false)};
    }
    if (type == "cells") {
        return cells_in(message);
    }
    if (type == "table") {
        return table_in(message);
    }
    if (type == "moves") {
        return moves_in(message);
    }
    if (type == "mines") {
        return mines_in(message);
    }
    require_valid(type == "welcome" || type == "refused");
    return greeting_in(message, type == "welcome");
}

} // namespace

} // namespace wire

std::string encode(const ServerMessage& message) {
    return wire::line_of(
        std::visit([](const auto& one) { return wire::message_json(one); }, message));
}

ServerMessage read_server_message(std::string_view line) {
    return wire::server_message_in(wire::parse(line));
}

} // namespace mines::together

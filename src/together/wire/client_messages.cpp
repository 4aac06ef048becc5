#include "fields.hpp"

namespace mines::together {

namespace wire {

namespace {

constexpr Spelling<Play::Act, 4> acts{{"reveal", "flag", "chord", "unflag"}};
constexpr Spelling<TableCommand, 4> wishes{{"start", "stop", "rematch", "leave"}};

Json request_json(const Hello& hello) {
    return {{"type", "hello"},
            {"version", hello.version},
            {"name", seat_name(hello.name)},
            {"code", hello.code},
            {"open", hello.opens ? json_of(*hello.opens) : Json()},
            {"watch", hello.watches},
            {"plays_on", hello.plays_on},
            {"ticket", hello.ticket}};
}

/// Another version may mean something else by every other key.
Hello hello_in(const Json& message) {
    const int version = number_in(field(message, "version"), 0, 1'000'000);
    if (version != protocol_version) {
        return {version};
    }
    const Json& terms = field(message, "open");
    return {version,
            name_in(field(message, "name")),
            token_in(field(message, "code")),
            terms.is_null() ? std::nullopt : std::optional(terms_in(terms)),
            switch_in(field(message, "watch"), false),
            switch_in(field(message, "plays_on"), true),
            token_in(field(message, "ticket"))};
}

Json request_json(const Play& play) {
    return {{"type", "move"}, {"act", acts.of(play.act)}, {"at", json_of(play.at)}};
}

Json request_json(const Cursor& cursor) {
    return {{"type", "cursor"}, {"at", json_of(cursor.at)}, {"points", cursor.points}};
}

Json request_json(const Terms& terms) {
    return {{"type", "rematch"}, {"terms", json_of(terms)}};
}

Json request_json(const Rival& rival) {
    if (rival.bot > 0) {
        return {{"type", "bot"}, {"strength", rival.bot}};
    }
    Json pace = Json::array();
    for (const Millis time : rival.pace) {
        pace.push_back(time.count());
    }
    return {{"type", "ghost"}, {"name", seat_name(rival.name)}, {"pace", std::move(pace)}};
}

Rival ghost_in(const Json& message) {
    Rival ghost{.name = name_in(field(message, "name"))};
    for (const Json& time : list_in(field(message, "pace"), Rival::pace_steps, Rival::pace_steps)) {
        ghost.pace.push_back(time_in(time));
    }
    require_valid(std::ranges::is_sorted(ghost.pace));
    return ghost;
}

Json request_json(TableCommand command) {
    return {{"type", wishes.of(command)}};
}

ClientMessage request_in(const Json& message) {
    const std::string type = text_in(field(message, "type"), 40);
    if (type == "move") {
        return Play{acts.in(field(message, "act")), cell_in(field(message, "at"))};
    }
    if (type == "cursor") {
        return Cursor{cell_in(field(message, "at")), 0, switch_in(field(message, "points"), false)};
    }
    if (const Json& terms = field(message, "terms"); type == "rematch" && !terms.is_null()) {
        return terms_in(terms);
    }
    if (type == "hello") {
        return hello_in(message);
    }
    if (type == "bot") {
        return bot_rival(number_in(field(message, "strength"), 1, best_bot));
    }
    return type == "ghost" ? ClientMessage(ghost_in(message)) : wishes.in(field(message, "type"));
}

} // namespace

} // namespace wire

std::string encode(const ClientMessage& request) {
    return wire::line_of(
        std::visit([](const auto& one) { return wire::request_json(one); }, request));
}

ClientMessage read_client_message(std::string_view line) {
    return wire::request_in(wire::parse(line));
}

} // namespace mines::together

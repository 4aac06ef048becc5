#pragma once

#include "game/learn/drill.hpp"
#include "game/play/match_session.hpp"
#include "game/play/session.hpp"
#include "game/settings/settings.hpp"

/// What the player asked to do. The command line, a guest's words, the spoken menu and the screens
/// all make a Request, and each front end carries one out in a single place.
namespace mines::request {

enum class Kind : std::uint8_t {
    menu, ///< Nothing in particular.
    play, ///< A new game of a level, or on a board that is given.
    daily,
    resume,
    learn,
    drill,
    scores,
    race,       ///< Against bots or ghosts.
    open_table, ///< For friends on this machine.
    sit,        ///< At the table that `find_seat` gives.
};

struct Request {
    Kind kind = Kind::menu;
    std::optional<Level> level; ///< Without one, it is Beginner, or for scores every level.
    std::optional<int> day;     ///< As YYYYMMDD. For scores, any day stands for all the dailies.
    std::optional<Seed> seed;   ///< Without one, the clock gives one.
    std::optional<Recording> board;
    std::optional<std::size_t> lesson; ///< From 0. Without one, it is the first that is not done.
    learn::Topic topic;
    Mode mode = Mode::race;
    std::vector<std::string> rivals; ///< Without any, it is the weakest bot.
    std::function<play::SeatRequest(together::Connector&)> find_seat;

    /// True for the kinds that `session_for` takes.
    [[nodiscard]] bool is_solo() const { return kind <= Kind::resume; }
};

/// The kind that the first word of a line names, such as "daily" or "continue". Nothing for any
/// other word.
[[nodiscard]] std::optional<Kind> kind_of(std::string_view line);
/// Reads the words that follow a kind's name, as in "race expert bot3". Throws a Fault for a word
/// that does not fit.
[[nodiscard]] Request parse(Kind kind, std::span<const std::string> words);
/// The same for a whole line, whose first word must name a kind.
[[nodiscard]] Request parse_line(std::string_view line);

/// The solo game that a request for the menu, a game, the daily or the newest unfinished game leads
/// to. Throws a Fault if there is none to continue.
[[nodiscard]] std::unique_ptr<play::Session>
session_for(const Request& request, store::Profile& profile, const settings::Settings& settings);

/// The terms of a match that a player with these settings asks for. Throws a Fault if they pass the
/// limits of a match.
[[nodiscard]] Terms terms_for(const Request& request, const settings::Settings& settings);
/// The seat that a request for a race or a table leads to. Throws a Fault if it cannot be had.
[[nodiscard]] play::SeatRequest seat_for(const Request& request, store::Profile& profile,
                                         const settings::Settings& settings,
                                         together::Connector& connector);

} // namespace mines::request

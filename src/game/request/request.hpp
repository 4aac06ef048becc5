#pragma once

#include "game/learn/drill.hpp"
#include "game/play/match_session.hpp"
#include "game/play/session.hpp"
#include "game/settings/settings.hpp"

/// What the player asked to do. The command line, a guest's words, the spoken menu and the screens
/// all make a Request, and each front end carries one out in a single place.
namespace mines::request {

enum class Kind : std::uint8_t {
    menu, ///< The menu, or in line mode a Beginner game.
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
    std::optional<Level> level; ///< Defaults to Beginner, or for scores to every level.
    std::optional<int> day;     ///< As YYYYMMDD. For scores, any day stands for all the dailies.
    std::optional<Seed> seed;   ///< Defaults to a seed from the clock.
    std::optional<Recording> board;
    std::optional<std::size_t> lesson; ///< From 0. Defaults to the first lesson not yet done.
    learn::Topic topic;
    Mode mode = Mode::race;
    std::vector<std::string> rivals; ///< Defaults to the weakest bot.
    std::function<play::SeatRequest(together::Connector&)> find_seat;

    /// True for the kinds that `session_for` takes.
    [[nodiscard]] bool is_solo() const { return kind <= Kind::resume; }
};

/// The kind that a line's first word names, such as "daily" or "continue", if it names one.
[[nodiscard]] std::optional<Kind> kind_of(std::string_view line);
/// Reads the words that follow a kind's name, as in "race expert bot3". Throws a Fault for a word
/// that does not fit.
[[nodiscard]] Request parse(Kind kind, std::span<const std::string> words);
/// Like `parse`, for a whole line. The line's first word must name a kind.
[[nodiscard]] Request parse_line(std::string_view line);

/// Starts or continues the game that a solo request asks for. Throws a Fault if there is no game to
/// continue.
[[nodiscard]] std::unique_ptr<play::Session>
session_for(const Request& request, store::Profile& profile, const settings::Settings& settings);

/// Takes the grade from the settings. Throws a Fault if the terms exceed the limits of a match.
[[nodiscard]] Terms terms_for(const Request& request, const settings::Settings& settings);
/// The seat that a request for a race or a table leads to. Throws a Fault if it cannot be had.
[[nodiscard]] play::SeatRequest seat_for(const Request& request, store::Profile& profile,
                                         const settings::Settings& settings,
                                         together::Connector& connector);

} // namespace mines::request

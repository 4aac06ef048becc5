#include "library/formats/square_only.hpp"
#include "library/unicode/formatted.hpp"
#include "mines/core/metrics.hpp"
#include "mines/formats/replays.hpp"

namespace mines::formats {
namespace {

constexpr int rawvf_cell_size = 16; // Some readers take no other.

std::string seconds_text(Millis time) {
    return unicode::formatted("{}.{:03}", time.count() / 1000, time.count() % 1000);
}

std::string timestamp_line(std::optional<Date> date) {
    if (!date) {
        return "";
    }
    const auto midnight = std::chrono::floor<std::chrono::days>(*date);
    const std::chrono::year_month_day day(midnight);
    const std::chrono::hh_mm_ss time(*date - midnight);
    return unicode::formatted("Timestamp: {}-{:02}-{:02}T{:02}:{:02}:{:02}Z\n",
                              static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                              static_cast<unsigned>(day.day()), time.hours().count(),
                              time.minutes().count(), time.seconds().count());
}

std::string_view mode_of(const Source& source) {
    if (rules_of(source.recording.rules.dealing).spares_needed_guesses) {
        return "lucky"; // The format's word for a game whose mines move.
    }
    const auto is_help = [](const Entry& entry) { return !entry.is_move(); };
    if (source.is_practice ||
        std::ranges::any_of(source.recording.log, is_help)) { // flop-player refuses "cheat".
        return "upk";
    }
    return rules_of(source.recording.rules.dealing).is_no_guess ? "ng" : "classic";
}

std::string_view rawvf_level(Level level) {
    if (level == intermediate || level == expert) {
        return level == expert ? "Expert" : "Intermediate";
    }
    return level == world_beginner ? "Beginner" : "Custom";
}

void write_events(std::string& text, std::initializer_list<const char*> names, Millis time,
                  Position at) {
    for (const char* name : names) {
        text += unicode::formatted("{} {} {} {} ({} {})\n", seconds_text(time), name, at.column + 1,
                                   at.row + 1, at.column * rawvf_cell_size + rawvf_cell_size / 2,
                                   at.row * rawvf_cell_size + rawvf_cell_size / 2);
    }
}

void write_move(std::string& text, Move move, bool has_started) {
    if (move.verb == Verb::reveal) {
        write_events(text, {"lc", "lr"}, move.elapsed, move.at);
    } else if (move.verb == Verb::flag) {
        write_events(text, {"rc", "rr"}, move.elapsed, move.at);
    } else if (has_started) {
        write_events(text, {"mc", "mr"}, move.elapsed, move.at);
    } else { // The middle button does not count before the clock runs.
        write_events(text, {"lc", "rc", "lr", "rr"}, move.elapsed, move.at);
    }
}

/// An imported game may count clicks off the board, which are in no move. Left ones count only
/// once the game has started.
void write_stray_clicks(std::string& text, const Recording& recording, Millis time) {
    Clicks logged = clicks_in(recording.log);
    for (; logged.left < recording.clicks.left; ++logged.left) {
        write_move(text, {Verb::reveal, {-1, -1}, time}, false);
    }
    for (; logged.right < recording.clicks.right; ++logged.right) {
        write_move(text, {Verb::flag, {-1, -1}, time}, false);
    }
}

} // namespace

std::string write_rawvf(const Source& source) {
    const Recording& recording = source.recording;
    require_squares(recording.rules.level.size.shape);
    if (mode_of(recording.origin) != Mode::solo && game_at_end(recording).hits() > 0) {
        throw Fault("export.outlived_mine");
    }
    const bool has_undo = std::ranges::count(recording.log, Entry::Kind::undo, &Entry::kind) > 0;
    std::string events;
    Game game = game_at_start(recording);
    Millis start{}; // Not zero where the first reveal was undone.
    for (Entry entry : surviving_moves(recording.log)) {
        const bool had_started = game.has_started();
        start = had_started || !has_undo ? start : entry.move.elapsed;
        entry.move.elapsed = std::max(Millis{}, entry.move.elapsed - start);
        write_move(events, entry.move, had_started);
        game.play(entry.move);
        if (game.has_started() && !had_started) {
            // An imported game's clock may have been running already.
            events.insert(0, entry.move.elapsed > Millis{} ? "0.000 start\n" : "");
            write_stray_clicks(events, recording, entry.move.elapsed);
        }
    }
    if (!game.has_started()) {
        write_stray_clicks(events, recording, {});
    }
    if (game.is_over()) {
        events += game.status() == Status::won ? "won\n" : "boom\n";
    }

    const Level level = recording.rules.level;
    std::string text = unicode::formatted(
        "RawVF_Version: Rev6.1\nProgram: minesweeper\n{}Level: {}\nWidth: {}\nHeight: {}\nMines: "
        "{}\n"
        "SquareSize: {}\nMarks: {}\nMode: {}\n{}FirstClick: {}\nDealing: {}\nTime: {}\nBBBV: "
        "{}\nEventCount: "
        "{}\nBoard:\n",
        timestamp_line(source.date), rawvf_level(level), level.size.width, level.size.height,
        level.mines, rawvf_cell_size, recording.rules.question_marks ? "on" : "off",
        mode_of(source), source.is_practice ? "Practice: on\n" : "",
        name_of(recording.rules.first_click), rules_of(recording.rules.dealing).name,
        seconds_text(game.time()), measure(*recording.layout).bbbv,
        std::ranges::count(events, '('));
    for (const std::string& row : recording.layout->rows('0')) {
        text.append(row) += '\n';
    }
    return text + "Events:\n" + events;
}

} // namespace mines::formats

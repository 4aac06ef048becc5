#include "typed_seat.hpp"

#include "mines/match/internal/lines.hpp"

namespace mines::line {
namespace {

bool is_quit(const std::optional<std::string>& line) {
    try {
        return line && parse_command(*line, {}).kind == Command::Kind::quit;
    } catch (const Fault&) {
        return false; // It is explained when its turn comes.
    }
}

/// A person's q does not wait behind moves that cannot be played yet.
bool wants_to_quit(const TypedSeat& seat, const Console& console) {
    const TypedLines& lines = console.lines;
    return (lines.has_run_out() && !seat.has_company()) ||
           (seat.is_settled() &&
            (is_quit(lines.first()) ||
             (console.is_typed && !seat.takes_lines() && is_quit(lines.last()))));
}

void obey(const std::string& line, TypedSeat& seat, const Console& console, play::Instant now) {
    Command command;
    try {
        command = line.empty() ? command : parse_command(line, seat.board().size());
    } catch (const Fault& fault) {
        console.say(console.words.explain(fault));
    }
    if (command.kind == Command::Kind::move) {
        seat.send({command.verb, command.at}, now);
    } else if (command.kind != Command::Kind::nothing) {
        seat.answer(command.kind, now);
    }
}

} // namespace

void Console::tell_trouble() {
    for (const Fault& notice : keeper.take_notices()) {
        say(words.explain(notice));
    }
    if (keeper.trouble && !has_told_trouble) {
        say(words("game.not_saving", words.explain(*keeper.trouble)));
    }
    has_told_trouble = keeper.trouble.has_value();
}

Ending play_seat(TypedSeat& seat, Console& console) {
    TypedLines& lines = console.lines;
    for (bool has_prompted = false;;) {
        if (const std::optional<system::Interrupt> interrupt = lines.interrupt()) {
            return interrupt == system::Interrupt::by_player ? Ending::quit : Ending::cut_off;
        }
        const play::Instant now = std::chrono::steady_clock::now();
        console.keeper.catch_up(now);
        if (!seat.catch_up(now)) {
            return Ending::finished;
        }
        console.tell_trouble();
        if (console.is_typed && !seat.has_company() && !std::exchange(has_prompted, true)) {
            console.out << "> ";
        }
        if (!console.out.flush()) {
            return Ending::cut_off;
        }
        const std::optional<std::string> line =
            lines.first(); // Before the look for a q, so none slips in between.
        if (wants_to_quit(seat, console)) {
            return Ending::quit;
        }
        if (line && (line->empty() || seat.takes_lines())) {
            lines.drop_first();
            has_prompted = false;
            obey(*line, seat, console, now);
        } else {
            lines.wait(match::sooner(seat.wake_at(), console.keeper.next_retry()));
        }
    }
}

} // namespace mines::line

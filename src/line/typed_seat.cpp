#include "typed_seat.hpp"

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
bool wants_to_quit(const TypedSeat& seat, const Dialogue& dialogue) {
    const TypedLines& lines = dialogue.lines;
    return (lines.has_run_out() && !seat.has_company()) ||
           (seat.is_settled() &&
            (is_quit(lines.first()) ||
             (dialogue.is_typed && !seat.takes_lines() && is_quit(lines.last()))));
}

void obey(const std::string& line, TypedSeat& seat, const Dialogue& dialogue, Instant now) {
    Command command;
    try {
        command = line.empty() ? command : parse_command(line, seat.board().size());
    } catch (const Fault& fault) {
        dialogue.say(dialogue.words.explain(fault));
    }
    if (command.kind == Command::Kind::move) {
        seat.send({command.verb, command.at}, now);
    } else if (command.kind != Command::Kind::nothing) {
        seat.answer(command, now);
    }
}

} // namespace

void Dialogue::tell_trouble() {
    for (const Fault& notice : profile.take_notices()) {
        say(words.explain(notice));
    }
    if (profile.saves.trouble() && !has_told_trouble) {
        say(words("game.not_saving", words.explain(*profile.saves.trouble())));
    }
    has_told_trouble = profile.saves.trouble().has_value();
}

Ending play_seat(TypedSeat& seat, Dialogue& dialogue) {
    TypedLines& lines = dialogue.lines;
    for (bool has_prompted = false;;) {
        if (const std::optional<system::Interrupt> interrupt = lines.interrupt()) {
            return interrupt == system::Interrupt::by_player ? Ending::quit : Ending::cut_off;
        }
        const Instant now = std::chrono::steady_clock::now();
        dialogue.profile.saves.catch_up(now);
        if (!seat.catch_up(now)) {
            return Ending::finished;
        }
        dialogue.tell_trouble();
        if (dialogue.is_typed && !seat.has_company() && !std::exchange(has_prompted, true)) {
            dialogue.out << "> ";
        }
        if (!dialogue.out.flush()) {
            return Ending::cut_off;
        }
        const std::optional<std::string> line =
            lines.first(); // Before the look for a q, so none slips in between.
        if (wants_to_quit(seat, dialogue)) {
            return Ending::quit;
        }
        if (line && (line->empty() || seat.takes_lines())) {
            lines.drop_first();
            has_prompted = false;
            dialogue.heard();
            dialogue.profile.follow_host();
            obey(*line, seat, dialogue, now);
        } else {
            lines.wait(sooner(seat.wake_at(), dialogue.profile.saves.next_retry()));
        }
    }
}

} // namespace mines::line

#include "typed_seat.hpp"

#include "game/words/figures.hpp"
#include "library/unicode/typed.hpp"
#include "survey.hpp"

namespace mines::typed {
namespace {

/// True for a line that may jump ahead of moves that cannot be played yet: "q", and at a table also
/// help, status and unknown words.
bool goes_ahead(const TypedSeat& seat, const std::string& line) try {
    const Command::Kind kind = parse_command(line, seat.board().size()).kind;
    return kind == Command::Kind::quit ||
           (seat.has_company() && (kind == Command::Kind::help || kind == Command::Kind::status));
} catch (const Fault& fault) {
    return seat.has_company() && fault.cause == std::string_view("line.unknown");
}

/// Returns how play ends, if this line or the end of the input ends it.
std::optional<Ending> ending_at(const std::optional<std::string>& line, const TypedSeat& seat,
                                const Dialogue& dialogue) {
    if (line ? seat.is_settled() && is_quit(line)
             : dialogue.lines.has_run_out() && !seat.has_company()) {
        return Ending::quit;
    }
    // At a table, any other choice would give the match up by accident.
    if (line && dialogue.leads_away(*line) &&
        (!seat.has_company() || unicode::folded(*line) == "leave")) {
        return Ending::for_menu;
    }
    return std::nullopt;
}

/// Obeys one line after another, and remembers where the player has been looking.
class Listener {
public:
    Listener(TypedSeat& seat, const Dialogue& dialogue) : seat_(seat), dialogue_(dialogue) {}

    void obey(const std::string& line, Instant now) {
        using enum Command::Kind;
        const words::Words& words = dialogue_.words;
        if (dialogue_.answer_aside(line)) {
            return;
        }
        if (dialogue_.leads_away(line)) { // Only a table keeps such a line from the menu.
            dialogue_.say(words("ear.leave_first"));
            return;
        }
        Command command;
        try {
            command =
                line.empty() ? command : parse_command(line, seat_.board().size(), looked_at_);
        } catch (const Fault& fault) {
            dialogue_.say(words.explain(fault));
        }
        if (command.kind != nothing) {
            seat_.attend(now);
        }
        switch (command.kind) {
        case nothing: break;
        case move:
            tour_.start_over();
            seat_.cursor() = command.at;
            seat_.send(command.verb == Verb::flag
                           ? play::move_of_one_press(Verb::flag, command.at, seat_.board(),
                                                     dialogue_.settings.assists)
                           : Move{command.verb, command.at},
                       now);
            break;
        case look: look_at(command.at); break;
        case next: look_at(tour_.next(seat_.board(), seat_.cursor())); break;
        case row:
        case column: dialogue_.say(line_text(words, seat_.board(), command)); break;
        case status:
            dialogue_.say(words.sentences(std::array{
                words("survey.status", words.count("survey.mines_left", seat_.board().mines_left()),
                      words::clock_time(words, seat_.elapsed(now)),
                      words::cut_percent(words, seat_.board().share_opened())),
                seat_.more_status(now)}));
            break;
        default: seat_.answer(command, now); break;
        }
    }

private:
    void look_at(std::optional<Position> at) {
        if (at) {
            seat_.cursor() = looked_at_.emplace(*at);
        }
        dialogue_.say(at ? look_text(dialogue_.words, seat_.board(), *at)
                         : dialogue_.words("survey.no_number"));
    }

    TypedSeat& seat_;
    const Dialogue& dialogue_;
    std::optional<Position> looked_at_;
    NumberTour tour_;
};

} // namespace

bool is_quit(const std::optional<std::string>& line) {
    try {
        return line && parse_command(*line, {}).kind == Command::Kind::quit;
    } catch (const Fault&) {
        return false; // The mistake is explained when the line is obeyed.
    }
}

void Dialogue::tell_trouble() {
    for (const Fault& notice : profile.take_notices()) {
        say(words.explain(notice));
    }
    if (profile.saves.trouble() && !has_told_trouble) {
        say(words("game.not_saving", words.explain(*profile.saves.trouble())));
    }
    has_told_trouble = profile.saves.trouble().has_value();
}

void Dialogue::note_line() const {
    if (guest != nullptr) {
        guest->heard();
    }
    profile.follow_host(std::chrono::steady_clock::now());
}

void Dialogue::wait(std::optional<Instant> until) const {
    if (guest == nullptr) {
        lines.wait(until);
        return;
    }
    lines.wait(sooner(until, std::chrono::steady_clock::now() + club::Guest::between_looks));
    profile.follow_host(std::chrono::steady_clock::now());
}

void Dialogue::tell_how_to_ask() const {
    for (const char* sentence : {"line.help_look", "line.help_row", "line.help_next",
                                 "line.help_status", "line.help_direction"}) {
        say(words(sentence));
    }
    say(words("line.help_symbols"));
}

Ending play_seat(TypedSeat& seat, Dialogue& dialogue) {
    TypedLines& lines = dialogue.lines;
    Listener listener(seat, dialogue);
    for (bool has_prompted = false;;) {
        if (const std::optional<os::Interrupt> interrupt = lines.interrupt()) {
            return interrupt == os::Interrupt::by_player ? Ending::quit : Ending::cut_off;
        }
        const Instant now = std::chrono::steady_clock::now();
        dialogue.profile.saves.catch_up(now);
        if (!seat.catch_up(now)) {
            return Ending::finished;
        }
        dialogue.tell_trouble();
        if (dialogue.is_typed && !seat.has_company() && !dialogue.words.is_spoken() &&
            !std::exchange(has_prompted, true)) {
            dialogue.out << "> ";
        }
        if (!dialogue.out.flush()) {
            return Ending::cut_off;
        }
        const bool may_go_ahead = dialogue.is_typed && seat.is_settled() && !seat.takes_lines();
        if (may_go_ahead) {
            lines.bring_forward([&](const std::string& one) { return goes_ahead(seat, one); });
        }
        const std::optional<std::string> line = lines.first();
        if (const std::optional<Ending> ending = ending_at(line, seat, dialogue)) {
            return *ending;
        }
        if (line &&
            (line->empty() || seat.takes_lines() || (may_go_ahead && goes_ahead(seat, *line)))) {
            lines.drop_first();
            has_prompted = false;
            dialogue.note_line();
            listener.obey(*line, now);
        } else {
            dialogue.wait(sooner(seat.wake_at(), dialogue.profile.saves.next_retry()));
        }
    }
}

} // namespace mines::typed

#include "mines/line/internal/match_dialogue.hpp"

#include "commentary.hpp"
#include "mines/line/command.hpp"

namespace mines::line {

namespace {

class MatchDialogue {
public:
    MatchDialogue(play::MatchSession& session, TypedLines& lines, const text::Words& words,
                  std::ostream& out, bool is_typed)
        : session_(session), view_(session.view()), lines_(lines), words_(words), out_(out),
          is_typed_(is_typed), commentary_(session, words, out) {}

    /// False when there is nothing more to wait for.
    bool go_on(play::Instant now) {
        session_.catch_up(now);
        if (view_.table()) {
            commentary_.catch_up(now);
        }
        if (has_result()) {
            commentary_.show_result(now);
            return false;
        }
        if (session_.fault() || session_.is_host_missing()) {
            throw session_.fault().value_or(Fault("line.host_missing"));
        }
        return !view_.table() || answer_lines(now);
    }

private:
    /// One who comes to a table after its match waits for the next.
    [[nodiscard]] bool has_result() const {
        return view_.table() && view_.table()->is_decided &&
               (view_.takes_part() || view_.me() == nullptr) &&
               (view_.unanswered().empty() || session_.fault());
    }

    /// A line waits until the one before has had its answer, so each sees the board as it is.
    [[nodiscard]] bool is_ready() const {
        return view_.me() == nullptr ? view_.table()->phase >= match::Phase::playing
                                     : session_.can_move() && view_.unanswered().empty();
    }

    [[nodiscard]] bool is_quit(const std::optional<std::string>& line) const {
        try {
            return line && parse_command(*line, view_.board().size()).kind == Command::Kind::quit;
        } catch (const Fault&) {
            return false; // It is explained when its turn comes.
        }
    }

    /// False when the player leaves. A person's q does not wait behind their moves.
    bool answer_lines(play::Instant now) {
        while (const std::optional<std::string> line = lines_.first()) {
            if ((is_quit(line) && view_.unanswered().empty()) ||
                (is_typed_ && !is_ready() && view_.unanswered().empty() &&
                 is_quit(lines_.last()))) {
                return false;
            }
            if (!is_ready() && !line->empty()) {
                break;
            }
            lines_.drop_first();
            try {
                answer(parse_command(*line, view_.board().size()), now);
            } catch (const Fault& fault) {
                say(words_.explain(fault));
            }
        }
        return true;
    }

    void answer(const Command& command, play::Instant now) {
        switch (command.kind) {
        case Command::Kind::nothing: break;
        case Command::Kind::move: make_move({command.verb, command.at}, now); break;
        case Command::Kind::board: commentary_.show_board(now); break;
        case Command::Kind::help:
            for (const char* sentence :
                 {"line.help_reveal", "line.help_flag", "line.help_chord", "line.help_board",
                  "line.help_leave", "line.help_symbols"}) {
                say(words_(sentence));
            }
            break;
        default: say(words_("match.no_help")); break;
        }
    }

    void make_move(Move move, play::Instant now) {
        const Face face = view_.board().face_at(move.at);
        if (view_.me() == nullptr) {
            say(words_("match.only_watching"));
        } else if (move.verb != Verb::chord && face == Face::open) {
            say(words_("line.is_open"));
        } else if (!session_.play(move, now)) {
            const char* const why = face == Face::exploded ? "line.is_hit" : "line.is_flagged";
            say(words_(move.verb == Verb::chord ? "line.idle_chord" : why));
        }
    }

    void say(const std::string& sentence) const { out_ << sentence << '\n'; }

    play::MatchSession& session_;
    const match::TableView& view_;
    TypedLines& lines_;
    const text::Words& words_;
    std::ostream& out_;
    bool is_typed_;
    Commentary commentary_;
};

} // namespace

void match_by_lines(play::MatchSession& session, play::Keeper& keeper, TypedLines& lines,
                    const text::Words& words, std::ostream& out, bool is_typed) {
    MatchDialogue dialogue(session, lines, words, out, is_typed);
    while (dialogue.go_on(std::chrono::steady_clock::now()) && out.flush()) {
        lines.wait(match::sooner(session.wake_at(), keeper.next_retry()));
        keeper.catch_up(std::chrono::steady_clock::now());
    }
    out.flush();
}

} // namespace mines::line

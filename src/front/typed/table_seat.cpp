#include "table_seat.hpp"

#include "commentary.hpp"
#include "typed_seat.hpp"

namespace mines::typed {
namespace {

class TableSeat final : public TypedSeat {
public:
    TableSeat(const Dialogue& dialogue, play::MatchSession& session)
        : dialogue_(dialogue), session_(session), view_(session.view()),
          commentary_(session, dialogue.words, dialogue.out) {}

    [[nodiscard]] const ShownBoard& board() const override { return view_.board(); }
    [[nodiscard]] Millis elapsed(Instant now) const override { return view_.clock(now); }
    [[nodiscard]] Position& cursor() const override { return cursor_; }
    [[nodiscard]] bool can_move() const override { return session_.can_move(); }

    bool catch_up(Instant now) override {
        session_.catch_up(now);
        if (dialogue_.guest != nullptr && session_.is_watching()) {
            dialogue_.guest->heard();
        }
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
        return true;
    }

    [[nodiscard]] std::optional<Instant> wake_at() const override { return session_.wake_at(); }

    /// A line waits until the one before has had its answer, so each sees the board as it is.
    [[nodiscard]] bool takes_lines() const override {
        return is_settled() &&
               (view_.me() == nullptr ? view_.table()->phase >= Phase::playing : can_move());
    }
    [[nodiscard]] bool is_settled() const override {
        return view_.table() && view_.unanswered().empty();
    }
    [[nodiscard]] bool has_company() const override { return true; }

    [[nodiscard]] std::string more_status(Instant now) const override {
        const Table& table = *view_.table();
        return table.phase == Phase::waiting
                   ? dialogue_.words.count("match.waiting_for", table.free_seats())
                   : commentary_.standings(now);
    }

    void answer(const Command& command, Instant now) override {
        if (command.kind == Command::Kind::board) {
            commentary_.show_board(now);
        } else if (command.kind == Command::Kind::help) {
            for (const char* sentence : {"line.help_reveal", "line.help_flag", "line.help_chord",
                                         "line.help_board", "line.help_leave"}) {
                say(sentence);
            }
            dialogue_.tell_how_to_ask();
            if (view_.table()->rules().shares_board) {
                say("line.help_point");
            }
        } else {
            const bool points =
                command.kind == Command::Kind::point && session_.point(command.at, now);
            say(points ? "match.pointed" : "match.no_help");
        }
    }

    void send(Move move, Instant now) override {
        const Face face = board().face_at(move.at);
        commentary_.own_move = move;
        if (view_.me() == nullptr) {
            say("match.only_watching");
        } else if (move.verb == Verb::reveal && face == Face::open) {
            say("line.is_open");
        } else if (!session_.play(move, now)) {
            const char* const if_covered =
                face == Face::exploded ? "line.is_hit" : "line.is_flagged";
            const char* const why = face == Face::open ? "line.is_open" : if_covered;
            say(move.verb == Verb::chord ? "line.idle_chord" : why);
        }
    }

private:
    /// A player who sits down after a match has ended gets no result, and waits for the next match.
    [[nodiscard]] bool has_result() const {
        return view_.table() && view_.table()->is_decided &&
               (view_.takes_part() || view_.me() == nullptr) &&
               (view_.unanswered().empty() || session_.fault());
    }

    void say(const char* sentence) const { dialogue_.say(dialogue_.words(sentence)); }

    const Dialogue& dialogue_;
    play::MatchSession& session_;
    const together::TableView& view_;
    Commentary commentary_;
    mutable Position cursor_;
};

} // namespace

void match_by_lines(Dialogue& dialogue, const request::Request& asked) {
    const auto now = std::chrono::steady_clock::now;
    for (Millis rest; (rest = dialogue.profile.wait_for_quota(now())) > Millis{} &&
                      !dialogue.lines.interrupt();) {
        dialogue.lines.wait(now() + rest);
    }
    const auto connector = dialogue.connect(dialogue.lines.waker());
    play::SeatRequest wish =
        request::seat_for(asked, dialogue.profile, dialogue.settings, *connector);
    wish.hello.plays_on = false;
    if (wish.hello.opens) {
        wish.hello.opens->has_countdown = false;
    }
    play::MatchSession session(dialogue.profile, std::move(wish), now());
    TableSeat seat(dialogue, session);
    if (play_seat(seat, dialogue) == Ending::cut_off) {
        session.hang_up();
    }
    dialogue.out.flush();
}

} // namespace mines::typed

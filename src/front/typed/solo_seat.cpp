#include "solo_seat.hpp"

#include "changes.hpp"
#include "game/learn/shortest.hpp"
#include "game/learn/wording.hpp"
#include "game/play/hints.hpp"
#include "game/words/explanations.hpp"
#include "game/words/figures.hpp"
#include "game/words/tables.hpp"
#include "picture.hpp"
#include "survey.hpp"

namespace mines::typed {
namespace {

Instant now() {
    return std::chrono::steady_clock::now();
}

class SoloSeat final : public TypedSeat {
public:
    SoloSeat(Dialogue& dialogue, play::Solo& solo)
        : dialogue_(dialogue), profile_(dialogue.profile), words_(dialogue.words), solo_(solo) {
        greet();
    }

    [[nodiscard]] const ShownBoard& board() const override { return session_->board(); }
    [[nodiscard]] Millis elapsed(Instant at) const override {
        return session_->clock().elapsed(at);
    }
    [[nodiscard]] Position& cursor() const override { return session_->cursor; }
    [[nodiscard]] bool can_move() const override { return session_->can_move(); }
    /// A guest's lines wait for the quota, and none is dropped.
    [[nodiscard]] bool takes_lines() const override { return rest_ == Millis{}; }

    /// A gap of two beats means that the process was stopped, as by Ctrl-Z.
    bool catch_up(Instant at) override {
        if (awake_at_ && at - *awake_at_ > 2 * beat) {
            session_->wake(*awake_at_, at);
            say(why_interrupted());
        }
        session_->tick(at);
        rest_ = profile_.wait_for_quota(at);
        awake_at_ = now();
        // By ear there is no picture of the ending, so it can still be asked about.
        return can_move() || (words_.is_spoken() && !session_->is_taken_over());
    }

    [[nodiscard]] std::optional<Instant> wake_at() const override {
        return *awake_at_ + (rest_ > Millis{} ? std::min(rest_, beat) : beat);
    }

    void attend(Instant at) override {
        if (std::exchange(is_paused_, false)) {
            session_->resume(at);
        }
    }

    void answer(const Command& command, Instant at) override {
        switch (command.kind) {
        case Command::Kind::hint: give_hint(); break;
        case Command::Kind::undo:
            hint_ = {};
            if (is_done(solo_.undo(at))) {
                show_change(std::nullopt);
            }
            break;
        case Command::Kind::board: show_board(); break;
        case Command::Kind::odds:
        case Command::Kind::safest:
            if (is_done(solo_.accept_help(at))) {
                say(odds_text(words_, board(), command));
            }
            break;
        case Command::Kind::pause:
            session_->pause_in_view(at);
            is_paused_ = true;
            say(can_move() ? words_.sentences(std::array{words_("line.paused"), why_interrupted()})
                           : words_("ear.what_next"));
            break;
        case Command::Kind::resume: resume_newest(); break;
        default: show_help(); break;
        }
        awake_at_.reset();
    }

    void send(Move move, Instant /*now*/) override {
        using enum play::Answer::Kind;
        hint_ = {};
        awake_at_.reset();
        const auto dealer = solo_.dealer_for(move);
        play::Dealt dealt = dealer ? dealer(nullptr) : play::Dealt();
        const play::Answer answer = solo_.play(move, now(), std::move(dealt));
        if (answer.kind == idle) {
            const char* const why =
                board().view().is_open(move.at) ? "line.is_open" : "line.is_flagged";
            say(words_(move.verb == Verb::chord ? "line.idle_chord" : why));
        } else if (answer.kind == too_early) {
            tell_start();
        } else if (answer.kind == no_board) { // A script cannot answer an offer, so it fails.
            say(words_.is_spoken() ? words::offer_text(words_, session_->rules(), solo_.offer())
                                   : throw Fault(*answer.refusal));
        } else if (is_done(answer)) {
            show_change(move);
            say(answer.remark != nullptr ? words_(answer.remark) : "");
        }
    }

private:
    static constexpr Millis beat{1000};

    void greet() {
        say(words_("line.welcome",
                   words::contest_title(words_, contest_of(session_->recording()))));
        say(words::shape_rule(words_, board().size().shape));
        if (const Recording& game = session_->recording(); game.day > 0) {
            say(learn::daily_grade_text(words_, learn::grade_of(game)));
        }
        session_->resume(now());
        say(why_interrupted());
        changes_ = {};
        changes_.in(board());
        show_board();
    }

    [[nodiscard]] std::string why_unranked() const {
        return words::unranked_text(words_, session_->unranked(), session_->recording().origin);
    }
    [[nodiscard]] std::string why_interrupted() const {
        return session_->unranked() == Unranked::interrupted ? why_unranked() : "";
    }

    /// Returns true if the request was carried out. Otherwise tells the player why it was not.
    bool is_done(const play::Answer& answer) {
        using enum play::Answer::Kind;
        if (answer.refusal) {
            say(words_.explain(*answer.refusal));
        } else if (answer.kind == idle) {
            say(words_("line.nothing_to_undo"));
        } else if (answer.kind == too_early) {
            say(words_("game.no_help_yet"));
            tell_start();
        } else if (answer.kind == game_is_over && !session_->is_taken_over()) {
            say(words_("ear.what_next"));
        }
        return answer.kind == done;
    }

    void give_hint() {
        using Stage = play::StagedHint::Stage;
        if (!is_done(solo_.accept_help(now()))) {
            return;
        }
        if (hint_.is_used_up()) {
            hint_ = {play::StagedHint::finder_for(*this)(nullptr)};
        }
        hint_.give_more(dialogue_.settings.staged_hints, cursor());
        say(hint_.stage == Stage::whole ? words::hint_text(words_, hint_.hint)
                                        : nudge_text(words_, hint_.hint, words::Pointing::by_number,
                                                     hint_.stage == Stage::clues));
    }

    void resume_newest() {
        hint_ = {};
        session_->leave_in_view(now());
        if (auto [newest, fault] = play::continue_newest(profile_); newest) {
            solo_.turn_to(std::move(newest));
            greet();
        } else {
            session_->resume(now());
            say(words_.explain(fault.value_or(Fault("records.none_to_continue"))));
        }
    }

    void show_change(std::optional<Move> own) {
        if (words_.is_spoken() && !session_->result()) {
            say(change_text(words_, board(), changes_.in(board()), own));
        } else {
            show_board();
        }
    }

    void show_board() {
        const ShownBoard& game = board();
        dialogue_.out << (words_.is_spoken() ? "" : labelled_picture(game));
        if (const auto& result = session_->result()) {
            show_result(*result);
            return;
        }
        say(words_.is_spoken() ? size_text(words_, game)
                               : words_.list(std::array{
                                     words_("line.status", game.mines_left(),
                                            words::clock_time(words_, elapsed(now()))),
                                     session_->is_ranked()
                                         ? ""
                                         : words::unranked_title(words_, session_->unranked())}));
        tell_start();
    }

    void tell_start() {
        if (const auto start = session_->rules().start; start && !session_->game().has_started()) {
            say(words_("game.start_at", words::cell_text(words_, *start)));
        }
    }

    void show_result(const Result& result) {
        const Game& game = session_->game();
        game.size().for_each([&](Position at) {
            if (game.face_at(at) == Face::exploded) {
                say(words_("line.exploded", words::cell_text(words_, at)));
            }
        });
        if (game.status() == Status::lost) {
            const auto [judgement, reason] = play::verdict_on(session_->recording());
            say(words::verdict_text(words_, judgement, reason));
        } else if (session_->is_new_best()) {
            say(words::new_best(words_, result.time, session_->best()));
        }
        if (const std::optional<play::DailyResult> daily = solo_.finished_daily()) {
            say(words::daily_line(words_, *daily->first_try, daily->place, daily->players,
                                  daily->streak));
        }
        if (const std::optional<Fault> hidden = solo_.can_look_back().refusal) {
            say(words_.explain(*hidden));
        } else if (const auto demands = is_grade(session_->rules().dealing)
                                            ? learn::demands_of(session_->recording())
                                            : std::nullopt) {
            say(learn::demands_text(words_, *demands));
        }
        dialogue_.tell_trouble();
        const int fewest = learn::shortest_way_through(session_->recording()).clicks.total();
        const std::string needed = words::needed_guesses_text(words_, session_->recording());
        const bool could_have_a_place =
            game.status() == Status::won || session_->recording().day > 0;
        say(words_.sentences(std::array{words::result_line(words_, result, fewest),
                                        needed.empty() ? "" : words_("line.result_of_try", needed),
                                        could_have_a_place ? why_unranked() : ""}));
        if (words_.is_spoken()) {
            changes_.in(board()); // For an undo.
            say(words_("ear.what_next"));
        }
    }

    void show_help() {
        for (const char* sentence :
             {"line.help_reveal", "line.help_flag", "line.help_chord", "line.help_hint",
              "line.help_undo", "line.help_board", "line.help_odds", "line.help_pause",
              "line.help_continue", "line.help_quit"}) {
            say(words_(sentence));
        }
        dialogue_.tell_how_to_ask();
    }

    void say(const std::string& sentence) const {
        if (!sentence.empty()) {
            dialogue_.say(sentence);
        }
    }

    Dialogue& dialogue_;
    store::Profile& profile_;
    const words::Words& words_;
    play::Solo& solo_;
    const std::unique_ptr<play::Session>& session_ = solo_.session;
    std::optional<Instant>
        awake_at_; // Absent while a command is being answered, however long that takes.
    Millis rest_{};
    bool is_paused_ = false;
    Changes changes_;
    play::StagedHint hint_;
};

} // namespace

void play_by_lines(Dialogue& dialogue, play::Solo& solo) {
    SoloSeat seat(dialogue, solo);
    const Ending ending = play_seat(seat, dialogue);
    solo.session->leave_in_view(now());
    dialogue.tell_trouble();
    if (solo.session->is_taken_over()) {
        dialogue.say(dialogue.words("game.taken_over"));
    } else if (ending == Ending::quit && dialogue.is_typed && solo.has_game_under_way() &&
               !dialogue.has_told_trouble) {
        dialogue.say(dialogue.words("line.is_kept"));
    }
}

} // namespace mines::typed

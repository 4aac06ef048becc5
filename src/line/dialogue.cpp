#include "mines/line/dialogue.hpp"

#include "heartbeat.hpp"
#include "mines/core/playback.hpp"
#include "mines/line/command.hpp"
#include "mines/line/picture.hpp"
#include "mines/play/dealer.hpp"
#include "mines/play/internal/daily.hpp"
#include "mines/text/explanations.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/tables.hpp"
#include "read_line.hpp"

#include <istream>
#include <ostream>

namespace mines::line {
namespace {

play::Instant now() {
    return std::chrono::steady_clock::now();
}

std::string result_line(const text::Words& words, const Result& result) {
    return words("line.result", text::headline(words, result),
                 words.list(text::result_figures(words, result)));
}

class Dialogue {
public:
    Dialogue(play::Keeper& keeper, std::unique_ptr<play::Session>& session,
             const text::Words& words, Streams streams)
        : keeper_(keeper), session_(session), words_(words), streams_(streams) {}

    void run() {
        Heartbeat heartbeat([this] { beat(); });
        greet();
        while (session_->can_move() && streams_.out) {
            streams_.out << (streams_.prompt ? "> " : "") << std::flush;
            awake_at_ = now();
            const Millis rest = keeper_.wait_for_ration(now());
            const auto line = heartbeat.during([&] {
                std::this_thread::sleep_for(rest); // A guest's lines wait, and none is dropped.
                return read_line(streams_.in);
            });
            beat();
            if (!line || !answer(*line)) {
                break;
            }
            tell_trouble();
        }
        session_->pause(now());
        tell_trouble();
        if (session_->is_taken_over()) {
            say(words_("game.taken_over"));
        }
    }

private:
    /// A missed beat means that the process was stopped, as by Ctrl-Z, and time away does not
    /// count.
    void beat() {
        if (now() - awake_at_ > std::chrono::seconds(2)) {
            session_->pause(awake_at_);
            session_->resume(now());
        }
        session_->tick(awake_at_ = now());
        keeper_.catch_up(now());
    }

    void greet() {
        say(words_("line.welcome", text::contest_title(words_, contest_of(session_->recording()))));
        if (const std::string rule = text::shape_rule(words_, session_->game().size().shape);
            !rule.empty()) {
            say(rule);
        }
        session_->resume(now());
        show_board();
    }

    /// False when the player quits.
    bool answer(const std::string& line) {
        Command command;
        try {
            command = parse_command(line, session_->game().size());
        } catch (const Fault& fault) {
            say(words_.explain(fault));
        }
        if (command.kind == Command::Kind::move || command.kind == Command::Kind::undo ||
            command.kind == Command::Kind::resume) {
            hint_.reset();
        }
        switch (command.kind) {
        case Command::Kind::hint: give_hint(); break;
        case Command::Kind::nothing: break;
        case Command::Kind::move: make_move(command.verb, command.at); break;
        case Command::Kind::undo: undo(); break;
        case Command::Kind::board: show_board(); break;
        case Command::Kind::resume: resume_newest(); break;
        case Command::Kind::help: show_help(); break;
        case Command::Kind::quit: return false;
        }
        return true;
    }

    void make_move(Verb verb, Position at) {
        if (session_->misses_start(verb, at)) {
            tell_start();
            return;
        }
        if (session_->needs_deal(verb, at)) {
            session_->lay(play::deal(session_->rules(), session_->recording().seed, at));
        }
        session_->cursor = at;
        if (session_->play(verb, at, now())) {
            show_board();
        } else if (session_->can_move()) {
            const char* const why =
                session_->game().view().is_open(at) ? "line.is_open" : "line.is_flagged";
            say(words_(verb == Verb::chord ? "line.idle_chord" : why));
        }
    }

    void give_hint() {
        if (!session_->can_be_helped()) {
            say(words_("game.no_help_yet"));
            tell_start();
            return;
        }
        session_->note_help(now());
        const Game& game = session_->game();
        if (!hint_ || stage_ == text::Stage::whole) {
            hint_ = solver::hint_for(game.view(), session_->cursor,
                                     [&](Position at) { return game.face_at(at) == Face::flag; });
            stage_.reset();
        }
        stage_ = streams_.staged_hints ? text::stage_after(stage_, *hint_) : text::Stage::whole;
        say(text::staged_hint_text(words_, *hint_, game.view(), text::Pointing::by_number,
                                   *stage_));
    }

    void undo() {
        if (!session_->can_undo()) {
            say(words_("line.nothing_to_undo"));
            return;
        }
        session_->undo(now());
        show_board();
    }

    void resume_newest() {
        session_->pause(now());
        if (auto newest = play::continue_newest(keeper_)) {
            session_ = std::move(newest);
            greet();
        } else {
            session_->resume(now());
            say(words_("records.none_to_continue"));
        }
    }

    void show_board() {
        const Game& game = session_->game();
        streams_.out << labelled_picture(game);
        if (const auto& result = session_->result()) {
            show_result(*result);
            return;
        }
        say(words_.list(std::array{words_("line.status", game.mines_left(),
                                          text::clock_time(session_->clock().elapsed(now()))),
                                   session_->is_ranked() ? "" : words_("game.practice")}));
        tell_start();
    }

    void tell_start() {
        if (const auto start = session_->rules().start; start && !session_->game().has_started()) {
            say(words_("game.start_at", text::cell_text(words_, *start)));
        }
    }

    void show_result(const Result& result) {
        const Game& game = session_->game();
        game.size().for_each([&](Position at) {
            if (game.face_at(at) == Face::exploded) {
                say(words_("line.exploded", text::cell_text(words_, at)));
            }
        });
        if (game.status() == Status::lost) {
            const Recording& lost = session_->recording();
            const solver::Judgement judgement = solver::verdict_on(lost);
            say(words_.sentences(text::verdict_text(
                words_, judgement, solver::reason_for(lost, Playback(lost).length() - 1, judgement),
                game.view(), text::Pointing::by_number)));
        } else if (session_->is_new_best()) {
            say(text::new_best(words_, result.time, session_->best()));
        }
        if (const int day = session_->recording().day; day > 0) {
            if (const play::DailyResult daily = play::daily_result(keeper_, day);
                daily.is_finished() && daily.first_try->id == session_->id()) {
                say(text::daily_line(words_, *daily.first_try, daily.place, daily.players,
                                     daily.streak));
            }
        }
        tell_trouble();
        say(result_line(words_, result));
    }

    void show_help() {
        for (const char* sentence : {"line.help_reveal", "line.help_flag", "line.help_chord",
                                     "line.help_hint", "line.help_undo", "line.help_board",
                                     "line.help_continue", "line.help_quit", "line.help_symbols"}) {
            say(words_(sentence));
        }
    }

    /// Once each time that saving stops.
    void tell_trouble() {
        if (keeper_.take_news_of_move()) {
            say(words_("store.moved"));
        }
        if (keeper_.trouble && !told_) {
            say(words_("game.not_saving", words_.explain(*keeper_.trouble)));
        }
        told_ = keeper_.trouble.has_value();
    }

    void say(const std::string& sentence) const { streams_.out << sentence << '\n'; }

    play::Keeper& keeper_;
    std::unique_ptr<play::Session>& session_;
    const text::Words& words_;
    Streams streams_;
    play::Instant awake_at_;
    bool told_ = false;
    std::optional<solver::Hint> hint_; // Since the last move.
    std::optional<text::Stage> stage_;
};

} // namespace

void play_by_lines(play::Keeper& keeper, std::unique_ptr<play::Session>& session,
                   const text::Words& words, Streams streams) {
    Dialogue(keeper, session, words, streams).run();
}

void print_replay(const Recording& recording, const text::Words& words, std::ostream& out) {
    const Playback playback(recording);
    for (int step = 0; step < playback.length(); ++step) {
        const Entry& entry = playback.entry(step);
        out << text::exact_time(entry.move.elapsed) << "  " << text::step_text(words, entry)
            << '\n';
    }
    const Game game = game_at_end(recording);
    out << labelled_picture(game);
    if (game.is_over() && recording.origin == Origin::race) { // It may have come second.
        out << words("match.cleared_in", text::exact_time(game.time())) << '\n';
    } else if (game.is_over()) {
        out << result_line(words, result_of(recording, game)) << '\n';
    }
}

} // namespace mines::line

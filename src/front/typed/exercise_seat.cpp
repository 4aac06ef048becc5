#include "exercise_seat.hpp"

#include "changes.hpp"
#include "game/learn/wording.hpp"
#include "game/words/figures.hpp"
#include "picture.hpp"
#include "survey.hpp"
#include "typed_seat.hpp"

namespace mines::typed {
namespace {

using std::chrono::steady_clock;

class ExerciseSeat final : public TypedSeat {
public:
    ExerciseSeat(const Dialogue& dialogue, const Recording& position, learn::Goal goal,
                 bool is_timed)
        : exercise(position, goal, steady_clock::now()), dialogue_(dialogue),
          words_(dialogue.words), is_timed_(is_timed) {
        changes_.in(board());
        show_board();
    }

    [[nodiscard]] const ShownBoard& board() const override { return exercise.board(); }
    [[nodiscard]] Millis elapsed(Instant now) const override { return exercise.elapsed(now); }
    [[nodiscard]] Position& cursor() const override { return cursor_; }
    [[nodiscard]] bool can_move() const override { return !exercise.is_solved() && !is_skipped_; }
    bool catch_up(Instant /*now*/) override { return can_move(); }

    void answer(const Command& command, Instant /*now*/) override {
        switch (command.kind) {
        case Command::Kind::resume: is_skipped_ = true; break;
        case Command::Kind::hint:
            say(board().has_started() ? words::hint_text(words_, exercise.hint()) : start_text());
            break;
        case Command::Kind::odds:
        case Command::Kind::safest:
        case Command::Kind::pause:
        case Command::Kind::undo: say(words_("drill.no_help")); break;
        case Command::Kind::board: show_board(); break;
        default:
            say(words_("drill.line_help"));
            dialogue_.tell_how_to_ask();
            break;
        }
    }

    void send(Move move, Instant now) override {
        const learn::Ruling ruling = exercise.try_move(move, now);
        const std::string why = words_.sentences(
            std::array{learn::ruling_text(words_, ruling),
                       ruling.proof ? words::hint_text(words_, *ruling.proof) : ""});
        if (ruling.is_wrong()) {
            say(words_.sentences(
                std::array{words_("line.result_of_try", words_("drill.wrong")), why}));
        } else if (exercise.is_solved()) {
            const std::string praise = learn::praise_text(words_, exercise, is_timed_);
            say(words_.sentences(std::array{words_("line.result_of_try", praise), why}));
        } else if (ruling.kind == learn::Ruling::Kind::idle) {
            say(words_("drill.line_idle"));
        } else if (words_.is_spoken()) {
            say(change_text(words_, board(), changes_.in(board()), move));
        } else {
            show_board();
        }
    }

    learn::Exercise exercise;

private:
    void show_board() const {
        const Game& board = exercise.board();
        dialogue_.out << (words_.is_spoken() ? "" : labelled_picture(board));
        say(words_.sentences(std::array{words_.is_spoken()
                                            ? size_text(words_, board)
                                            : words_("drill.line_mines", board.mines_left()),
                                        start_text()}));
    }

    [[nodiscard]] std::string start_text() const {
        const std::optional<Position> start = exercise.game().rules().start;
        return start && !board().has_started()
                   ? words_("game.start_at", words::cell_text(words_, *start))
                   : "";
    }

    void say(const std::string& sentence) const { dialogue_.say(sentence); }

    const Dialogue& dialogue_;
    const words::Words& words_;
    bool is_timed_;
    Changes changes_;
    Position& cursor_ = exercise.game().cursor;
    bool is_skipped_ = false;
};

} // namespace

void learn_by_lines(Dialogue& dialogue, std::optional<std::size_t> first) {
    const words::Words& words = dialogue.words;
    const std::vector<learn::Lesson> lessons = learn::course();
    dialogue.say(words("drill.line_help"));
    for (std::size_t i = first.value_or(learn::next_lesson(dialogue.profile, lessons));
         i < lessons.size(); ++i) {
        dialogue.say('\n' + words("help.page", learn::lesson_title(words, lessons[i]), i + 1,
                                  lessons.size()));
        dialogue.say(learn::lesson_text(words, lessons[i]));
        ExerciseSeat seat(dialogue, lessons[i].position, lessons[i].goal, false);
        seat.cursor() = lessons[i].cursor;
        if (const auto& example = lessons[i].example) {
            for (const std::string& step :
                 step_texts(words, example->steps, words::Pointing::by_number)) {
                dialogue.say(step);
            }
        }
        dialogue.say(learn::task_text(words, lessons[i], words::Pointing::by_number));
        const Ending ending = play_seat(seat, dialogue);
        if (seat.exercise.is_solved()) {
            learn::note_done(dialogue.profile, lessons[i]);
        }
        if (ending != Ending::finished) {
            return;
        }
    }
    dialogue.say(words("drill.last_lesson"));
}

void drill_by_lines(Dialogue& dialogue, learn::Drill& drill) {
    const words::Words& words = dialogue.words;
    dialogue.say(words("drill.line_help"));
    bool has_had_puzzle = false;
    for (; const std::optional<learn::Puzzle> puzzle = drill.next_after_judging();
         has_had_puzzle = true) {
        dialogue.say('\n' + words.list(std::array{learn::drill_title(words, drill.topic()),
                                                  words("daily.streak", drill.streak())}));
        dialogue.say(learn::task_text(words, *puzzle));
        ExerciseSeat seat(dialogue, puzzle->position, puzzle->goal, true);
        seat.cursor() = puzzle->cursor;
        const Ending ending = play_seat(seat, dialogue);
        const learn::Exercise& tried = seat.exercise;
        if (ending == Ending::finished || tried.is_solved() || tried.is_missed()) {
            drill.record(*puzzle, tried.is_missed() || !tried.is_solved(),
                         tried.elapsed(steady_clock::now()));
        }
        if (ending != Ending::finished) {
            return;
        }
    }
    dialogue.say(drill.fault() ? words.explain(*drill.fault())
                               : words(has_had_puzzle ? "drill.all_solved" : "drill.no_mistakes"));
}

} // namespace mines::typed

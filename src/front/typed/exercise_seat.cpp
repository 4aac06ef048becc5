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
    ExerciseSeat(const Dialogue& dialogue, learn::Runner& runner)
        : dialogue_(dialogue), words_(dialogue.words), runner_(runner) {
        changes_.in(board());
        show_board();
    }

    [[nodiscard]] const ShownBoard& board() const override { return exercise_.board(); }
    [[nodiscard]] Millis elapsed(Instant now) const override { return exercise_.elapsed(now); }
    [[nodiscard]] Position& cursor() const override { return exercise_.game().cursor; }
    [[nodiscard]] bool can_move() const override { return !exercise_.is_solved() && !is_skipped_; }
    bool catch_up(Instant /*now*/) override { return can_move(); }

    void answer(const Command& command, Instant /*now*/) override {
        switch (command.kind) {
        case Command::Kind::resume: is_skipped_ = true; break;
        case Command::Kind::hint:
            say(board().has_started() ? proof_text(runner_.hint()) : start_text());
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
        const learn::Ruling ruling = runner_.try_move(move, now);
        const std::string why = words_.sentences(std::array{
            learn::ruling_text(words_, ruling), ruling.proof ? proof_text(*ruling.proof) : ""});
        if (ruling.is_wrong()) {
            say(words_.sentences(
                std::array{words_("line.result_of_try", words_("drill.wrong")), why}));
        } else if (exercise_.is_solved()) {
            const std::string praise = learn::praise_text(words_, runner_);
            say(words_.sentences(std::array{
                words_("line.result_of_try", praise), why, learn::clicked_text(words_, runner_),
                runner_.lesson() != nullptr ? learn::closing_text(words_, *runner_.lesson()) : "",
                runner_.is_at_milestone() && words_.is_spoken() ? words_("ear.play_now") : ""}));
        } else if (ruling.kind == learn::Ruling::Kind::idle) {
            say(words_("drill.line_idle"));
        } else if (words_.is_spoken()) {
            say(change_text(words_, board(), changes_.in(board()), move));
        } else {
            show_board();
        }
    }

private:
    [[nodiscard]] std::string proof_text(const solver::Hint& proof) const {
        return words::hint_text(words_, proof, runner_.has_taught(proof.pattern));
    }

    void show_board() const {
        const Game& board = exercise_.board();
        dialogue_.out << (words_.is_spoken() ? "" : labelled_picture(board));
        say(words_.sentences(std::array{words_.is_spoken()
                                            ? size_text(words_, board)
                                            : words_("drill.line_mines", board.mines_left()),
                                        start_text()}));
    }

    [[nodiscard]] std::string start_text() const {
        const std::optional<Position> start = exercise_.game().rules().start;
        return start && !board().has_started()
                   ? words_("game.start_at", words::cell_text(words_, *start))
                   : "";
    }

    void say(const std::string& sentence) const { dialogue_.say(sentence); }

    const Dialogue& dialogue_;
    const words::Words& words_;
    learn::Runner& runner_;
    learn::Exercise& exercise_ = *runner_.exercise;
    Changes changes_;
    bool is_skipped_ = false;
};

/// What is said before an exercise's board.
void introduce(const Dialogue& dialogue, const learn::Runner& runner) {
    const words::Words& words = dialogue.words;
    dialogue.say("");
    if (const learn::Lesson* const lesson = runner.lesson()) {
        dialogue.say(words("help.page", learn::lesson_title(words, *lesson),
                           runner.lesson_index() + 1, runner.lesson_count()));
        dialogue.say(learn::lesson_text(words, *lesson));
    } else {
        dialogue.say(words.list(std::array{learn::drill_title(words, runner.drill->topic()),
                                           words("daily.streak", runner.drill->streak())}));
        dialogue.say(learn::task_text(words, *runner.puzzle()));
    }
}

/// A lesson's example and its task speak of the board, so they come after it.
void give_task(const Dialogue& dialogue, const learn::Lesson& lesson) {
    if (lesson.example) {
        for (const std::string& step :
             step_texts(dialogue.words, lesson.example->steps, words::Pointing::by_number)) {
            dialogue.say(step);
        }
    }
    dialogue.say(learn::task_text(dialogue.words, lesson));
}

} // namespace

void learn_by_lines(Dialogue& dialogue, learn::Runner&& runner) {
    dialogue.say(dialogue.words("drill.line_help"));
    for (; runner.begin(steady_clock::now()); runner.finish(steady_clock::now())) {
        introduce(dialogue, runner);
        ExerciseSeat seat(dialogue, runner);
        if (runner.lesson() != nullptr) {
            give_task(dialogue, *runner.lesson());
        }
        if (play_seat(seat, dialogue) != Ending::finished) {
            return;
        }
    }
    dialogue.say(learn::farewell_text(dialogue.words, runner));
}

} // namespace mines::typed

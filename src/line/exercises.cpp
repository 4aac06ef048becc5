#include "mines/line/internal/exercises.hpp"

#include "mines/learn/internal/wording.hpp"
#include "mines/line/picture.hpp"
#include "mines/text/figures.hpp"
#include "read_line.hpp"

#include <ostream>

namespace mines::line {
namespace {

using std::chrono::steady_clock;

enum class Ending : std::uint8_t { solved, skipped, quit };

class ExerciseDialogue {
public:
    ExerciseDialogue(learn::Exercise& exercise, const text::Words& words, Streams streams)
        : exercise_(exercise), words_(words), streams_(streams) {}

    Ending run() {
        show_board();
        while (!exercise_.is_solved()) {
            streams_.out << (streams_.prompt ? "> " : "") << std::flush;
            const std::optional<std::string> line =
                streams_.out ? read_line(streams_.in) : std::nullopt;
            const Command command = line ? read_command(*line) : Command{Command::Kind::quit};
            switch (command.kind) {
            case Command::Kind::quit: return Ending::quit;
            case Command::Kind::resume: return Ending::skipped;
            case Command::Kind::move: try_move({command.verb, command.at}); break;
            case Command::Kind::hint:
                say(learn::hint_text(words_, exercise_.hint(), exercise_.board(),
                                     text::Pointing::by_number));
                break;
            case Command::Kind::board: show_board(); break;
            case Command::Kind::nothing: break;
            default: say(words_("drill.line_help")); break;
            }
        }
        return Ending::solved;
    }

private:
    [[nodiscard]] Command read_command(const std::string& line) const {
        try {
            return parse_command(line, exercise_.board().size());
        } catch (const Fault& fault) {
            say(words_.explain(fault));
            return {};
        }
    }

    void try_move(Move move) {
        const learn::Ruling ruling = exercise_.try_move(move, steady_clock::now());
        const std::string why =
            learn::ruling_text(words_, ruling, exercise_.board().view(), text::Pointing::by_number);
        if (ruling.is_wrong()) {
            say(words_("line.result_of_try", words_("drill.wrong"), why));
        } else if (exercise_.is_solved()) {
            say(words_(
                "line.result_of_try",
                words_("drill.right", text::exact_time(exercise_.elapsed(steady_clock::now()))),
                why));
        } else if (ruling.kind == learn::Ruling::Kind::idle) {
            say(words_("drill.line_idle"));
        } else {
            show_board();
        }
    }

    void show_board() const {
        const Game& board = exercise_.board();
        streams_.out << labelled_picture(board);
        const std::optional<Position> start =
            board.has_started() ? std::nullopt : exercise_.game().rules().start;
        say(words_.sentences(
            std::array{words_("drill.line_mines", board.mines_left()),
                       start ? words_("game.start_at", text::cell_text(words_, *start)) : ""}));
    }

    void say(const std::string& sentence) const { streams_.out << sentence << '\n'; }

    learn::Exercise& exercise_;
    const text::Words& words_;
    Streams streams_;
};

} // namespace

void learn_by_lines(play::Keeper& keeper, const text::Words& words, Streams streams) {
    const std::vector<learn::Lesson> lessons = learn::course();
    streams.out << words("drill.line_help") << '\n';
    for (std::size_t i = learn::next_lesson(keeper, lessons); i < lessons.size(); ++i) {
        streams.out << '\n'
                    << words("help.page", learn::lesson_title(words, lessons[i]), i + 1,
                             lessons.size())
                    << '\n'
                    << learn::lesson_text(words, lessons[i]) << '\n';
        learn::Exercise exercise(lessons[i].position, lessons[i].goal, steady_clock::now());
        const Ending ending = ExerciseDialogue(exercise, words, streams).run();
        if (ending == Ending::quit) {
            return;
        }
        if (ending == Ending::solved) {
            learn::note_done(keeper, lessons[i]);
        }
    }
}

void drill_by_lines(learn::Drill& drill, const text::Words& words, Streams streams) {
    streams.out << words("drill.line_help") << '\n';
    bool has_had_puzzle = false;
    for (; const std::optional<learn::Puzzle> puzzle = drill.next_after_judging();
         has_had_puzzle = true) {
        streams.out << '\n'
                    << words.list(std::array{learn::drill_title(words, drill.topic()),
                                             words("daily.streak", drill.streak())})
                    << '\n'
                    << learn::task_text(words, *puzzle) << '\n';
        learn::Exercise exercise(puzzle->position, puzzle->goal, steady_clock::now());
        const Ending ending = ExerciseDialogue(exercise, words, streams).run();
        if (ending != Ending::quit || exercise.is_missed()) {
            drill.record(*puzzle, exercise.is_missed() || ending == Ending::skipped,
                         exercise.elapsed(steady_clock::now()));
        }
        if (ending == Ending::quit) {
            return;
        }
    }
    streams.out << words(has_had_puzzle ? "drill.all_solved" : "drill.no_mistakes") << '\n';
}

} // namespace mines::line

#include "mines/line/dialogue.hpp"

#include "mines/line/command.hpp"
#include "mines/line/picture.hpp"
#include "mines/play/dealer.hpp"
#include "mines/text/figures.hpp"

#include <istream>
#include <ostream>

namespace mines::line {
namespace {

play::Instant now() {
    return std::chrono::steady_clock::now();
}

/// Keeps only enough of a long line to tell that it is too long. A lone CR ends a line too.
std::optional<std::string> read_line(std::istream& in) {
    std::string line;
    for (char byte = 0; in.get(byte);) {
        if (byte == '\n' || byte == '\r') {
            return line;
        }
        if (line.size() <= longest_line) {
            line += byte;
        }
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

class Dialogue {
public:
    Dialogue(play::Session& session, const text::Words& words, Streams streams)
        : session_(session), words_(words), streams_(streams) {}

    void run() {
        say(words_("line.welcome", text::level_title(words_, session_.rules().level)));
        session_.resume(now());
        show_board();
        while (!session_.game().is_over() && streams_.out) {
            streams_.out << (streams_.prompt ? "> " : "") << std::flush;
            const std::optional<std::string> line = read_line(streams_.in);
            if (!line || !answer(*line)) {
                break;
            }
        }
        session_.pause(now());
    }

private:
    /// False when the player quits.
    bool answer(const std::string& line) {
        try {
            const Command command = parse_command(line, session_.game().size());
            switch (command.kind) {
            case Command::Kind::nothing: break;
            case Command::Kind::move: make_move(command.verb, command.at); break;
            case Command::Kind::board: show_board(); break;
            case Command::Kind::help: show_help(); break;
            case Command::Kind::quit: return false;
            }
        } catch (const Fault& fault) {
            say(words_.explain(fault));
        }
        return true;
    }

    void make_move(Verb verb, Position at) {
        if (session_.needs_deal(verb, at)) {
            session_.lay(play::deal(session_.rules(), session_.recording().seed, at));
        }
        session_.cursor = at;
        if (session_.play(verb, at, now())) {
            show_board();
        } else if (verb == Verb::chord) {
            say(words_("line.idle_chord"));
        } else {
            say(words_(session_.game().view().is_open(at) ? "line.is_open" : "line.is_flagged"));
        }
    }

    void show_board() {
        const Game& game = session_.game();
        streams_.out << labelled_picture(game);
        if (const auto& result = session_.result()) {
            show_result(*result);
            return;
        }
        say(words_("line.status", game.mines_left(),
                   text::clock_time(session_.clock().elapsed(now()))));
        if (const auto start = session_.rules().start; start && !game.has_started()) {
            say(words_("game.start_at", start->row + 1, start->column + 1));
        }
    }

    void show_result(const Result& result) {
        const Game& game = session_.game();
        game.size().for_each([&](Position at) {
            if (game.face_at(at) == Face::exploded) {
                say(words_("line.exploded", at.row + 1, at.column + 1));
            }
        });
        say(words_("line.result", text::headline(words_, result),
                   text::joined(text::result_figures(words_, result), words_("line.comma") + ' ')));
    }

    void show_help() {
        for (const char* sentence : {"line.help_reveal", "line.help_flag", "line.help_chord",
                                     "line.help_board", "line.help_quit", "line.help_symbols"}) {
            say(words_(sentence));
        }
    }

    void say(const std::string& sentence) const { streams_.out << sentence << '\n'; }

    play::Session& session_;
    const text::Words& words_;
    Streams streams_;
};

} // namespace

void play_by_lines(play::Session& session, const text::Words& words, Streams streams) {
    Dialogue(session, words, streams).run();
}

} // namespace mines::line

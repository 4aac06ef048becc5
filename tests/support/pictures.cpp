#include "support/pictures.hpp"

#include "front/typed/command.hpp"
#include "front/typed/picture.hpp"
#include "library/unicode/typed.hpp"

namespace mines::test {

Layout layout_from(const Rows& rows, Shape shape) {
    MineMap mines({static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), shape});
    mines.size().for_each([&](Position at) { mines[at] = rows[at.row][at.column] == '*' ? 1 : 0; });
    return Layout(mines);
}

PlayerView view_from(const Rows& rows, int mines) {
    PlayerView view({layout_from(rows).size(), mines});
    view.size().for_each([&](Position at) {
        if (rows[at.row][at.column] != '.') {
            view.open(at, rows[at.row][at.column] - '0');
        }
    });
    return view;
}

Recording recording_from(const Rows& rows) {
    return recording_of(layout_from(rows));
}

Game game_from(const Rows& rows, bool question_marks) {
    Recording recording = recording_from(rows);
    recording.rules.question_marks = question_marks;
    return game_at_start(recording);
}

std::vector<Move> moves_from(std::string_view script) {
    std::vector<Move> moves;
    for (const std::string_view typed : unicode::split(script, ";")) {
        const typed::Command command = typed::parse_command(typed, {longest_side, longest_side});
        moves.push_back({command.verb, command.at});
    }
    return moves;
}

void play_all(Game& game, std::string_view script) {
    for (const Move move : moves_from(script)) {
        game.play(move);
    }
}

std::string picture_of(const Game& game) {
    std::string picture;
    game.size().for_each([&](Position at) {
        picture += typed::symbol_at(game, at);
        picture += at.column + 1 == game.size().width ? "\n" : "";
    });
    return picture;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace mines::test

#include "changes.hpp"

#include "game/words/figures.hpp"
#include "picture.hpp"
#include "survey.hpp"

namespace mines::typed {
namespace {

/// On a wrapped board a range may run over the edge, as in "rows 8 to 2".
std::string range_text(const words::Words& words, const char* sentence,
                       std::span<const Position> cells, int Position::*axis, int length,
                       bool wraps) {
    std::vector<int> lines(cells.size());
    std::ranges::transform(cells, lines.begin(), axis);
    std::ranges::sort(lines);
    std::pair ends(lines.front(), lines.back());
    int widest_gap = lines.front() + length - lines.back();
    for (std::size_t i = 1; wraps && i < lines.size(); ++i) {
        if (const int gap = lines[i] - lines[i - 1]; gap > widest_gap) {
            widest_gap = gap;
            ends = {lines[i], lines[i - 1]};
        }
    }
    return words(std::string(sentence) + (ends.first == ends.second ? "_one" : ""), ends.first + 1,
                 ends.second + 1);
}

} // namespace

std::vector<Position> Changes::in(const ShownBoard& board) {
    const Size size = board.size();
    symbols_.resize(size.area(), '.');
    std::vector<Position> cells;
    size.for_each([&](Position at) {
        const char symbol = symbol_at(board, at);
        if (std::exchange(symbols_[size.index_of(at)], symbol) != symbol) {
            cells.push_back(at);
        }
    });
    return cells;
}

std::string change_text(const words::Words& words, const ShownBoard& board,
                        std::span<const Position> cells, std::optional<Move> own) {
    if (cells.empty()) {
        return "";
    }
    if (cells.size() == 1) {
        const std::string face = face_text(words, board, cells[0]);
        return words.sentences(std::array{
            own && cells[0] == own->at ? words("speech.sentence", face)
                                       : words("survey.cell", words::cell_text(words, cells[0]),
                                               lone_face_text(words, board, cells[0])),
            own && own->verb == Verb::flag ? words.count("survey.mines_left", board.mines_left())
                                           : ""});
    }
    const auto opened =
        std::ranges::count_if(cells, [&](Position at) { return board.view().is_open(at); });
    const Size size = board.size();
    const bool wraps = size.shape == Shape::wrap;
    const char* const other =
        board.face_at(cells[0]) == Face::covered ? "survey.covered_again" : "survey.changed";
    return words(opened > 0 ? "survey.opened" : other,
                 words.count("survey.cells", opened > 0 ? opened : std::ssize(cells)),
                 range_text(words, "survey.rows", cells, &Position::row, size.height, wraps),
                 range_text(words, "survey.columns", cells, &Position::column, size.width, wraps));
}

} // namespace mines::typed

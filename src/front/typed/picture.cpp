#include "picture.hpp"

#include "library/unicode/width.hpp"

namespace mines::typed {

char symbol_at(const ShownBoard& board, Position at) {
    switch (board.face_at(at)) {
    case Face::covered: return '.';
    case Face::flag: return 'F';
    case Face::question: return '?';
    case Face::exploded:
    case Face::mine: return '*';
    case Face::wrong_flag: return 'X';
    case Face::open: break;
    }
    return static_cast<char>('0' + board.view().number_at(at));
}

std::string labelled_picture(const ShownBoard& board) {
    const Size size = board.size();
    const auto margin = static_cast<int>(std::to_string(size.height).size());
    const int cell =
        staggered_width(size.shape, static_cast<int>(std::to_string(size.width).size()) + 1);
    // Labels are whole numbers, though that makes Expert wide: stacked digits cannot be read aloud.
    std::string picture(margin + 1, ' ');
    for (int column = 1; column <= size.width; ++column) {
        picture += unicode::right_aligned(std::to_string(column), cell);
    }
    size.for_each([&](Position at) {
        if (at.column == 0) {
            picture += '\n' + unicode::right_aligned(std::to_string(at.row + 1), margin) + ' ';
            picture.append(is_indented(size.shape, at.row) ? cell / 2 : 0, ' ');
        }
        picture.append(cell - 1, ' ') += symbol_at(board, at);
    });
    return picture + '\n';
}

} // namespace mines::typed

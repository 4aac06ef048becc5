#include "board_view.hpp"

namespace mines::ui {
namespace {

/// Near an edge the view jumps to centre the cursor. Scrolling by single cells would send the
/// whole board again at every step.
int follow(int first, int shown, int total, int cursor, bool steady) {
    const int margin = steady || shown < 5 ? 0 : 1;
    if (cursor < first + margin || cursor >= first + shown - margin) {
        first = cursor - shown / 2;
    }
    return std::clamp(first, 0, total - shown);
}

/// One side of the frame. Where the board goes on, it is a scroll bar.
std::u32string frame_side(int length, int first, int shown, int total, char32_t line,
                          char32_t thumb) {
    std::u32string side(length, line);
    if (shown < total) {
        const int size = std::max(1, length * shown / total);
        side.replace(first * (length - size) / (total - shown), size, size, thumb);
    }
    return side;
}

} // namespace

Tile number_tile(int number) {
    return {number == 0 ? U' ' : static_cast<char32_t>(U'0' + number),
            static_cast<Role>(static_cast<int>(Role::open) + number)};
}

Tile tile_of(const Look& look, const Game& game, Position at) {
    const Symbols& symbols = look.symbols;
    switch (game.face_at(at)) {
    case Face::covered: return {symbols.covered, Role::covered};
    case Face::flag: return {symbols.flag, Role::flag};
    case Face::question: return {U'?', Role::question};
    case Face::mine: return {symbols.mine, Role::mine};
    case Face::exploded: return {symbols.exploded, Role::exploded, true};
    case Face::wrong_flag: return {symbols.wrong_flag, Role::wrong_flag};
    case Face::open: break;
    }
    return number_tile(game.view().number_at(at));
}

Box BoardView::measure(Size board, int columns, int rows) {
    board_ = board;
    border_ = columns >= 7 && rows >= 3 ? 1 : 0;
    cell_width_ = 3 * board.width + 2 * border_ <= columns ? 3 : 2;
    // A narrow cell has its gap on the right, so the first column gets one on the left too.
    padding_ = cell_width_ == 2 && columns != 2 * board.width + 2 ? border_ : 0;
    shown_ = {std::clamp((columns - 2 * border_ - padding_) / cell_width_, 1, board.width),
              std::clamp(rows - 2 * border_, 1, board.height)};
    return {0, 0, shown_.width * cell_width_ + padding_ + 2 * border_, shown_.height + 2 * border_};
}

void BoardView::draw(Canvas& canvas, const Look& look, Point corner, std::optional<Position> cursor,
                     const std::function<Tile(Position)>& tile_at) {
    origin_ = {corner.x + border_ + padding_, corner.y + border_};
    const Position focus = cursor.value_or(first_);
    const bool stays = steady || !cursor;
    first_ = {follow(first_.row, shown_.height, board_.height, focus.row, stays),
              follow(first_.column, shown_.width, board_.width, focus.column, stays)};
    shown_.for_each([&](Position offset) {
        const Position cell{first_.row + offset.row, first_.column + offset.column};
        const Point at{origin_.x + offset.column * cell_width_, origin_.y + offset.row};
        const Tile tile = tile_at(cell);
        if (offset.column == 0 && padding_ > 0) {
            canvas.put({at.x - 1, at.y}, U' ', look.theme[tile.role]);
        }
        draw_tile(canvas, look, {at.x, at.y, cell_width_, 1}, tile, cell == cursor);
    });
    if (border_ > 0) {
        draw_frame(canvas, look);
    }
}

std::optional<Position> BoardView::cell_under(Point point) const {
    if (!Box{origin_.x, origin_.y, shown_.width * cell_width_, shown_.height}.contains(point)) {
        return std::nullopt;
    }
    return Position{first_.row + point.y - origin_.y,
                    first_.column + (point.x - origin_.x) / cell_width_};
}

/// The gaps take the cell's own style: a change of colour costs more bytes than the cell.
void draw_tile(Canvas& canvas, const Look& look, Box box, Tile tile, bool under_cursor) {
    const Style own = look.theme[tile.role];
    const bool highlighted = under_cursor && look.cursor != settings::CursorStyle::terminal;
    const Style gap = highlighted ? look.theme[Role::cursor] : own;
    const Point symbol{box.x + box.width - 2, box.y};
    canvas.fill(box, gap);
    canvas.put(symbol, tile.symbol, tile.stands_out ? own : gap);
    if (under_cursor && look.cursor == settings::CursorStyle::terminal) {
        canvas.caret = symbol;
    } else if (under_cursor && look.cursor == settings::CursorStyle::brackets) {
        // A narrow cell borrows its left neighbour's gap, which has been drawn already.
        canvas.put({symbol.x - 1, box.y}, U'[', gap);
        canvas.put({symbol.x + 1, box.y}, U']', gap);
    }
}

void BoardView::draw_frame(Canvas& canvas, const Look& look) const {
    const Symbols& symbols = look.symbols;
    const Style style = look.theme[Role::frame];
    const int width = shown_.width * cell_width_ + padding_;
    const Point low{origin_.x - padding_ - 1, origin_.y - 1};
    const Point high{low.x + width + 1, low.y + shown_.height + 1};

    const std::u32string bottom = frame_side(width, first_.column, shown_.width, board_.width,
                                             symbols.across, symbols.thumb_across);
    const std::u32string right = frame_side(shown_.height, first_.row, shown_.height, board_.height,
                                            symbols.upright, symbols.thumb_upright);
    for (int x = 0; x < width; ++x) {
        canvas.put({low.x + 1 + x, low.y}, symbols.across, style);
        canvas.put({low.x + 1 + x, high.y}, bottom[x], style);
    }
    for (int y = 0; y < shown_.height; ++y) {
        canvas.put({low.x, low.y + 1 + y}, symbols.upright, style);
        canvas.put({high.x, low.y + 1 + y}, right[y], style);
    }

    const Point middle{(low.x + high.x) / 2, (low.y + high.y) / 2};
    const std::array<Point, 4> corners{{low, {high.x, low.y}, {low.x, high.y}, high}};
    const std::array<Point, 4> arrows{
        {{middle.x, low.y}, {middle.x, high.y}, {high.x, middle.y}, {low.x, middle.y}}};
    const std::array goes_on{first_.row > 0, first_.row + shown_.height < board_.height,
                             first_.column + shown_.width<board_.width, first_.column> 0};
    for (std::size_t i = 0; i < 4; ++i) {
        canvas.put(corners[i], symbols.corners[i], style);
        if (goes_on[i]) {
            canvas.put(arrows[i], symbols.more[i], look.theme[Role::accent]);
        }
    }
}

} // namespace mines::ui

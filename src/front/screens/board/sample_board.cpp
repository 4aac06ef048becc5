#include "sample_board.hpp"

#include "game/play/dealer.hpp"

namespace mines::screens {
namespace {

/// Opens ground outward from the middle of the part that shows, and flags the mines beside it.
/// Nothing if an opening reaches the edge of that part, where a number's mines would be out of
/// sight.
std::optional<Game> play_sample(Level level, Size shown, Seed seed) {
    const Position middle = shown.centre();
    const bool is_whole = shown.area() == level.size.area();
    Recording recording = play::new_game({level}, seed);
    recording.layout = std::make_shared<const Layout>(play::deal(recording.rules, seed, middle));
    Game game = game_at_start(recording);
    game.play({Verb::reveal, middle});
    const auto is_near = [&](Position at) {
        const double across = (at.column - middle.column) / (shown.width * 0.36);
        const double down = (at.row - middle.row) / (shown.height * 0.36);
        return across * across + down * down < 1;
    };
    const auto touches_open = [&](Position at) {
        return level.size.around(at, [&](Position cell) { return game.view().is_open(cell); })
            .size();
    };
    shown.for_each([&](Position at) {
        if (is_near(at) && !recording.layout->is_mine(at)) {
            game.play({Verb::reveal, at});
        }
    });
    bool is_inside = true;
    level.size.for_each([&](Position at) {
        if (recording.layout->is_mine(at) && touches_open(at) >= 4) {
            game.play({Verb::flag, at});
        }
        is_inside = is_inside && (is_whole || shown.contains(at) || touches_open(at) == 0);
    });
    const bool is_under_way = game.share_opened() < 0.7;
    return is_inside && is_under_way ? std::optional(game) : std::nullopt;
}

} // namespace

void SampleBoard::arrange(Level level, Point room, CellSize most) {
    std::vector<CellSize> sizes{{1, 1}};
    std::ranges::copy_if(settings::cell_sizes, std::back_inserter(sizes),
                         [&](CellSize one) { return one.width <= most.width; });
    const auto fits = std::find_if(sizes.rbegin(), sizes.rend(), [&](CellSize cell) {
        const Point whole = Geometry::room_for(level.size, cell);
        return whole.x <= room.x && whole.y <= room.y;
    });
    const Geometry before = std::exchange(
        geometry_, Geometry(level.size, fits == sizes.rend() ? CellSize{2, 1} : *fits, room));
    if (game_ && game_->view().level() == level && before.shown() == geometry_.shown()) {
        return;
    }
    game_.reset();
    constexpr Seed most_tries = 200;
    for (Seed seed = 1; !game_ && seed < most_tries; ++seed) {
        game_ = play_sample(level, geometry_.shown(), seed);
    }
    if (!game_) { // No opening fits in so small a corner.
        game_ = game_at_start(play::new_game({level}, 1));
    }
}

Point SampleBoard::size() const {
    return {geometry_.bounds().width, geometry_.bounds().height};
}

void SampleBoard::draw(Canvas& canvas, const Look& look, Point corner, bool with_cursor) const {
    Geometry placed = geometry_;
    placed.move_to(corner);
    BoardView view;
    view.arrange(placed, std::nullopt);
    view.draw(
        canvas, look, [&](Position at) { return tile_of(look, *game_, at); },
        with_cursor ? std::optional(Position{1, 1}) : std::nullopt);
}

} // namespace mines::screens

#include "menu_picture.hpp"

#include "front/screens/widgets/dots.hpp"
#include "game/words/figures.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {

int logo_width() {
    return width_in_signs("MINESWEEPER");
}

void draw_logo(Canvas& canvas, const Look& look, int y) {
    const Box box{(canvas.width() - logo_width()) / 2, y, logo_width(), logo_rows};
    Dots dots(box);
    const int x = dots.write({box.x, 2 * y + 1}, "MINE", ink_of(look.theme[Role::logo]));
    dots.write({x, 2 * y + 1}, "SWEEPER", ink_of(look.theme[Role::logo_rest]));
    dots.draw(canvas);
}

const Lines& LevelCaption::lines(Context& context, const Contest& contest) {
    if (std::exchange(contest_, contest) == contest) {
        return lines_;
    }
    const words::Words& words = context.look.words;
    const std::string& player = context.profile.player;
    const auto [best, form, is_new] =
        context.profile
            .ask([&](store::Store& store) {
                return std::tuple(store.best_win(contest, player), store.form(contest, player),
                                  store.games({.player = player}, 1).empty());
            })
            .or_empty();
    const auto add = [&](const char* label, const std::string& figure) {
        lines_.push_back({{unicode::padded(words(label), 6), Role::muted}, {figure}});
    };
    const Level level = contest.level;
    lines_ = {
        {{words("menu.size", level.size.width, level.size.height, level.mines), Role::strong}}};
    if (is_new) {
        lines_.push_back({{words("menu.try_learn"), Role::muted}});
    }
    if (best) {
        add("menu.best", words::exact_time(words, best->time));
    }
    if (form.games > 0) {
        add("menu.won", words("menu.won_of", form.wins, form.games));
    }
    return lines_;
}

} // namespace mines::screens

#include "menu_screen.hpp"

#include "board_view.hpp"
#include "custom_screen.hpp"
#include "game_screen.hpp"
#include "help_screen.hpp"
#include "mines/text/figures.hpp"
#include "widgets.hpp"

namespace mines::ui {
namespace {

constexpr int menu_width = 39;

struct MenuItem {
    std::string name;
    std::string value;
    std::function<Next()> choose;
};

/// A strip of a real board, which also shows off the theme.
void draw_emblem(Canvas& canvas, const Look& look, Point corner) {
    constexpr std::array<std::string_view, 3> rows{" 1F21 12F....", " 13F2 1F3....",
                                                   "  2F2 112...."};
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const char cell = rows[y][x];
            Tile tile{static_cast<char32_t>(cell), Role::open};
            if (cell == 'F' || cell == '.') {
                tile = cell == 'F' ? Tile{look.symbols.flag, Role::flag}
                                   : Tile{look.symbols.covered, Role::covered};
            } else if (cell != ' ') {
                tile.role = number_role(cell - '0');
            }
            canvas.fill({corner.x + 3 * x, corner.y + y, 3, 1}, look.theme[tile.role]);
            canvas.put({corner.x + 3 * x + 1, corner.y + y}, tile.symbol, look.theme[tile.role]);
        }
    }
}

class MenuScreen final : public Screen {
public:
    explicit MenuScreen(Context& context) : context_(context) {}

    Next press(Key key, Instant /*now*/) override {
        const std::optional<Action> action = list_action(context_.look, key);
        if (action == Action::reveal) {
            return items_[selection_.row].choose();
        }
        if (action == Action::help) {
            return {.open = help_screen(context_)};
        }
        if (action == Action::menu && context_.session) {
            return {.open = game_screen(context_)};
        }
        selection_.move(action, static_cast<int>(items_.size()));
        return {};
    }

    Next click(Click click, Instant /*now*/) override {
        const std::optional<int> row = selection_.pick(click.at);
        return row ? items_[*row].choose() : Next{};
    }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const int count = static_cast<int>(items_.size());
        const int emblem = canvas.height() >= count + 8 && canvas.width() >= menu_width ? 4 : 0;
        Box body =
            draw_page(canvas, look, look.words("menu.title"),
                      {look.words("tip.choose"), look.tip("tip.start", Key::enter),
                       look.tip("tip.help", Action::help), look.tip("tip.quit", Action::quit)},
                      menu_width, count + emblem);
        if (emblem > 0) {
            draw_emblem(canvas, look, {body.x, body.y});
        }
        body.y += emblem;
        body.height -= emblem;
        selection_.draw(body, count, [&](int row, int y) {
            draw_choice(canvas, look, {body.x, y, body.width, 1}, items_[row].name,
                        items_[row].value, row == selection_.row);
        });
    }

    void enter(Instant now) override {
        const text::Words& words = context_.look.words;
        const play::Session* session = context_.session.get();
        items_.clear();
        selection_.row = 0;
        const bool unfinished =
            session != nullptr && !session->recording().log.empty() && !session->game().is_over();
        if (unfinished) {
            items_.push_back({words("menu.continue"),
                              text::level_title(words, session->rules().level) + "  " +
                                  text::clock_time(session->clock().elapsed(now)),
                              [this] { return Next{.open = game_screen(context_)}; }});
        }
        for (const Level level : standard_levels) {
            if (!unfinished && session != nullptr && session->rules().level == level) {
                selection_.row = static_cast<int>(items_.size());
            }
            items_.push_back({text::level_title(words, level),
                              words("menu.level", level.size.width, level.size.height, level.mines),
                              [this, level] { return Next{.open = start_game(context_, level)}; }});
        }
        items_.push_back(
            {words("menu.custom"), "", [this] { return Next{.open = custom_screen(context_)}; }});
    }

private:
    Context& context_;
    std::vector<MenuItem> items_;
    Selection selection_;
};

} // namespace

std::unique_ptr<Screen> menu_screen(Context& context) {
    return std::make_unique<MenuScreen>(context);
}

} // namespace mines::ui

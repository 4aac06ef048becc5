#include "menu_screen.hpp"

#include "../board/sample_board.hpp"
#include "../game/game_screen.hpp"
#include "../widgets/list.hpp"
#include "../widgets/page.hpp"
#include "custom_screen.hpp"
#include "help_screen.hpp"
#include "mines/text/figures.hpp"
#include "record_screens.hpp"
#include "settings_screen.hpp"

#include <functional>

namespace mines::ui {
namespace {

struct MenuItem {
    std::string name;
    std::string value;
    /// Gives the screen to open, if any. A gap between groups has none.
    std::function<std::unique_ptr<Screen>(Context&)> choose;
};

/// This process's own game comes first: it is there even when nothing can be saved.
bool holds_a_game(const Context& context) {
    return context.session && context.session->is_under_way();
}

std::unique_ptr<Screen> resume_newest(Context& context, Instant now) {
    if (holds_a_game(context)) {
        context.session->pause(now); // This finds out if it has been taken over meanwhile.
    }
    if (!holds_a_game(context)) {
        context.session = play::continue_newest(context.keeper);
    }
    return context.session ? game_screen(context) : nullptr;
}

std::optional<MenuItem> continue_item(Context& context, Instant now) {
    const text::Words& words = context.look.words;
    const auto item = [&](Level level, Millis time) {
        return MenuItem{words("menu.continue"),
                        text::level_title(words, level) + "  " + text::clock_time(time),
                        [now](Context& shared) { return resume_newest(shared, now); }};
    };
    if (holds_a_game(context)) {
        return item(context.session->rules().level, context.session->clock().elapsed(now));
    }
    const std::optional<Summary> saved = play::game_to_continue(context.keeper);
    return saved ? std::optional(item(saved->contest.level, saved->time)) : std::nullopt;
}

/// A setting that each press takes to its next value.
MenuItem switch_item(const Context& context, std::string_view name) {
    const std::vector<settings::SettingInfo> table = context.setting_table();
    const settings::SettingInfo setting =
        *std::ranges::find(table, name, &settings::SettingInfo::name);
    const std::string value = setting.get(context.settings);
    const auto index = std::ranges::find(setting.choices, value) - setting.choices.begin();
    return {
        context.look.words("setting." + std::string(name)), context.look.words("value." + value),
        [setting, next = setting.choices[(index + 1) % setting.choices.size()]](Context& shared) {
            shared.change(setting, next);
            return nullptr;
        }};
}

class MenuScreen final : public Screen {
public:
    explicit MenuScreen(Context& context) : context_(context) {}

    Next press(Key key, Instant now) override {
        const std::optional<Action> action = list_action(context_.look, key);
        if (action == Action::reveal) {
            return choose(now);
        }
        if (action == Action::help) {
            return {.open = help_screen(context_)};
        }
        if (action == Action::menu && context_.session) {
            return {.open = game_screen(context_)};
        }
        if (selection_.move(action, count()) && !items_[selection_.row].choose) {
            selection_.move(action == Action::up ? action : Action::down, count());
        }
        return {};
    }

    Next click(Click click, Instant now) override {
        const int before = selection_.row;
        if (const auto row = selection_.pick(click.at); row && items_[*row].choose) {
            return choose(now);
        }
        selection_.row = before;
        return {};
    }

    void scroll(int direction, Point /*at*/) override {
        selection_.scroll(direction, count());
        if (!items_[selection_.row].choose) {
            selection_.row += direction < 0 ? -1 : 1;
        }
    }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const Lines warnings = warning_lines(text_columns(canvas.width()));
        const int warning_rows = static_cast<int>(warnings.size());
        const int sample =
            sample_rows(canvas.width(), canvas.height() - count() - warning_rows - 6);
        const Box body = draw_page(canvas, context_, look.words("menu.title"),
                                   {named_tip(look, "tip.choose", {Key::up, Key::down}),
                                    tip_for(look, "tip.start", Key::enter),
                                    tip_for(look, "tip.help", Action::help),
                                    look.keys.keys_of(Action::quit).empty()
                                        ? tip_for(look, "tip.quit", screen::control('c'))
                                        : tip_for(look, "tip.quit", Action::quit)},
                                   sample_width, sample + count() + warning_rows);
        draw_sample_board(canvas, look, {body.x, body.y, body.width, sample - 1}, false);
        const Box list{body.x, body.y + sample, body.width,
                       std::max(1, body.height - sample - warning_rows)};
        selection_.draw(canvas, look, list, count(), [&](int row, int y) {
            draw_choice(canvas, look, {list.x, y, list.width, 1}, items_[row].name,
                        items_[row].value, row == selection_.row);
        });
        draw_under(canvas, look, body, warning_rows, warnings);
    }

    /// Back from a game, the choice is on that game. Back from any other screen, it stays put.
    void enter(Instant now) override {
        const int from_end = count() - selection_.row;
        const bool on_games = selection_.row <= first_gap();
        const bool can_continue = fill(now);
        if (on_games) {
            // Custom comes just after the three levels.
            selection_.row =
                can_continue ? 0
                             : difficulty_of(context_.last_level).value_or(standard_levels.size());
        } else {
            selection_.row = count() - from_end;
        }
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(items_.size()); }
    [[nodiscard]] int first_gap() const {
        return static_cast<int>(std::ranges::find(items_, "", &MenuItem::name) - items_.begin());
    }

    /// Says whether there is a game to continue.
    bool fill(Instant now) {
        const text::Words& words = context_.look.words;
        const std::optional<MenuItem> unfinished = continue_item(context_, now);
        items_.clear();
        if (unfinished) {
            items_.push_back(*unfinished);
        }
        for (const Level level : standard_levels_in(context_.settings.shape)) {
            items_.push_back({text::level_title(words, level),
                              words("menu.level", level.size.width, level.size.height, level.mines),
                              [level](Context& context) { return start_game(context, level); }});
        }
        items_.push_back({words("menu.custom"), "", custom_screen});
        items_.push_back({words("menu.daily"), words("menu.daily_about"), start_daily});
        items_.emplace_back();
        items_.push_back(switch_item(context_, "no_guess"));
        items_.push_back(switch_item(context_, "shape"));
        items_.push_back({words("menu.scores"), "", scores_screen});
        items_.push_back({words("menu.statistics"), "", statistics_screen});
        items_.push_back({words("menu.history"), "", history_screen});
        items_.push_back({words("menu.settings"), "", settings_screen});
        return unfinished.has_value();
    }

    Next choose(Instant now) {
        std::unique_ptr<Screen> screen = items_[selection_.row].choose(context_);
        if (!screen) {
            enter(now);
        }
        return {.open = std::move(screen)};
    }

    [[nodiscard]] Lines warning_lines(int columns) const {
        const text::Words& words = context_.look.words;
        std::vector<std::string> notices = context_.notices;
        if (const auto& trouble = context_.keeper.trouble) {
            notices.insert(notices.begin(), words("game.not_saving", words.explain(*trouble)));
        }
        Lines lines;
        for (const std::string& notice : first_notices(context_.look, notices)) {
            std::ranges::move(sentence_lines(context_.look, {notice, Role::warning}, columns),
                              std::back_inserter(lines));
        }
        return lines;
    }

    Context& context_;
    std::vector<MenuItem> items_;
    Selection selection_;
};

} // namespace

std::unique_ptr<Screen> menu_screen(Context& context) {
    return std::make_unique<MenuScreen>(context);
}

} // namespace mines::ui

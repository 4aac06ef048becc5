#include "club_news.hpp"
#include "front/screens/board/sample_board.hpp"
#include "front/screens/dialogs/choice_screen.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/play/daily.hpp"
#include "game/words/figures.hpp"
#include "game/words/matches.hpp"
#include "game/words/titles.hpp"
#include "menu_screens.hpp"
#include "together/client/link.hpp"

namespace mines::screens {
namespace {

/// Its key, t, has no other use in the menu.
constexpr Action together_key = Action::flag_mode;

/// This process's own game comes first: it is there even when nothing can be saved.
bool holds_a_game(const Context& context) {
    return context.solo.session && context.solo.session->is_under_way();
}

Destination resume_newest(Context& context, Instant now) {
    if (holds_a_game(context)) {
        context.solo.session->pause(now); // This finds out if it has been taken over meanwhile.
    }
    return holds_a_game(context) ? Destination(Place::game) : Request{request::Kind::resume};
}

std::optional<Choice> continue_item(Context& context, Instant now) {
    const words::Words& words = context.look.words;
    const auto item = [&](Level level, int day, Millis time) {
        return Choice{words("menu.continue"),
                      (day > 0 ? words("menu.daily") : words::level_title(words, level)) + "  " +
                          words::clock_time(words, time),
                      [now](Context& shared) { return resume_newest(shared, now); }};
    };
    if (holds_a_game(context)) {
        return item(context.solo.session->rules().level, context.solo.session->recording().day,
                    context.solo.session->clock().elapsed(now));
    }
    const std::optional<Summary> saved = play::game_to_continue(context.profile).or_empty();
    return saved ? std::optional(item(saved->contest.level, saved->contest.day, saved->time))
                 : std::nullopt;
}

/// The settings in the last rows, which each press takes to the next value.
constexpr std::array<std::string_view, 2> switch_names{"no_guess", "shape"};

settings::SettingInfo setting_named(const Context& context, std::string_view name) {
    const std::vector<settings::SettingInfo> table = context.setting_table();
    return *std::ranges::find(table, name, &settings::SettingInfo::name);
}

Choice switch_item(Context& context, std::string_view name) {
    const settings::SettingInfo setting = setting_named(context, name);
    return switch_of(context.look.words("setting." + std::string(name)),
                     context.value_title(setting),
                     [&context, setting](int step) { context.turn(setting, step); });
}

/// Until the next daily: in hours, and in the last hour in minutes.
struct Wait {
    std::string text;
    std::chrono::seconds holds_for;
};

Wait wait_for_next_daily(const words::Words& words) {
    using namespace std::chrono;
    const auto now = floor<seconds>(system_clock::now());
    const seconds left = floor<days>(now) + days(1) - now;
    const seconds unit = left > hours(1) ? seconds(hours(1)) : minutes(1);
    return {
        words(left > hours(1) ? "daily.hours" : "daily.minutes", (left - seconds(1)) / unit + 1),
        (left - seconds(1)) % unit + seconds(1)};
}

/// Once today's is done, it leads to the list of days.
Choice daily_item(Context& context, const std::string& wait) {
    const words::Words& words = context.look.words;
    const auto [daily, fault] = play::daily_result(context.profile, play::today());
    const std::string streak = daily.streak > 0 ? words("daily.streak", daily.streak) : "";
    if (daily.is_finished()) {
        return {words("menu.daily"),
                words.list(std::array{words("course.done"), streak, words("daily.next_in", wait)}),
                leading_to(Place::dailies)};
    }
    return {
        words("menu.daily"),
        words.list(std::array{fault ? "" : words("daily.open"), streak, words("daily.left", wait)}),
        [](Context&) { return request::parse(request::Kind::daily, {}); }};
}

/// Who is waiting, or that a seat is being kept. Usually nothing.
std::string together_news(Context& context) {
    const words::Words& words = context.look.words;
    const std::vector<Table> tables = context.host.connector->nearby_tables();
    if (play::table_to_return_to(context.profile, tables) != nullptr) {
        return words("together.seat_is_kept");
    }
    const auto waiting = std::ranges::find(tables, Phase::waiting, &Table::phase);
    return waiting == tables.end()
               ? ""
               : words("together.is_waiting", words::leader_title(words, *waiting));
}

class MenuScreen final : public ChoiceScreen {
public:
    using ChoiceScreen::ChoiceScreen;

    void tick(Instant now) override {
        if (now >= stale_at_) {
            const int from_end = count() - selection.row;
            fill(now);
            selection.row = std::max(0, count() - from_end);
        }
        if (const Dealing dealing = context.settings.dealing;
            chosen_switch() == "no_guess" && dealing != Dealing::plain && context.remark.empty()) {
            context.remark = words::grade_text(context.look.words, dealing);
        }
        if (now >= tables_stale_at_) {
            choices[first_gap() + 2] = together_item(now);
        }
        if (context.host.guest != nullptr) {
            const auto levels = standard_levels_in(context.settings.shape);
            const auto row = selection.row - (first_gap() - 2 - std::ssize(levels));
            news_.read(context,
                       row >= 0 && row < std::ssize(levels) ? levels[row] : context.last_level,
                       now);
        }
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant /*now*/) const override {
        return std::min(stale_at_, tables_stale_at_);
    }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context.look;
        Lines warnings = warning_lines(text_columns(canvas.width()));
        if (const Lines news = context.host.guest != nullptr
                                   ? news_.lines(context, text_columns(canvas.width()))
                                   : Lines();
            count() + std::ssize(warnings) + std::ssize(news) + 4 <= canvas.height()) {
            warnings.insert(warnings.begin(), news.begin(), news.end());
        }
        const int warning_rows = static_cast<int>(warnings.size());
        const int sample =
            sample_rows(canvas.width(), canvas.height() - count() - warning_rows - 6);
        const Box body =
            draw_page(canvas, context, look.words("menu.title"),
                      {named_tip(look, "tip.choose", {Key::up, Key::down}),
                       tip_for(look, "tip.start", Key::enter),
                       context.host.connector != nullptr
                           ? tip_for(look, "tip.together", together_key, Need::extra)
                           : Tip(),
                       tip_for(look, "tip.help", Action::help),
                       look.keys.keys_of(Action::quit).empty()
                           ? tip_for(look, "tip.quit", canvas::control('c'))
                           : tip_for(look, "tip.quit", Action::quit)},
                      std::max(sample_width, choices_width()), sample + count() + warning_rows);
        draw_sample_board(canvas, look, {body.x, body.y, body.width, sample - 1}, false);
        const Box list{body.x, body.y + sample, body.width,
                       std::max(1, body.height - sample - warning_rows)};
        draw_choices(canvas, list);
        draw_under(canvas, look, body, warning_rows, warnings);
    }

    /// Back from a game, the choice is on that game. Back from any other screen, it stays put.
    void enter(Instant now) override {
        const int from_end = count() - selection.row;
        const bool on_games = selection.row <= first_gap();
        const bool can_continue = fill(now);
        if (on_games) {
            // Custom comes just after the three levels.
            selection.row =
                can_continue ? 0
                             : difficulty_of(context.last_level).value_or(standard_levels.size());
        } else {
            selection.row = count() - from_end;
        }
    }

private:
    /// Empty on any other row.
    [[nodiscard]] std::string_view chosen_switch() const {
        const auto index = selection.row + std::ssize(switch_names) - count();
        return index >= 0 ? switch_names[index] : "";
    }

    Next act(Action action) override {
        if (action == together_key && context.host.connector != nullptr) {
            return {.open = Place::together};
        }
        return {.open =
                    action == Action::menu && context.solo.session ? Place::game : Destination()};
    }

    /// It looks at a file now and then, since a socket is not for someone who plays alone.
    Choice together_item(Instant now) {
        constexpr Millis fresh_for{2000};
        tables_stale_at_ = context.host.connector->has_nearby() ? now + fresh_for : Instant::max();
        return {context.look.words("menu.together"), together_news(context),
                leading_to(Place::together)};
    }

    [[nodiscard]] int first_gap() const {
        return static_cast<int>(std::ranges::find(choices, "", &Choice::name) - choices.begin());
    }

    /// Says whether there is a game to continue.
    bool fill(Instant now) {
        const words::Words& words = context.look.words;
        const std::optional<Choice> unfinished = continue_item(context, now);
        choices.clear();
        if (unfinished) {
            choices.push_back(*unfinished);
        }
        for (const Level level : standard_levels_in(context.settings.shape)) {
            choices.push_back(
                {words::level_title(words, level),
                 words("menu.level", level.size.width, level.size.height, level.mines),
                 leading_to(Request{request::Kind::play, level})});
        }
        choices.push_back({words("menu.custom"), "", custom_screen});
        const Wait wait = wait_for_next_daily(words);
        stale_at_ = now + wait.holds_for;
        choices.push_back(daily_item(context, wait.text));
        choices.emplace_back();
        choices.push_back({words("menu.learn"), "", leading_to(Request{request::Kind::learn})});
        if (context.host.connector != nullptr) {
            choices.push_back(together_item(now));
        }
        choices.push_back({words("menu.records"), "", leading_to(Place::records)});
        choices.push_back({words("menu.settings"), "", leading_to(Place::settings)});
        for (const std::string_view name : switch_names) {
            choices.push_back(switch_item(context, name));
        }
        return unfinished.has_value();
    }

    [[nodiscard]] Lines warning_lines(int columns) const {
        const words::Words& words = context.look.words;
        std::vector<std::string> notices = context.notices;
        if (const auto& trouble = context.profile.saves.trouble()) {
            notices.insert(notices.begin(), words("game.not_saving", words.explain(*trouble)));
        }
        Lines lines;
        for (const std::string& notice : first_notices(context.look, notices)) {
            std::ranges::move(sentence_lines(context.look, {notice, Role::warning}, columns),
                              std::back_inserter(lines));
        }
        return lines;
    }

    ClubNews news_;
    Instant stale_at_;
    Instant tables_stale_at_ = Instant::max();
};

} // namespace

std::unique_ptr<Screen> menu_screen(Context& context) {
    return std::make_unique<MenuScreen>(context);
}

} // namespace mines::screens

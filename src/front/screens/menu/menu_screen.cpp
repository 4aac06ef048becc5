#include "club_news.hpp"
#include "front/screens/dialogs/choice_screen.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/play/daily.hpp"
#include "game/play/dealer.hpp"
#include "game/words/figures.hpp"
#include "game/words/matches.hpp"
#include "game/words/titles.hpp"
#include "menu_picture.hpp"
#include "menu_screens.hpp"
#include "together/client/link.hpp"

namespace mines::screens {
namespace {

/// This process's own game comes first: it is there even when nothing can be saved.
Destination resume_newest(Context& context, Instant now) {
    if (context.solo.has_game_under_way()) {
        context.solo.session->pause(now); // This finds out if it has been taken over meanwhile.
    }
    return context.solo.has_game_under_way() ? Destination(Place::game)
                                             : Request{request::Kind::resume};
}

std::optional<Choice> continue_item(Context& context, Instant now) {
    const words::Words& words = context.look.words;
    const auto item = [&](Level level, int day, Millis time) {
        return Choice{words("menu.continue"),
                      (day > 0 ? words("menu.daily") : words::level_title(words, level)) + "  " +
                          words::clock_time(words, time),
                      [now](Context& shared) { return resume_newest(shared, now); }};
    };
    if (context.solo.has_game_under_way()) {
        return item(context.solo.session->rules().level, context.solo.session->recording().day,
                    context.solo.session->clock().elapsed(now));
    }
    const std::optional<Summary> saved = play::game_to_continue(context.profile).or_empty();
    return saved ? std::optional(item(saved->contest.level, saved->contest.day, saved->time))
                 : std::nullopt;
}

/// A row that takes a setting to its next value at each press.
Choice switch_item(Context& context, std::string_view name, std::string about) {
    const settings::SettingInfo setting = context.setting_named(name);
    Choice item =
        switch_of(context.look.words("setting." + std::string(name)), context.value_title(setting),
                  [&context, setting](int step) { context.turn(setting, step); });
    item.about = std::move(about);
    return item;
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
    const auto [daily, fault] = play::daily_result(context.profile, today());
    const std::string streak = daily.streak > 0 ? words("daily.streak", daily.streak) : "";
    if (daily.is_finished()) {
        return {.name = words("menu.daily"),
                .value = words("course.done"),
                .choose = leading_to(Place::dailies),
                .about = words.sentences(
                    std::array{words.list(std::array{streak, words("daily.next_in", wait)})})};
    }
    return {
        .name = words("menu.daily"),
        .value = fault || daily.first_try ? "" : words("menu.new"),
        .choose = [](Context&) { return request::parse(request::Kind::daily, {}); },
        .about = words.sentences(std::array{
            words("menu.about_daily"), words.list(std::array{streak, words("daily.left", wait)})}),
        .value_role = Role::won_text};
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

    Next press(Key key, Instant now) override {
        for (int row = 0; row < count(); ++row) {
            if (shortcut_of(row) == key) {
                selection.row = row;
                return choose(now);
            }
        }
        return ChoiceScreen::press(key, now);
    }

    void tick(Instant now) override {
        if (now >= stale_at_) {
            fill(now);
        }
        if (now >= tables_stale_at_) {
            choices[together_row()] = together_item(now);
        }
        if (context.host.guest != nullptr) {
            news_.read(context, chosen_level(), now);
        }
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant /*now*/) const override {
        return std::min(stale_at_, tables_stale_at_);
    }

    void draw(Canvas& canvas, Instant /*now*/) override {
        constexpr int digit_width = 2;
        constexpr int list_width = 35;
        const Look& look = context.look;
        const Lines notices = notice_lines(canvas);
        const int rows = count() + static_cast<int>(notices.size());
        const int columns = canvas.width();
        const bool has_logo = !look.is_ascii() && columns >= logo_width() + 2 &&
                              canvas.height() >= rows + logo_rows + 5;
        const int above = has_logo ? logo_rows + 1 : 0;
        const Point picture =
            picture_room({columns - list_width - 5,
                          canvas.height() - 4 - above - static_cast<int>(notices.size())});
        const Box body =
            draw_page(canvas, context, has_logo ? "" : look.words("menu.name"), tips(),
                      list_width + (picture.x > 0 ? picture.x + 3 : 5),
                      above + std::max(rows + 4, picture.y + 1 + static_cast<int>(notices.size())));
        if (has_logo) {
            draw_logo(canvas, look, body.y);
        }
        const int foot = body.y + body.height - static_cast<int>(notices.size());
        const Box list{body.x + digit_width, body.y + above,
                       (picture.x > 0 ? list_width : body.width) - digit_width,
                       std::max(1, std::min(count(), foot - body.y - above))};
        draw_list(canvas, list);
        const Box under_list{list.x + 3, list.y + list.height + 1, list.width - 3,
                             foot - list.y - list.height - 1};
        draw_level(canvas,
                   {list.x + list.width + 3, list.y, picture.x, std::min(picture.y, foot - list.y)},
                   under_list);
        draw_under(canvas, look, body, static_cast<int>(notices.size()), notices);
    }

    /// At its first showing, the choice is on the game that the player most likely wants.
    void enter(Instant now) override {
        if (context.profile.is_deferred) { // A named level is about to cover the menu.
            return;
        }
        fill(now);
        caption_.forget();
        if (!has_been_drawn_) {
            selection.row = first_level_ > 0 ? 0 : row_of_last_level();
        }
    }

private:
    Next act(Action action) override {
        return {.open =
                    action == Action::menu && context.solo.session ? Place::game : Destination()};
    }

    [[nodiscard]] int together_row() const { return first_level_ + 7; }
    [[nodiscard]] int records_row() const {
        return together_row() + (context.host.connector != nullptr ? 1 : 0);
    }

    /// The key that opens the row at once. The keys of flag mode and retry, t and r, have no other
    /// use in the menu.
    [[nodiscard]] std::optional<Key> shortcut_of(int row) const {
        if (row == records_row() || row == together_row()) {
            const std::vector<Key>& keys =
                context.look.keys.keys_of(row == records_row() ? Action::retry : Action::flag_mode);
            return keys.empty() ? std::nullopt : std::optional(keys.front());
        }
        const auto digit = static_cast<Key>('1' + row - first_level_);
        return context.look.difficulty_of(digit) ? std::optional(digit) : std::nullopt;
    }
    /// Custom comes just after the three levels.
    [[nodiscard]] int row_of_last_level() const {
        return first_level_ + difficulty_of(context.last_level).value_or(standard_levels.size());
    }

    /// The level of the chosen row, or else the standard one that was played last.
    [[nodiscard]] Level chosen_level() const {
        const int row = selection.row - first_level_;
        if (row == 4) {
            return play::daily_level;
        }
        return standard_levels_in(
            context.settings
                .shape)[row >= 0 && row < 3 ? row : difficulty_of(context.last_level).value_or(0)];
    }

    /// The room is the same for every level, so that the list stays put. It is none in a small
    /// window.
    [[nodiscard]] static Point picture_room(Point most) {
        if (most.x < 29 || most.y < 11) {
            return {};
        }
        return {most.x >= 62 ? 62 : std::min(most.x, 34), std::min(most.y + 1, 22)};
    }

    [[nodiscard]] std::vector<Tip> tips() const {
        const Look& look = context.look;
        const int row = selection.row - first_level_;
        const bool plays = row < 3 || row == 4;
        return {named_tip(look, "tip.choose", {Key::up, Key::down}),
                choices[selection.row].turn
                    ? named_tip(look, "tip.change", {Key::left, Key::right}, Need::essential)
                    : tip_for(look, plays ? "tip.start" : "tip.open", Key::enter),
                tip_for(look, "tip.help", Action::help),
                look.keys.keys_of(Action::quit).empty()
                    ? tip_for(look, "tip.quit", canvas::control('c'))
                    : tip_for(look, "tip.quit", Action::quit)};
    }

    void draw_list(Canvas& canvas, Box list) {
        const Look& look = context.look;
        has_been_drawn_ = true;
        selection.draw(canvas, look, list, count(), [&](int row, int y) {
            const Choice& choice = choices[row];
            draw_choice(canvas, look, {list.x, y, list.width, 1}, choice.name, choice.value,
                        row == selection.row, choice.value_role);
            const std::string key = shortcut_of(row) ? look.label(*shortcut_of(row)) : "";
            canvas.write({list.x - 2, y}, key.size() == 1 ? ' ' + key : "  ",
                         look.theme[row == selection.row ? Role::selected : Role::muted]);
        });
    }

    /// The caption goes under the picture, or under the list where a large board leaves no room.
    void draw_level(Canvas& canvas, Box room, Box under_list) {
        const Level level = chosen_level();
        Box caption = under_list;
        if (room.width > 0) {
            sample_.arrange(level, {room.width, room.height}, {4, 2});
            const int margin = (room.width - sample_.size().x) / 2;
            sample_.draw(canvas, context.look, {room.x + margin, room.y}, false);
            if (const int rows = sample_.size().y + 1; rows + 3 <= room.height) {
                caption = {room.x + margin, room.y + rows, room.width - margin, room.height - rows};
            }
        }
        const std::string& about = choices[selection.row].about;
        draw_lines(canvas, context.look, caption,
                   about.empty()
                       ? caption_.lines(context, contest_of({.rules = settings::rules_for(
                                                                 context.settings, level)}))
                       : sentence_lines(context.look, {about, Role::muted}, caption.width));
    }

    /// It looks at a file now and then, since a socket is not for someone who plays alone.
    Choice together_item(Instant now) {
        constexpr Millis fresh_for{2000};
        tables_stale_at_ = context.host.connector->has_nearby() ? now + fresh_for : Instant::max();
        return {.name = context.look.words("menu.together"),
                .value = together_news(context),
                .choose = leading_to(Place::together),
                .about = context.look.words("menu.about_together"),
                .value_role = Role::won_text};
    }

    /// The choice stays on its row as Continue comes and goes.
    void fill(Instant now) {
        const words::Words& words = context.look.words;
        const auto add = [&](const char* name, const char* about, auto go) {
            choices.push_back({.name = words(name), .choose = go, .about = words(about)});
        };
        choices.clear();
        if (std::optional<Choice> unfinished = continue_item(context, now)) {
            unfinished->about = words("menu.about_continue");
            choices.push_back(*unfinished);
        }
        selection.row += count() - std::exchange(first_level_, count());
        selection.row = selection.row < 0 ? row_of_last_level() : selection.row;
        for (const Level level : standard_levels_in(context.settings.shape)) {
            choices.push_back({words::level_title(words, level), "",
                               leading_to(Request{request::Kind::play, level})});
        }
        add("menu.custom", "menu.about_custom", custom_screen);
        const Wait wait = wait_for_next_daily(words);
        stale_at_ = now + wait.holds_for;
        choices.push_back(daily_item(context, wait.text));
        choices.emplace_back();
        add("menu.learn", "menu.about_learn", leading_to(Request{request::Kind::learn}));
        if (context.host.connector != nullptr) {
            choices.push_back(together_item(now));
        }
        add("menu.records", "menu.about_records", leading_to(Place::records));
        add("menu.settings", "menu.about_settings", leading_to(Place::settings));
        choices.emplace_back();
        const Dealing dealing = context.settings.dealing;
        const Shape shape = context.settings.shape;
        choices.push_back(switch_item(context, "no_guess",
                                      dealing == Dealing::plain
                                          ? words("menu.about_guessing")
                                          : words::grade_text(words, dealing)));
        choices.push_back(switch_item(context, "shape",
                                      shape == Shape::square ? words("menu.about_squares")
                                                             : words::shape_rule(words, shape)));
    }

    /// A club's news is left out where the list would have to give way to it.
    [[nodiscard]] Lines notice_lines(const Canvas& canvas) const {
        const int columns = text_columns(canvas.width());
        Lines lines = warning_lines(columns);
        if (const Lines news =
                context.host.guest != nullptr ? news_.lines(context, columns) : Lines();
            count() + std::ssize(lines) + std::ssize(news) + 4 <= canvas.height()) {
            lines.insert(lines.begin(), news.begin(), news.end());
        }
        return lines;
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
    SampleBoard sample_;
    LevelCaption caption_;
    int first_level_ = 0; // The row of Beginner, which comes after Continue if there is one.
    bool has_been_drawn_ = false;
    Instant stale_at_;
    Instant tables_stale_at_ = Instant::max();
};

} // namespace

std::unique_ptr<Screen> menu_screen(Context& context) {
    return std::make_unique<MenuScreen>(context);
}

} // namespace mines::screens

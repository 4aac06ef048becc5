#include "front/screens/dialogs/choice_screen.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/learn/time_costs.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "pages.hpp"
#include "records_screens.hpp"

namespace mines::screens {
namespace {

struct TabRow {
    const char* name;
    std::unique_ptr<Screen> (*page)(Context&, RecordsView&);
};

/// In the order of RecordsTab.
constexpr auto tab_rows = std::to_array<TabRow>({{"tab.bests", bests_page},
                                                 {"tab.games", games_page},
                                                 {"tab.progress", progress_page},
                                                 {"tab.leaderboard", leaderboard_page},
                                                 {"tab.dailies", dailies_page}});
constexpr int tab_count = tab_rows.size();

/// A click on a tab presses a key of its own, from Unicode's private range.
constexpr int first_tab_key = 0xE000;

/// Shows one page at a time, for one contest.
class RecordsScreen final : public Screen {
public:
    RecordsScreen(Context& context, RecordsTab tab)
        : context_(context), tab_(static_cast<int>(tab)) {
        view_.frame = std::bind_front(&RecordsScreen::draw_frame, this);
        view_.contest =
            learn::latest_contest(context.profile).value_or(usual_contest(context.last_level));
        page_ = tab_rows[tab_].page(context_, view_);
    }

    Next press(Key key, Instant now) override {
        const std::optional<Action> action = list_action(context_.look, key);
        const std::optional<int> difficulty = context_.look.difficulty_of(key);
        if (key == Key::tab || key == Key::shift_tab) {
            tab_ = turned(tab_, key == Key::tab ? 1 : -1, tab_count);
        } else if (takes_key(key)) {
            tab_ = static_cast<int>(key) - first_tab_key;
        } else if (has_level() && (action == Action::left || action == Action::right)) {
            turn_level(action == Action::left ? -1 : 1);
        } else if (has_level() && difficulty) {
            go_to(standard_levels_in(context_.settings.shape)[*difficulty]);
        } else {
            return page_->press(key, now);
        }
        page_ = tab_rows[tab_].page(context_, view_);
        page_->enter(now);
        return {};
    }

    [[nodiscard]] bool takes_key(Key key) const override {
        return key >= Key{first_tab_key} && key < Key{first_tab_key + tab_count};
    }
    [[nodiscard]] std::string help_chapter() const override {
        return context_.look.words("menu.records");
    }

    Next click(Click click, Instant now) override { return page_->click(click, now); }
    void scroll(int direction, Point at) override { page_->scroll(direction, at); }
    void draw(Canvas& canvas, Instant now) override { page_->draw(canvas, now); }
    void tick(Instant now) override { page_->tick(now); }
    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override {
        return page_->wake_at(now);
    }
    [[nodiscard]] bool refuses_repeat() const override { return page_->refuses_repeat(); }
    void enter(Instant now) override { page_->enter(now); }
    void leave(Instant now) override { page_->leave(now); }

private:
    [[nodiscard]] bool has_level() const { return tab_ != static_cast<int>(RecordsTab::dailies); }
    [[nodiscard]] Contest usual_contest(Level level) const {
        return contest_of({.rules = settings::rules_for(context_.settings, level)});
    }

    /// Reading these takes a pass over all the games, so it waits until the level is changed.
    void read_contests() {
        if (!contests_.empty()) {
            return;
        }
        const std::string& player = context_.profile.player;
        std::tie(played_, contests_) =
            context_.profile
                .ask([&](store::Store& store) {
                    std::vector<Contest> played = store.contests_of(player);
                    return std::pair(played, store.contests_shown_beside(played));
                })
                .or_empty();
        std::ranges::transform(contests_, contests_.begin(), &Contest::with_dailies_joined);
        contests_.insert(contests_.end(), played_.begin(), played_.end());
        contests_.push_back(view_.contest);
        for (const Level level : standard_levels_in(context_.settings.shape)) {
            contests_.push_back(usual_contest(level));
        }
        std::ranges::sort(contests_, {}, listing_order);
        contests_.erase(std::unique(contests_.begin(), contests_.end()), contests_.end());
    }

    void turn_level(int step) {
        read_contests();
        const auto current = std::ranges::find(contests_, view_.contest) - contests_.begin();
        view_.contest = contests_[turned(current, step, std::ssize(contests_))];
    }

    /// It keeps to the player's settings, unless all their games there had other rules.
    void go_to(Level level) {
        if (view_.contest.level == level && view_.contest.day == 0) {
            return;
        }
        read_contests();
        const auto other = std::ranges::find(played_, level, &Contest::level);
        view_.contest = usual_contest(level);
        if (other != played_.end() && other->day == 0 &&
            std::ranges::count(played_, view_.contest) == 0) {
            view_.contest = *other;
        }
    }

    Box draw_frame(Canvas& canvas, std::vector<Tip> tips, int width, int /*height*/) const {
        constexpr int usual_width = 76;
        const Look& look = context_.look;
        tips.insert(tips.begin(),
                    {tip_for(look, "tip.next_page", Key::tab),
                     has_level() ? named_tip(look, "tip.level", {Key::left, Key::right}) : Tip()});
        const Box body = draw_page(canvas, context_, look.words("menu.records"), tips,
                                   std::max(width, text_columns(canvas.width() - 2, usual_width)),
                                   canvas.height());
        if (has_level() && body.y > 0) {
            const auto arrow = [](char32_t sign) { return ' ' + unicode::encode(sign) + ' '; };
            const Line level{{arrow(look.symbols.more[3]), Role::rim, Key::left},
                             {unicode::shortened(words::part_title(look.words, view_.contest),
                                                 canvas.width() - 6),
                              Role::key},
                             {arrow(look.symbols.more[2]), Role::rim, Key::right}};
            draw_line(canvas, look, {canvas.width() - width_of(level), 0}, level);
        }
        Lines names;
        for (int tab = 0; tab < tab_count; ++tab) {
            names.push_back({{' ' + look.words(tab_rows[tab].name) + ' ',
                              tab == tab_ ? Role::selected : Role::muted,
                              static_cast<Key>(first_tab_key + tab)},
                             {}});
        }
        // In a narrow window only the chosen tab is named.
        Lines tabs = flowed(look, names, " ", body.width - 1);
        tabs = tabs.size() > 1 && body.height < 14 ? Lines{names[tab_]} : tabs;
        const int rows =
            std::min(static_cast<int>(tabs.size()) + (body.height >= 14 ? 1 : 0), body.height - 1);
        draw_lines(canvas, look, {body.x + 1, body.y, body.width, rows}, tabs);
        return {body.x, body.y + rows, body.width, body.height - rows};
    }

    Context& context_;
    int tab_;
    RecordsView view_;
    std::vector<Contest> played_;
    std::vector<Contest> contests_; // All that Left and Right go through.
    std::unique_ptr<Screen> page_;
};

} // namespace

std::unique_ptr<Screen> records_screen(Context& context, RecordsTab tab) {
    return std::make_unique<RecordsScreen>(context, tab);
}

} // namespace mines::screens

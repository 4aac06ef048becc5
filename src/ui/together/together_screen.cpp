#include "together_screen.hpp"

#include "../screens/choice_screen.hpp"
#include "join_screen.hpp"
#include "match_screen.hpp"
#include "mines/match/internal/address.hpp"
#include "mines/store/internal/matches.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/internal/matches.hpp"
#include "rivals_screen.hpp"

namespace mines::ui {

namespace {

using Opened = std::unique_ptr<Screen>;

std::string leader_name(const text::Words& words, const match::Table& table) {
    return text::player_title(words, table.players[table.leader().value_or(0)], 14);
}

std::vector<match::Table> listed_tables(const Context& context) {
    std::vector<match::Table> tables = context.host.venue->nearby_tables();
    std::erase_if(tables, [](const match::Table& table) { return table.players.empty(); });
    return tables;
}

int turned(int index, int step, std::ptrdiff_t count) {
    return static_cast<int>((index + step + count) % count);
}

class TogetherScreen final : public ChoiceScreen {
public:
    explicit TogetherScreen(Context& shared) : ChoiceScreen(shared), venue_(*shared.host.venue) {
        const auto standard = standard_levels_in(context.settings.shape);
        levels_.assign(standard.begin(), standard.end());
        if (const Level last = context.last_level;
            std::ranges::count(levels_, last) == 0 && last.size.area() <= match::largest_area) {
            levels_.push_back(last);
        }
        terms_.level = std::ranges::count(levels_, context.last_level) > 0 ? context.last_level
                                                                           : levels_.front();
        title = context.look.words("menu.together");
        read_ghosts();
    }

    void enter(Instant now) override { fill(now); }

    void tick(Instant now) override {
        if (now >= stale_at_) {
            fill(now);
        }
        more_tips = {rows_[selection.row].turn
                         ? named_tip(context.look, "tip.change", {Key::left, Key::right})
                         : Tip()};
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant /*now*/) const override {
        return stale_at_;
    }

private:
    /// What goes with each choice.
    struct Row {
        std::string id; // By which the selection follows it as tables come and go.
        std::function<void(int)> turn;
    };

    Next act(Action action) override {
        if (const auto turn = rows_[selection.row].turn;
            turn && (action == Action::left || action == Action::right)) {
            turn(action == Action::left ? -1 : 1);
            stale_at_ = {};
        }
        return ChoiceScreen::act(action);
    }

    void fill(Instant now) {
        constexpr Millis fresh_for{500};
        const std::string chosen = rows_.empty() ? "" : rows_[selection.row].id;
        choices.clear();
        rows_.clear();
        add_tables();
        add_gap();
        add_ways_to_begin();
        add_gap();
        add_switches();
        const auto row = std::ranges::find(rows_, chosen, &Row::id);
        selection.row =
            chosen.empty() || row == rows_.end() ? 0 : static_cast<int>(row - rows_.begin());
        stale_at_ = now + fresh_for;
    }

    void add(std::string id, Choice choice, std::function<void(int)> turn = {}) {
        choices.push_back(std::move(choice));
        rows_.push_back({std::move(id), std::move(turn)});
    }

    void add_gap() { add("", {}); }

    /// `find` may throw a Fault, which is then shown.
    void add_seat(std::string id, std::string name, std::string value,
                  const std::function<play::Seating()>& find) {
        add(std::move(id), {std::move(name), std::move(value), [find](Context& shared) -> Opened {
                                try {
                                    play::check_ration(shared.keeper);
                                    return match_screen(shared, find());
                                } catch (const Fault& fault) {
                                    shared.remark = shared.look.words.explain(fault);
                                    return nullptr;
                                }
                            }});
    }

    void add_tables() {
        const text::Words& words = context.look.words;
        std::vector<match::Table> tables = listed_tables(context);
        std::ranges::stable_sort(tables, {},
                                 [](const match::Table& table) { return !table.has_room(); });
        const auto add_table = [&](const match::Table& table, const std::string& name,
                                   bool watches) {
            add_seat(table.code + (watches ? "?" : ""), name, text::terms_title(words, table.terms),
                     [this, code = table.code, watches] {
                         return play::Seating{venue_.nearby(), {.code = code, .watches = watches}};
                     });
        };
        const match::Table* const kept = play::table_to_return_to(context.keeper, tables);
        if (kept != nullptr) {
            add_table(*kept, words("together.return"), false);
        }
        add_seat("now",
                 words(terms_.mode == Mode::race ? "together.race_now" : "together.coop_now",
                       rival_title()),
                 text::level_title(words, terms_.level),
                 [this] { return play::against(context.keeper, venue_, terms_, rivals()); });
        for (const match::Table& table : tables) {
            if (&table != kept) {
                add_table(table,
                          table.has_room()
                              ? words("together.join", leader_name(words, table),
                                      table.terms.seats - table.free_seats(), table.terms.seats)
                              : words("together.watch", leader_name(words, table)),
                          !table.has_room());
            }
        }
    }

    void add_ways_to_begin() {
        const text::Words& words = context.look.words;
        if (venue_.has_nearby()) {
            add_seat("open", words("together.open"), words("together.open_for"), [this] {
                context.keeper.attempt([](store::Store& store) { store.prepare(); });
                return play::Seating{venue_.nearby(), {.opens = terms_}};
            });
        }
        if (!context.host.kiosk) {
            add_seat("host", words("together.host"), words("together.host_for"), [this] {
                const std::string address(is_public_ ? match::every_address : match::loopback);
                return play::Seating{venue_.host(address, {}), {.opens = terms_}};
            });
            add("join", {words("together.join_line"), words("together.join_for"), join_screen});
        }
        add("record", {words("together.record"), "", rivals_screen});
    }

    void add_switch(const char* name, std::string value, const std::function<void(int)>& turn) {
        add(name,
            {context.look.words(name), std::move(value),
             [turn](Context&) {
                 turn(1);
                 return nullptr;
             }},
            turn);
    }

    void add_switches() {
        const text::Words& words = context.look.words;
        add_switch("together.game", words("game_mode." + std::string(name_of(terms_.mode))),
                   [this](int) {
                       terms_.mode = terms_.mode == Mode::race ? Mode::coop : Mode::race;
                       terms_.seats = std::min(terms_.seats, match::most_seats(terms_.mode));
                   });
        add_switch("table.level", text::level_title(words, terms_.level), [this](int step) {
            const auto index = std::ranges::find(levels_, terms_.level) - levels_.begin();
            terms_.level = levels_[turned(static_cast<int>(index), step, std::ssize(levels_))];
            read_ghosts();
        });
        add_switch("together.seats", std::to_string(terms_.seats), [this](int step) {
            terms_.seats = match::fewest_seats +
                           turned(terms_.seats - match::fewest_seats, step,
                                  match::most_seats(terms_.mode) - match::fewest_seats + 1);
        });
        add_switch("table.rival", words.list(std::array{rival_title(), rival_pace()}),
                   [this](int step) {
                       rival_ = turned(rival_, step, match::best_bot + std::ssize(ghosts_));
                   });
        if (!context.host.kiosk) {
            add_switch("together.reach",
                       words(is_public_ ? "together.network" : "together.loopback"),
                       [this](int) { is_public_ = !is_public_; });
        }
    }

    void read_ghosts() {
        ghosts_ = context.keeper.attempt(
            [&](store::Store& store) { return store::Matches(store).ghosts(terms_.level); });
        rival_ = rival_ < match::best_bot ? rival_ : 0;
    }

    /// Null while the rival is a bot.
    [[nodiscard]] const Summary* ghost() const {
        return rival_ < match::best_bot ? nullptr : &ghosts_[rival_ - match::best_bot];
    }

    [[nodiscard]] std::string rival_title() const {
        using Kind = match::Player::Kind;
        return text::player_title(context.look.words,
                                  ghost() != nullptr
                                      ? match::Player{ghost()->player, Kind::ghost}
                                      : match::Player{match::bot_rival(rival_ + 1).name, Kind::bot},
                                  14);
    }

    [[nodiscard]] std::string rival_pace() const {
        return ghost() != nullptr ? text::exact_time(ghost()->time)
                                  : context.look.words("bot." + std::to_string(rival_ + 1));
    }

    /// The chosen one, and then the bots that follow it in the other seats.
    [[nodiscard]] std::vector<match::Rival> rivals() const {
        std::vector<match::Rival> all;
        if (auto chosen =
                ghost() != nullptr ? play::ghost_of_game(context.keeper, *ghost()) : std::nullopt) {
            all.push_back(std::move(*chosen));
        }
        for (int bot = all.empty() ? rival_ : 0; std::ssize(all) + 1 < terms_.seats; ++bot) {
            all.push_back(match::bot_rival(bot % match::best_bot + 1));
        }
        return all;
    }

    match::Venue& venue_;
    std::vector<Level> levels_;
    std::vector<Summary> ghosts_;
    match::Terms terms_;
    int rival_ = 0; // The bots come first, and then the ghosts.
    bool is_public_ = false;
    std::vector<Row> rows_;
    Instant stale_at_;
};

} // namespace

std::unique_ptr<Screen> together_screen(Context& context) {
    return std::make_unique<TogetherScreen>(context);
}

std::string together_news(Context& context) {
    const text::Words& words = context.look.words;
    const std::vector<match::Table> tables = listed_tables(context);
    if (play::table_to_return_to(context.keeper, tables) != nullptr) {
        return words("together.seat_is_kept");
    }
    const auto waiting = std::ranges::find(tables, match::Phase::waiting, &match::Table::phase);
    return waiting == tables.end() ? ""
                                   : words("together.is_waiting", leader_name(words, *waiting));
}

} // namespace mines::ui

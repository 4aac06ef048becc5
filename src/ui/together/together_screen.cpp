#include "together_screen.hpp"

#include "join_screen.hpp"
#include "match/address.hpp"
#include "rivals_screen.hpp"
#include "store/matches.hpp"
#include "text/figures.hpp"
#include "text/matches.hpp"
#include "text/titles.hpp"
#include "ui/dialogs/choice_screen.hpp"

namespace mines::ui {

namespace {

int turned(int index, int step, std::ptrdiff_t count) {
    return static_cast<int>((index + step + count) % count);
}

class TogetherScreen final : public ChoiceScreen {
public:
    explicit TogetherScreen(Context& shared)
        : ChoiceScreen(shared), connector_(*shared.host.connector) {
        const auto standard = standard_levels_in(context.settings.shape);
        levels_.assign(standard.begin(), standard.end());
        if (const Level last = context.last_level;
            std::ranges::count(levels_, last) == 0 && last.size.area() <= largest_area) {
            levels_.push_back(last);
        }
        terms_.level = std::ranges::count(levels_, context.last_level) > 0 ? context.last_level
                                                                           : levels_.front();
        terms_.dealing = std::max(context.settings.dealing, Dealing::no_guess);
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
                  const std::function<play::SeatRequest()>& find) {
        add(std::move(id),
            {std::move(name), std::move(value), [find](Context& shared) -> Destination {
                 try {
                     play::check_quota(shared.profile);
                     return ToTable{find()};
                 } catch (const Fault& fault) {
                     shared.remark = shared.look.words.explain(fault);
                     return nullptr;
                 }
             }});
    }

    void add_tables() {
        const text::Words& words = context.look.words;
        std::vector<Table> tables = connector_.nearby_tables();
        std::ranges::stable_sort(tables, {}, [](const Table& table) { return !table.has_room(); });
        const auto add_table = [&](const Table& table, const std::string& name, bool watches) {
            add_seat(table.code + (watches ? "?" : ""), name, text::terms_title(words, table.terms),
                     [this, code = table.code, watches] {
                         return play::SeatRequest{connector_.nearby(),
                                                  {.code = code, .watches = watches}};
                     });
        };
        const Table* const kept = play::table_to_return_to(context.profile, tables);
        if (kept != nullptr) {
            add_table(*kept, words("together.return"), false);
        }
        add_seat("now", words("mode_now." + std::string(name_of(terms_.mode)), rival_title()),
                 text::level_title(words, terms_.level),
                 [this] { return play::against(context.profile, connector_, terms_, rivals()); });
        for (const Table& table : tables) {
            if (&table != kept) {
                add_table(table,
                          table.has_room()
                              ? words("together.join", text::leader_title(words, table),
                                      table.terms.seats - table.free_seats(), table.terms.seats)
                              : words("together.watch", text::leader_title(words, table)),
                          !table.has_room());
            }
        }
    }

    void add_ways_to_begin() {
        const text::Words& words = context.look.words;
        if (connector_.has_nearby()) {
            add_seat("open", words("together.open"), words("together.open_for"), [this] {
                context.profile.prepare();
                return play::SeatRequest{connector_.nearby(), {.opens = terms_}};
            });
        }
        if (!context.host.kiosk) {
            add_seat("host", words("together.host"), words("together.host_for"), [this] {
                const std::string address(is_public_ ? match::every_address : match::loopback);
                return play::SeatRequest{connector_.host(address, {}), {.opens = terms_}};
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
        add_switch(
            "together.game", words("mode_title." + std::string(name_of(terms_.mode))),
            [this](int step) {
                const auto index = std::ranges::find(match_modes, terms_.mode, &ModeRules::mode) -
                                   match_modes.begin();
                terms_.mode =
                    match_modes[turned(static_cast<int>(index), step, std::ssize(match_modes))]
                        .mode;
                terms_.seats = std::min(terms_.seats, rules_of(terms_.mode).most_seats);
            });
        add_switch("table.level", text::level_title(words, terms_.level), [this](int step) {
            const auto index = std::ranges::find(levels_, terms_.level) - levels_.begin();
            terms_.level = levels_[turned(static_cast<int>(index), step, std::ssize(levels_))];
            read_ghosts();
        });
        add_switch("together.grade", text::grade_title(words, terms_.dealing), [this](int step) {
            constexpr int any = static_cast<int>(Dealing::no_guess); // The grades follow it.
            terms_.dealing =
                static_cast<Dealing>(any + turned(static_cast<int>(terms_.dealing) - any, step,
                                                  std::ssize(all_grades) + 1));
        });
        add_switch("together.seats", std::to_string(terms_.seats), [this](int step) {
            terms_.seats =
                fewest_seats + turned(terms_.seats - fewest_seats, step,
                                      rules_of(terms_.mode).most_seats - fewest_seats + 1);
        });
        add_switch(
            "table.rival", words.list(std::array{rival_title(), rival_pace()}),
            [this](int step) { rival_ = turned(rival_, step, best_bot + std::ssize(ghosts_)); });
        if (!context.host.kiosk) {
            add_switch("together.reach",
                       words(is_public_ ? "together.network" : "together.loopback"),
                       [this](int) { is_public_ = !is_public_; });
        }
    }

    void read_ghosts() {
        ghosts_ = context.profile
                      .ask([&](store::Store& store) {
                          return store::Matches(store).ghosts(terms_.level);
                      })
                      .or_empty();
        rival_ = rival_ < best_bot ? rival_ : 0;
    }

    /// Null while the rival is a bot.
    [[nodiscard]] const Summary* ghost() const {
        return rival_ < best_bot ? nullptr : &ghosts_[rival_ - best_bot];
    }

    [[nodiscard]] std::string rival_title() const {
        using Kind = Player::Kind;
        return text::player_title(context.look.words,
                                  ghost() != nullptr
                                      ? Player{ghost()->player, Kind::ghost}
                                      : Player{bot_rival(rival_ + 1).name, Kind::bot},
                                  14);
    }

    [[nodiscard]] std::string rival_pace() const {
        return ghost() != nullptr ? text::exact_time(ghost()->time)
                                  : context.look.words("bot." + std::to_string(rival_ + 1));
    }

    /// The chosen one, and then the bots that follow it in the other seats.
    [[nodiscard]] std::vector<Rival> rivals() const {
        std::vector<Rival> all;
        if (ghost() != nullptr) {
            all.push_back(play::ghost_of_game(context.profile, *ghost()));
        }
        for (int bot = all.empty() ? rival_ : 0; std::ssize(all) + 1 < terms_.seats; ++bot) {
            all.push_back(bot_rival(bot % best_bot + 1));
        }
        return all;
    }

    match::Connector& connector_;
    std::vector<Level> levels_;
    std::vector<Summary> ghosts_;
    Terms terms_;
    int rival_ = 0; // The bots come first, and then the ghosts.
    bool is_public_ = false;
    std::vector<Row> rows_;
    Instant stale_at_;
};

} // namespace

std::unique_ptr<Screen> together_screen(Context& context) {
    return std::make_unique<TogetherScreen>(context);
}

} // namespace mines::ui

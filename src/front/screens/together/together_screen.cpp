#include "game/store/matches.hpp"
#include "game/words/figures.hpp"
#include "game/words/matches.hpp"
#include "game/words/titles.hpp"
#include "terms_screen.hpp"
#include "together/wire/address.hpp"
#include "together_screens.hpp"

namespace mines::screens {

namespace {

/// `find` may throw a Fault, which is then shown.
Choice seat_choice(std::string name, std::string value,
                   const std::function<play::SeatRequest()>& find) {
    return {std::move(name), std::move(value), [find](Context& shared) -> Destination {
                try {
                    play::check_quota(shared.profile);
                    return ToTable{find()};
                } catch (const Fault& fault) {
                    shared.remark = shared.look.words.explain(fault);
                    return nullptr;
                }
            }};
}

class ReachScreen final : public ChoiceScreen {
public:
    ReachScreen(Context& shared, const Terms& terms) : ChoiceScreen(shared) {
        title = context.look.words("together.who");
        for (const auto& [name, how, address] :
             {std::tuple{"together.anyone", "together.anyone_how", together::every_address},
              {"together.only_here", "together.only_here_how", together::loopback}}) {
            choices.push_back(
                seat_choice(context.look.words(name), context.look.words(how),
                            [this, terms, place = std::string(address)] {
                                together::Route route = context.host.connector->host(place, {});
                                is_done = true;
                                return play::SeatRequest{std::move(route), {.opens = terms}};
                            }));
        }
    }
};

class TogetherScreen final : public ChoiceScreen {
public:
    explicit TogetherScreen(Context& shared)
        : ChoiceScreen(shared), connector_(*shared.host.connector),
          levels_(levels_beside(context.last_level, context.settings.shape)) {
        const bool has_last = std::ranges::count(levels_, context.last_level) > 0;
        terms_ = request::terms_for({.level = has_last ? context.last_level : levels_.front()},
                                    context.settings);
        title = context.look.words("menu.together");
    }

    void enter(Instant now) override { fill(now); }

    void tick(Instant now) override {
        if (now >= stale_at_) {
            fill(now);
        }
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant /*now*/) const override {
        return stale_at_;
    }

private:
    void fill(Instant now) {
        constexpr Millis fresh_for{500};
        const std::string chosen = ids_.empty() ? "" : ids_[selection.row];
        read_ghosts();
        choices.clear();
        ids_.clear();
        add_tables();
        add_gap();
        add_ways_to_begin();
        add_gap();
        add_switches();
        const auto row = std::ranges::find(ids_, chosen);
        selection.row =
            chosen.empty() || row == ids_.end() ? 0 : static_cast<int>(row - ids_.begin());
        stale_at_ = now + fresh_for;
    }

    void add(std::string id, Choice choice) {
        choices.push_back(std::move(choice));
        ids_.push_back(std::move(id));
    }

    void add_gap() { add("", {}); }

    void add_seat(std::string id, std::string name, std::string value,
                  const std::function<play::SeatRequest()>& find) {
        add(std::move(id), seat_choice(std::move(name), std::move(value), find));
    }

    void add_tables() {
        const words::Words& words = context.look.words;
        std::vector<Table> tables = connector_.nearby_tables();
        const auto add_table = [&](const Table& table, const std::string& name, bool watches) {
            add_seat(table.code + (watches ? "?" : ""), name,
                     words::terms_title(words, table.terms), [this, code = table.code, watches] {
                         return play::SeatRequest{connector_.nearby(),
                                                  {.code = code, .watches = watches}};
                     });
        };
        const Table* const kept = play::table_to_return_to(context.profile, tables);
        if (kept != nullptr) {
            add_table(*kept, words("together.return"), false);
        }
        // A friend who is waiting comes before any bot.
        for (const Table& table : tables) {
            if (&table != kept && table.has_room()) {
                add_table(table,
                          words("together.join", words::leader_title(words, table),
                                table.terms.seats - table.free_seats(), table.terms.seats),
                          false);
            }
        }
        add_seat("now", words("mode_now." + std::string(name_of(terms_.mode)), rival_title()),
                 words::level_title(words, terms_.level),
                 [this] { return play::against(context.profile, connector_, terms_, rivals()); });
        for (const Table& table : tables) {
            if (&table != kept && !table.has_room()) {
                add_table(table, words("together.watch", words::leader_title(words, table)), true);
            }
        }
    }

    void add_ways_to_begin() {
        const words::Words& words = context.look.words;
        if (connector_.has_nearby()) {
            add_seat("open", words("together.open"), words("together.open_for"), [this] {
                context.profile.prepare();
                return play::SeatRequest{connector_.nearby(), {.opens = terms_}};
            });
            choices.back().about = words("together.about_table");
        }
        if (context.host.guest == nullptr) {
            add("host",
                {words("together.host"), words("together.host_for"), [this](Context& shared) {
                     return std::make_unique<ReachScreen>(shared, terms_);
                 }});
            choices.back().about = words("together.about_table");
            add("join", {words("together.join_line"), words("together.join_for"), join_screen});
        }
        add("record", {words("together.record"), "", rivals_screen});
    }

    void add_switch(const char* name, std::string value, const std::function<void(int)>& turn) {
        add(name, switch_of(context.look.words(name), std::move(value), turn));
    }

    void add_switches() {
        const words::Words& words = context.look.words;
        for (const Choice& choice : terms_switches(words, terms_, levels_)) {
            add(choice.name, choice);
        }
        add_switch("together.seats", std::to_string(terms_.seats), [this](int step) {
            terms_.seats =
                fewest_seats + turned(terms_.seats - fewest_seats, step,
                                      rules_of(terms_.mode).most_seats - fewest_seats + 1);
        });
        add_switch(
            "table.rival", words.list(std::array{rival_title(), rival_pace()}),
            [this](int step) { rival_ = turned(rival_, step, best_bot + std::ssize(ghosts_)); });
        choices.back().about = words("together.about_rival");
    }

    void read_ghosts() {
        if (std::exchange(ghosts_level_, terms_.level) == terms_.level) {
            return;
        }
        ghosts_ =
            context.profile
                .ask([&](store::Store& store) {
                    return store::Matches(store).ghosts(terms_.level, context.settings.dealing);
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
        return words::player_title(context.look.words,
                                   ghost() != nullptr
                                       ? Player{ghost()->player, Kind::ghost}
                                       : Player{bot_rival(rival_ + 1).name, Kind::bot},
                                   14);
    }

    [[nodiscard]] std::string rival_pace() const {
        return ghost() != nullptr ? words::exact_time(context.look.words, ghost()->time)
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

    together::Connector& connector_;
    std::vector<Level> levels_;
    std::vector<Summary> ghosts_;
    Terms terms_;
    int rival_ = 0; // The bots come first, and then the ghosts.
    std::optional<Level> ghosts_level_;
    std::vector<std::string> ids_; // By which the selection follows a choice as tables come and go.
    Instant stale_at_;
};

} // namespace

std::unique_ptr<Screen> together_screen(Context& context) {
    return std::make_unique<TogetherScreen>(context);
}

} // namespace mines::screens

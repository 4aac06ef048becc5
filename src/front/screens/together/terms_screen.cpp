#include "terms_screen.hpp"

#include "game/words/titles.hpp"

namespace mines::screens {
namespace {

class TermsScreen final : public ChoiceScreen {
public:
    TermsScreen(Context& shared, const Table& table, std::function<void(const Terms&)> chosen)
        : ChoiceScreen(shared), table_(table), terms_(table.next_terms.value_or(table.terms)),
          chosen_(std::move(chosen)) {
        title = context.look.words("together.next_terms");
    }

    void enter(Instant /*now*/) override {
        const words::Words& words = context.look.words;
        choices = terms_switches(words, terms_,
                                 levels_beside(table_.terms.level, table_.terms.level.size.shape));
        choices.resize(table_.is_practice ? 1 : choices.size()); // The host chose its board.
        choices.emplace_back();
        choices.push_back({words("together.play_this"), "", [this](Context&) {
                               confirm();
                               return nullptr;
                           }});
    }

private:
    void confirm() {
        const ModeRules& mode = rules_of(terms_.mode);
        is_done = table_.terms.seats - table_.free_seats() <= mode.most_seats;
        if (is_done) {
            chosen_(terms_);
        } else {
            context.remark = context.look.words("mode_seats." + std::string(mode.name),
                                                fewest_seats, mode.most_seats);
        }
    }

    Table table_;
    Terms terms_;
    std::function<void(const Terms&)> chosen_;
};

} // namespace

std::vector<Level> levels_beside(Level level, Shape shape) {
    const auto standard = standard_levels_in(shape);
    std::vector<Level> levels(standard.begin(), standard.end());
    if (std::ranges::count(levels, level) == 0 && level.size.area() <= largest_area) {
        levels.push_back(level);
    }
    return levels;
}

std::vector<Choice> terms_switches(const words::Words& words, Terms& terms,
                                   const std::vector<Level>& levels) {
    const auto turn_game = [&terms](int step) {
        const auto index =
            std::ranges::find(match_modes, terms.mode, &ModeRules::mode) - match_modes.begin();
        terms.mode = match_modes[turned(index, step, std::ssize(match_modes))].mode;
        terms.seats = std::min(terms.seats, rules_of(terms.mode).most_seats);
    };
    const auto turn_level = [&terms, levels](int step) {
        const auto index = std::ranges::find(levels, terms.level) - levels.begin();
        terms.level = levels[turned(index, step, std::ssize(levels))];
    };
    const auto turn_grade = [&terms](int step) {
        constexpr int any = static_cast<int>(Dealing::no_guess); // The grades follow it.
        terms.dealing = static_cast<Dealing>(
            any + turned(static_cast<int>(terms.dealing) - any, step, std::ssize(all_grades) + 1));
    };
    return {
        switch_of(words("together.game"), words("mode_title." + std::string(name_of(terms.mode))),
                  turn_game),
        switch_of(words("table.level"), words::level_title(words, terms.level), turn_level),
        switch_of(words("together.grade"), words::grade_title(words, terms.dealing), turn_grade)};
}

std::unique_ptr<Screen> terms_screen(Context& context, const Table& table,
                                     std::function<void(const Terms&)> chosen) {
    return std::make_unique<TermsScreen>(context, table, std::move(chosen));
}

} // namespace mines::screens

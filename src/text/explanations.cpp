#include "explanations.hpp"

#include "figures.hpp"

namespace mines::text {
namespace {

using solver::Hint;
using solver::Judgement;

class HintWriter {
public:
    HintWriter(const Words& words, const Hint& hint, const PlayerView& view, Pointing pointing,
               const char* cell_name = "hint.cell")
        : words_(words), hint_(hint), view_(view), by_number_(pointing == Pointing::by_number),
          cell_name_(cell_name) {}

    [[nodiscard]] std::string text() const {
        const std::string flag = hint_.wrong_flag ? words_("hint.wrong_flag", cell()) : "";
        return words_.sentences(
            std::array{flag, support(), hint_.is_mine ? reason_for_mine() : reason()});
    }

    [[nodiscard]] std::string clues_alone() const {
        if (hint_.clues.empty()) {
            return words_("hint.look_at_count");
        }
        return by_number_ ? words_("hint.look_at", places(clues_of(hint_))) : words_("hint.look");
    }

private:
    [[nodiscard]] std::string cell() const {
        return by_number_ ? words_("hint.cell_at", cell_text(words_, hint_.cell))
                          : words_(cell_name_);
    }

    [[nodiscard]] std::string places(const std::vector<Position>& cells) const {
        std::vector<std::string> names(cells.size());
        std::ranges::transform(cells, names.begin(), [&](Position at) { return place(at); });
        return joined(names, " ");
    }

    [[nodiscard]] std::string place(Position at) const {
        return words_("hint.place", at.row + 1, at.column + 1);
    }

    /// "the 2", or "the left 2" where another 2 is highlighted.
    [[nodiscard]] std::string clue(Position at) const {
        const int number = view_.number_at(at);
        if (by_number_) {
            return words_("hint.clue_at", number, place(at));
        }
        std::vector<Position> twins = hint_.clues;
        if (hint_.supports.size() == 1) {
            twins.push_back(hint_.supports.front());
        }
        std::erase_if(
            twins, [&](Position other) { return other == at || view_.number_at(other) != number; });
        const auto all = [&](auto test) { return std::ranges::all_of(twins, test); };
        const std::array<std::pair<bool, const char*>, 5> names{{
            {twins.empty(), "hint.clue"},
            {all([&](Position other) { return at.column < other.column; }), "hint.clue_left"},
            {all([&](Position other) { return at.column > other.column; }), "hint.clue_right"},
            {all([&](Position other) { return at.row < other.row; }), "hint.clue_upper"},
            {all([&](Position other) { return at.row > other.row; }), "hint.clue_lower"},
        }};
        const auto* const name =
            std::ranges::find_if(names, [](const auto& one) { return one.first; });
        return words_(name == names.end() ? "hint.clue_middle" : name->second, number);
    }

    [[nodiscard]] std::string support() const {
        if (!hint_.safe.empty()) {
            return by_number_
                       ? words_(hint_.mines.empty() ? "hint.settle_at" : "hint.settle_both_at",
                                places(hint_.supports), places(hint_.safe), places(hint_.mines))
                       : words_("hint.settle");
        }
        if (hint_.supports.size() == 1 && !hint_.mines.empty()) {
            const int number = view_.number_at(hint_.supports.front());
            return words_(number == 1 ? "hint.support_one" : "hint.support",
                          clue(hint_.supports.front()), number);
        }
        if (hint_.mines.empty()) {
            return "";
        }
        return by_number_ ? words_("hint.supports_at", places(hint_.supports), places(hint_.mines))
                          : words_("hint.supports");
    }

    [[nodiscard]] std::string reason() const {
        const auto mines = [&](int count) { return words_.count("hint.mines", count); };
        switch (hint_.kind) {
        case Hint::Kind::finished_clue:
            return words_("hint.finished", clue(hint_.clues[0]),
                          mines(view_.number_at(hint_.clues[0])), cell());
        case Hint::Kind::pair:
            return words_(hint_.own_mines == 0 ? "hint.subset" : "hint.overlap",
                          clue(hint_.clues[0]), clue(hint_.clues[1]),
                          mines(hint_.shared_mines + hint_.own_mines), cell(),
                          mines(hint_.own_mines));
        case Hint::Kind::several_clues:
            return by_number_ ? words_("hint.several_at", cell(), places(hint_.clues))
                              : words_("hint.several", cell(), hint_.clues.size());
        case Hint::Kind::mine_count:
            return words_("hint.count", cell(), mines(view_.level().mines));
        case Hint::Kind::guess: break;
        }
        return words_(hint_.exact ? "hint.guess" : "hint.rough_guess", cell(),
                      risk_text(words_, hint_.risk, hint_.exact));
    }

    [[nodiscard]] std::string reason_for_mine() const {
        const auto mines = [&](int count) { return words_.count("hint.mines", count); };
        switch (hint_.kind) {
        case Hint::Kind::finished_clue: {
            const int number = view_.number_at(hint_.clues[0]);
            const char* const plain = number == 1 ? "hint.only_cell" : "hint.only_cells";
            return words_(hint_.safe.empty() ? plain : "hint.only_room", clue(hint_.clues[0]),
                          number, cell());
        }
        case Hint::Kind::pair:
            return words_("hint.overflow", clue(hint_.clues[0]), clue(hint_.clues[1]),
                          mines(hint_.shared_mines + hint_.own_mines), cell(), hint_.shared_mines);
        case Hint::Kind::several_clues:
            return by_number_ ? words_("hint.several_mine_at", cell(), places(hint_.clues))
                              : words_("hint.several_mine", cell(), hint_.clues.size());
        default: return words_("hint.count_mine", cell(), mines(view_.level().mines));
        }
    }

    const Words& words_;
    const Hint& hint_;
    const PlayerView& view_;
    bool by_number_;
    const char* cell_name_;
};

} // namespace

std::string hint_text(const Words& words, const Hint& hint, const PlayerView& view,
                      Pointing pointing) {
    return HintWriter(words, hint, view, pointing).text();
}

std::string pattern_title(const Words& words, solver::Pattern pattern) {
    return words("pattern." + std::string(name_of(pattern)));
}

std::string pattern_text(const Words& words, const Hint& hint) {
    return hint.kind == Hint::Kind::guess
               ? ""
               : words("hint.pattern", pattern_title(words, hint.pattern));
}

std::string named_hint_text(const Words& words, const Hint& hint, const PlayerView& view,
                            Pointing pointing) {
    return words.sentences(
        std::array{hint_text(words, hint, view, pointing), pattern_text(words, hint)});
}

Stage stage_after(std::optional<Stage> last, const Hint& hint) {
    if (hint.kind == Hint::Kind::guess || last >= Stage::clues) {
        return Stage::whole;
    }
    return last ? Stage::clues : Stage::exists;
}

std::string staged_hint_text(const Words& words, const Hint& hint, const PlayerView& view,
                             Pointing pointing, Stage stage) {
    switch (stage) {
    case Stage::exists: return words("hint.exists");
    case Stage::clues:
        return words.sentences(std::array{HintWriter(words, hint, view, pointing).clues_alone(),
                                          pattern_text(words, hint), words("hint.ask_again")});
    case Stage::whole: break;
    }
    return named_hint_text(words, hint, view, pointing);
}

std::array<std::string, 2> verdict_text(const Words& words, const Judgement& judgement,
                                        const std::optional<Hint>& reason, const PlayerView& view,
                                        Pointing pointing) {
    if (!reason) {
        return {judgement_text(words, judgement, pointing), ""};
    }
    if (reason->is_mine) {
        return {named_hint_text(words, *reason, view, pointing), ""};
    }
    if (judgement.kind == Judgement::Kind::blunder && pointing == Pointing::by_highlight) {
        // One short paragraph, so that the reason is kept under a tall board.
        return {words.sentences(std::array{
                    words(judgement.is_error() ? "verdict.needless" : "verdict.for_opening",
                          risk_text(words, judgement.risk, judgement.exact)),
                    HintWriter(words, *reason, view, pointing, "verdict.marked").text(),
                    pattern_text(words, *reason)}),
                ""};
    }
    return {words.sentences(std::array{judgement_text(words, judgement, pointing),
                                       pattern_text(words, *reason)}),
            hint_text(words, *reason, view, pointing)};
}

std::string judgement_text(const Words& words, const Judgement& judgement, Pointing pointing) {
    const std::string risk = risk_text(words, judgement.risk, judgement.exact);
    const std::string better = pointing == Pointing::by_number && judgement.better
                                   ? cell_text(words, *judgement.better)
                                   : words("verdict.marked");
    if (!judgement.exact && judgement.is_gamble() && judgement.kind != Judgement::Kind::blunder) {
        return words("verdict.too_hard", risk);
    }
    switch (judgement.kind) {
    case Judgement::Kind::none: return "";
    case Judgement::Kind::first:
        return words(judgement.fatal ? "verdict.first_fatal" : "verdict.first");
    case Judgement::Kind::safe: return words("verdict.safe");
    case Judgement::Kind::best_guess:
        return words(judgement.fatal ? "verdict.bad_luck" : "verdict.best_guess", risk);
    case Judgement::Kind::risky_guess:
        return words("verdict.risky_guess", better, risk_text(words, judgement.better_risk, true),
                     risk);
    case Judgement::Kind::blunder: break;
    }
    if (judgement.mistake == Judgement::Mistake::misread) {
        return words("verdict.misread");
    }
    return words(judgement.is_error() ? "verdict.blunder" : "verdict.opening_gamble", better, risk);
}

std::vector<std::string> review_figures(const Words& words, std::span<const Judgement> judgements) {
    const auto count = [&](Judgement::Kind kind) {
        return std::ranges::count(judgements, kind, &Judgement::kind);
    };
    std::vector figures{words.count("verdict.safe_moves", count(Judgement::Kind::safe)),
                        words.count("verdict.guesses", count(Judgement::Kind::best_guess) +
                                                           count(Judgement::Kind::risky_guess))};
    const auto first_mistake = figures.size();
    for (const auto& [mistake, sentence] :
         {std::pair{Judgement::Mistake::misread, "verdict.misreads"},
          {Judgement::Mistake::needless_guess, "verdict.needless_guesses"},
          {Judgement::Mistake::opening_gamble, "verdict.opening_gambles"}}) {
        if (const auto times = std::ranges::count(judgements, mistake, &Judgement::mistake);
            times > 0) {
            figures.push_back(words.count(sentence, times));
        }
    }
    if (figures.size() == first_mistake) {
        figures.push_back(words("verdict.no_mistakes"));
    }
    if (const auto estimates = std::ranges::count(judgements, false, &Judgement::exact);
        estimates > 0) {
        figures.push_back(words("replay.estimated", estimates));
    }
    return figures;
}

std::string risk_text(const Words& words, double risk, bool exact) {
    if (risk == 0 || risk == 1) {
        return percent(risk);
    }
    if (risk < 0.001 || risk > 0.999) {
        return risk < 0.5 ? "<0.1%" : ">99.9%";
    }
    return exact ? percent(risk, 1) : words("odds.about", percent(std::clamp(risk, 0.01, 0.99)));
}

} // namespace mines::text

#include "explanations.hpp"

#include "figures.hpp"

namespace mines::words {
namespace {

using solver::Hint;
using solver::Judgement;

std::string hinted_cell(const Words& words, const Hint& hint, Pointing pointing) {
    return pointing == Pointing::by_number ? words("hint.cell_at", cell_text(words, hint.cell))
                                           : words("hint.cell");
}

/// It is left out where the hint itself shows which flag is wrong.
std::string overflagged_text(const Words& words, const Hint& hint, Pointing pointing) {
    if (!hint.overflagged || hint.wrong_flag) {
        return "";
    }
    const auto [at, number, flags] = *hint.overflagged;
    return pointing == Pointing::by_number
               ? words("hint.overflagged_at", number, flags, cell_text(words, at))
               : words("hint.overflagged", number, flags);
}

} // namespace

std::string hint_lead(const Words& words, const Hint& hint, Pointing pointing) {
    const std::string cell = hinted_cell(words, hint, pointing);
    std::string lead = hint.wrong_flag ? words("hint.wrong_flag", cell) : "";
    if (hint.kind == Hint::Kind::guess) {
        lead = words(hint.exact ? "hint.guess" : "hint.rough_guess", cell,
                     risk_text(words, hint.risk, hint.exact));
    }
    return words.sentences(std::array{overflagged_text(words, hint, pointing), lead});
}

std::string hint_text(const Words& words, const Hint& hint, bool names_pattern) {
    std::vector<std::string> parts = step_texts(words, hint.steps, Pointing::by_number);
    if (!parts.empty()) {
        parts.push_back(words(hint.is_mine ? "hint.so_mine" : "hint.so_safe",
                              hinted_cell(words, hint, Pointing::by_number)));
    }
    parts.insert(parts.begin(), hint_lead(words, hint, Pointing::by_number));
    parts.push_back(names_pattern ? pattern_text(words, hint) : "");
    return words.sentences(parts);
}

std::string pattern_title(const Words& words, solver::Pattern pattern) {
    return words("pattern." + std::string(name_of(pattern)));
}

std::string pattern_text(const Words& words, const Hint& hint) {
    return hint.kind == Hint::Kind::guess
               ? ""
               : words("hint.pattern", pattern_title(words, hint.pattern));
}

std::string nudge_text(const Words& words, const Hint& hint, Pointing pointing, bool shows_clues) {
    if (!shows_clues) {
        return words.sentences(
            std::array{overflagged_text(words, hint, pointing), words("hint.exists")});
    }
    const std::string look = pointing == Pointing::by_number
                                 ? words("hint.look_at", places_text(words, clues_of(hint)))
                                 : words("hint.look");
    return words.sentences(std::array{hint.clues.empty() ? words("hint.look_at_count") : look,
                                      pattern_text(words, hint), words("hint.ask_again")});
}

std::string verdict_text(const Words& words, const Judgement& judgement,
                         const std::optional<Hint>& reason) {
    return words.sentences(std::array{judgement_text(words, judgement, Pointing::by_number),
                                      reason ? hint_text(words, *reason) : ""});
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
        return words(judgement.is_chord ? "verdict.wrong_flag" : "verdict.misread");
    }
    if (judgement.fate == Fate::punished) {
        return words("verdict.punished", better);
    }
    return words(judgement.is_error() ? "verdict.blunder" : "verdict.opening_gamble", better, risk);
}

std::vector<std::string> review_figures(const Words& words, std::span<const Judgement> judgements) {
    const auto count = [&](Judgement::Kind kind) {
        return std::ranges::count(judgements, kind, &Judgement::kind);
    };
    const auto poor = std::ranges::count_if(judgements, [](const Judgement& one) {
        return one.kind == Judgement::Kind::risky_guess && one.exact;
    });
    const auto guesses = count(Judgement::Kind::best_guess) + count(Judgement::Kind::risky_guess);
    std::vector figures{words.count("verdict.safe_moves", count(Judgement::Kind::safe)),
                        words.count("verdict.guesses", guesses - poor)};
    const auto first_mistake = figures.size();
    if (poor > 0) {
        figures.push_back(words.count("verdict.poor_guesses", poor));
    }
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
        return percent(words, risk);
    }
    if (risk < 0.001 || risk > 0.999) {
        return words(risk < 0.5 ? "odds.nearly_none" : "odds.nearly_sure");
    }
    return exact ? percent(words, risk, 1)
                 : words("odds.about", percent(words, std::clamp(risk, 0.01, 0.99)));
}

} // namespace mines::words

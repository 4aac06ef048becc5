#include "proofs.hpp"

#include "library/unicode/typed.hpp"

#include <map>
#include <set>

namespace mines::words {
namespace {

using solver::ProofStep;
using solver::Share;

/// "the 2", or "the left 2" where the proof uses other 2s. `twins` are all of them.
std::string_view clue_sentence(Position at, std::span<const Position> twins) {
    std::vector<Position> ways; // From this cell to each of the others.
    for (const Position twin : twins) {
        if (twin != at) {
            ways.push_back({twin.row - at.row, twin.column - at.column});
        }
    }
    const auto all = [&](int Position::*axis, int sign) {
        return std::ranges::all_of(ways, [&](Position way) { return sign * (way.*axis) > 0; });
    };
    const std::array<std::pair<bool, const char*>, 6> names{{
        {ways.empty(), "proof.clue"},
        {all(&Position::column, 1), "proof.clue_left"},
        {all(&Position::column, -1), "proof.clue_right"},
        {all(&Position::row, 1), "proof.clue_upper"},
        {all(&Position::row, -1), "proof.clue_lower"},
        {true, "proof.clue_middle"},
    }};
    return std::ranges::find_if(names, [](const auto& name) { return name.first; })->second;
}

/// A name that no other number of the proof has. Where left, right and so on cannot tell equal
/// numbers apart, they are counted in the order in which the proof comes to them.
std::string clue_name(const Words& words, const ProofStep& step, std::span<const ProofStep> steps) {
    std::vector<Position> twins;
    for (const ProofStep& other : steps) {
        if (other.clue && other.number == step.number &&
            std::ranges::count(twins, *other.clue) == 0) {
            twins.push_back(*other.clue);
        }
    }
    if (step.number == 0 && twins.size() == 1) {
        return words("proof.blank");
    }
    std::set<std::string_view> names;
    for (const Position twin : twins) {
        names.insert(clue_sentence(twin, twins));
    }
    if (names.size() == twins.size()) {
        return words(clue_sentence(*step.clue, twins), step.number);
    }
    const auto place =
        static_cast<std::size_t>(std::ranges::find(twins, *step.clue) - twins.begin());
    const std::string ordinals = words("proof.ordinals");
    const std::vector<std::string_view> said = unicode::split(ordinals, "|");
    return place < said.size() ? words("proof.clue_nth", step.number, said[place])
                               : words("proof.clue_numbered", step.number, place + 1);
}

class StepWriter {
public:
    StepWriter(const Words& words, std::span<const ProofStep> steps, Pointing pointing)
        : words_(words), steps_(steps), by_number_(pointing == Pointing::by_number) {}

    [[nodiscard]] std::string text(const ProofStep& step) const {
        const Share& found = step.found;
        const bool is_mine = found.mines > 0;
        const std::string outcome =
            words_(is_mine ? "proof.is_mine" : "proof.is_safe", cells(found));
        switch (step.kind) {
        case ProofStep::Kind::supposes: return words_("proof.suppose", outcome);
        case ProofStep::Kind::too_many:
            return words_("proof.too_many", clue(step), given(step), outcome);
        case ProofStep::Kind::too_few:
            return words_("proof.too_few", clue(step), given(step), outcome);
        case ProofStep::Kind::all_cases: return words_("proof.all_cases", outcome);
        default: break;
        }
        const std::string said =
            step.kind == ProofStep::Kind::shares ? shares(step) : settles(step);
        return step.is_supposed ? words_("proof.then", said) : said;
    }

private:
    [[nodiscard]] std::string shares(const ProofStep& step) const {
        if (step.given.size() == 1 && step.given[0].bound == Share::Bound::room) {
            return words_("proof.spills", clue(step), mines(step.number), cells(step.given[0]),
                          step.given[0].mines, step.found.mines, cells(step.found));
        }
        if (!step.given.empty()) {
            return words_("proof.leaves", clue(step), given(step), share(step.found));
        }
        if (step.found.bound != Share::Bound::exactly) {
            return words_("proof.allows", clue(step), share(step.found));
        }
        return words_(step.number == 1 ? "proof.has_one" : "proof.has", clue(step), step.number,
                      cells(step.found));
    }

    [[nodiscard]] std::string settles(const ProofStep& step) const {
        std::string sentence = step.found.mines > 0 ? "proof.needs" : "proof.finished";
        sentence += step.given.empty() ? "_alone" : "";
        sentence += step.found.cells.size() == 1 ? "_one" : "";
        return words_(sentence, clue(step), given(step), step.found.mines, cells(step.found));
    }

    [[nodiscard]] std::string clue(const ProofStep& step) const {
        if (!step.clue) {
            return words_("proof.board", mines(step.number));
        }
        return by_number_
                   ? words_("proof.clue_at", step.number, places_text(words_, {&*step.clue, 1}))
                   : clue_name(words_, step, steps_);
    }

    [[nodiscard]] std::string given(const ProofStep& step) const {
        std::vector<std::string> parts;
        for (const Share& one : step.given) {
            // On the board they may be flags, and the count of mines has too many to list.
            const bool is_known = !one.letter && one.mines > 0 && (!by_number_ || !step.clue);
            parts.push_back(is_known ? words_.count("proof.known", one.mines) : share(one));
        }
        return parts.size() < 2
                   ? words_.list(parts)
                   : words_("proof.and", words_.list(std::span(parts).first(parts.size() - 1)),
                            parts.back());
    }

    [[nodiscard]] std::string share(const Share& share) const {
        constexpr std::array sentences{"proof.exactly", "proof.at_least", "proof.at_most",
                                       "proof.room"};
        return words_(share.mines == 0 ? "proof.none"
                                       : sentences.at(static_cast<std::size_t>(share.bound)),
                      mines(share.mines), cells(share));
    }

    [[nodiscard]] std::string cells(const Share& share) const {
        constexpr std::size_t most_listed = 12;
        if (!by_number_) {
            return {'[', mark_of(share), ']'};
        }
        return share.cells.size() > most_listed
                   ? words_("proof.many_cells", places_text(words_, {share.cells.data(), 1}),
                            share.cells.size() - 1)
                   : places_text(words_, share.cells);
    }

    [[nodiscard]] std::string mines(int count) const { return words_.count("proof.mines", count); }

    const Words& words_;
    std::span<const ProofStep> steps_;
    bool by_number_;
};

} // namespace

char mark_of(const Share& share) {
    constexpr std::string_view letters = "ABCDEGHJKLMNPRSTUVWYZ"; // The rest look like other marks.
    if (share.letter) {
        return letters[*share.letter % letters.size()];
    }
    return share.mines > 0 ? mine_mark : safe_mark;
}

std::vector<std::string> step_texts(const Words& words, std::span<const ProofStep> steps,
                                    Pointing pointing, std::span<const ProofStep> whole) {
    const StepWriter writer(words, whole.empty() ? steps : whole, pointing);
    std::vector<std::string> texts(steps.size());
    std::ranges::transform(steps, texts.begin(), [&](const ProofStep& step) {
        return words.sentences(std::array{writer.text(step)});
    });
    return texts;
}

bool can_show_together(std::span<const ProofStep> steps) {
    std::map<Position, char> marks;
    const auto is_clear = [&](const Share& share) {
        return std::ranges::all_of(share.cells, [&, mark = mark_of(share)](Position at) {
            return marks.try_emplace(at, mark).first->second == mark;
        });
    };
    return std::ranges::all_of(steps, [&](const ProofStep& step) {
        return is_clear(step.found) && std::ranges::all_of(step.given, is_clear);
    });
}

std::string places_text(const Words& words, std::span<const Position> cells) {
    std::vector<std::string> places(cells.size());
    std::ranges::transform(cells, places.begin(), [&](Position at) {
        return words("proof.place", at.row + 1, at.column + 1);
    });
    return words.is_spoken() ? words.list(places) : joined(places, " ");
}

} // namespace mines::words

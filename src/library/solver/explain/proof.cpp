// Why one chosen cell is safe or a mine, and so why a move was right or wrong.

#include "deductions.hpp"
#include "mines/core/playback.hpp"
#include "mines/solver/odds.hpp"
#include "mines/solver/review.hpp"

namespace mines::solver {
namespace {

constexpr int cost_of_a_round = 150; // A round costs this many steps a clue.

std::optional<Hint> near_proof(Deductions& deductions, Position at, const IsFlagged& is_flagged,
                               Budget& budget) {
    const Field& field = deductions.field();
    const Cell cell = field.cell_of(at);
    while (field.is_unknown(cell) && budget.spend(cost_of_a_round * std::ssize(field.clues())) &&
           deductions.settle_simplest()) {
    }
    return field.is_unknown(cell) ? std::nullopt
                                  : std::optional(deductions.explain(cell, is_flagged));
}

/// Reasons on a piece of the board, so that the cost does not follow the board's size.
std::optional<Hint> proof_in_window(const PlayerView& view, Position at, int reach,
                                    const IsFlagged& is_flagged, Budget& budget) {
    const Size board = view.size();
    // It starts on an even row, which keeps hexagons in step.
    const Position corner{(at.row - reach) & ~1, at.column - reach};
    const Size size{2 * reach + 1, 2 * reach + 2,
                    board.shape == Shape::hex ? Shape::hex : Shape::square};
    const auto on_board = [&](Position local) {
        return board.wrapped({corner.row + local.row, corner.column + local.column});
    };

    PlayerView piece({size, size.area()});
    std::vector<Position> unusable; // Off the board, or with neighbours outside the piece.
    size.for_each([&](Position local) {
        const bool is_outside = !board.contains(on_board(local));
        if (is_outside || view.is_open(on_board(local))) {
            const bool is_on_rim = local.row == 0 || local.column == 0 ||
                                   local.row + 1 == size.height || local.column + 1 == size.width;
            piece.open(local, is_outside ? 0 : view.number_at(on_board(local)));
            unusable.insert(unusable.end(), is_outside || is_on_rim ? 1 : 0, local);
        } else if (view.is_hit(on_board(local))) {
            piece.note_hit(local);
        }
    });
    Field field(piece);
    std::ranges::for_each(unusable,
                          [&](Position local) { field.forget_number(field.cell_of(local)); });

    Deductions deductions(std::move(field));
    std::optional<Hint> hint = near_proof(
        deductions, {at.row - corner.row, reach},
        [&](Position local) { return is_flagged(on_board(local)); }, budget);
    if (hint) {
        hint->cell = at;
        for (std::vector<Position>* cells :
             {&hint->clues, &hint->mines, &hint->safe, &hint->supports}) {
            std::ranges::transform(*cells, cells->begin(), on_board);
        }
    }
    return hint;
}

std::optional<Hint> proof_within(const PlayerView& view, Position at, const IsFlagged& is_flagged,
                                 Budget& budget) {
    constexpr int largest_whole_board = 1600;
    const Size size = view.size();
    for (const int reach : {3, 10}) {
        // On a narrow wrapped board, the piece would hold some cells twice.
        const bool fits =
            size.shape != Shape::wrap || std::min(size.width, size.height) >= 2 * reach + 2;
        if (size.area() > largest_whole_board && fits) {
            if (std::optional<Hint> hint = proof_in_window(view, at, reach, is_flagged, budget)) {
                return hint;
            }
        }
    }
    if (!budget.spend(60 * size.area())) {
        return std::nullopt;
    }
    Deductions deductions{Field(view)};
    if (std::optional<Hint> hint = near_proof(deductions, at, is_flagged, budget)) {
        return hint;
    }
    const Analysis analysis(view, budget);
    const double risk = analysis.odds().risk[at];
    budget.spend(budget.left() - analysis.steps_left());
    if ((risk != 0 && risk != 1) || budget.is_spent()) {
        return std::nullopt;
    }
    return deductions.explain_counted(deductions.field().cell_of(at), risk == 1, is_flagged,
                                      budget);
}

/// The hardest of the proofs, with the clues of the others as its supports.
std::optional<Hint> proof_of_all(const PlayerView& view, const Neighbours& cells,
                                 const IsFlagged& is_flagged, Budget& budget) {
    std::vector<Hint> proofs;
    for (const Position at : cells) {
        std::optional<Hint> proof = proof_within(view, at, is_flagged, budget);
        if (!proof) {
            return std::nullopt;
        }
        proofs.push_back(std::move(*proof));
    }
    Hint hardest =
        std::ranges::max(proofs, {}, [](const Hint& proof) { return tier_of(proof.pattern); });
    for (const Hint& proof : proofs) {
        for (const Position clue : clues_of(proof)) {
            if (std::ranges::count(clues_of(hardest), clue) == 0) {
                hardest.supports.push_back(clue);
            }
        }
    }
    return hardest;
}

} // namespace

std::vector<Position> clues_of(const Hint& hint) {
    std::vector<Position> clues = hint.clues;
    std::ranges::copy_if(hint.supports, std::back_inserter(clues),
                         [&](Position at) { return std::ranges::count(hint.clues, at) == 0; });
    return clues;
}

std::optional<Hint> proof_of(const PlayerView& view, Position at, const IsFlagged& is_flagged,
                             Budget budget) {
    if (view.is_hit(at)) { // It needs no proof.
        return std::nullopt;
    }
    const Budget for_steps = budget;
    const std::optional<Hint> proof = proof_within(view, at, is_flagged, budget);
    return proof ? std::optional(with_steps(*proof, view, for_steps)) : std::nullopt;
}

std::optional<Pattern> pattern_behind(const Game& before, Move move, Budget& budget) {
    const bool flags = move.verb == Verb::flag;
    const Neighbours cells = before.targets_of(flags ? Move{Verb::reveal, move.at} : move);
    const std::optional<Hint> proof =
        cells.empty() || (flags && before.view().is_open(move.at))
            ? std::nullopt
            : proof_of_all(
                  before.view(), cells, [](Position) { return false; }, budget);
    return proof && proof->is_mine == flags ? std::optional(proof->pattern) : std::nullopt;
}

std::optional<Hint> reason_for(const Game& before, Move move, const Judgement& judgement,
                               const IsFlagged& is_flagged, Budget& budget) {
    const Neighbours targets = before.targets_of(move);
    if (judgement.kind == Judgement::Kind::safe) {
        return proof_of_all(before.view(), targets, is_flagged, budget);
    }
    for (const Position at : judgement.risk == 1 ? targets : Neighbours()) {
        if (std::optional<Hint> proof = proof_within(before.view(), at, is_flagged, budget);
            proof && proof->is_mine) {
            return proof;
        }
    }
    return judgement.kind == Judgement::Kind::blunder && judgement.better_risk == 0
               ? proof_within(before.view(), *judgement.better, is_flagged, budget)
               : std::nullopt;
}

std::optional<Hint> reason_for(const Recording& recording, int step, const Judgement& judgement,
                               Budget budget) {
    Playback playback(recording);
    playback.seek(step);
    const Game& before = playback.game();
    const Budget for_steps = budget;
    const std::optional<Hint> reason = reason_for(
        before, playback.entry(step).move, judgement,
        [&](Position at) { return before.face_at(at) == Face::flag; }, budget);
    return reason ? std::optional(with_steps(*reason, before.view(), for_steps)) : std::nullopt;
}

} // namespace mines::solver

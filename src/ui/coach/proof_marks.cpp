#include "proof_marks.hpp"

#include "text/explanations.hpp"

namespace mines::ui {
namespace {

bool is_among(const std::vector<Position>& cells, Position at) {
    return std::ranges::count(cells, at) > 0;
}

} // namespace

void light_clues(BoardPage& page, const solver::Hint& hint) {
    overlay(page, [&hint](Position at, Tile tile) -> Tile {
        if (is_among(hint.clues, at) || is_among(hint.supports, at)) {
            return {tile.symbol, is_among(hint.clues, at) ? Role::clue : Role::support};
        }
        return tile;
    });
}

void mark_proof(BoardPage& page, const Look& look, const solver::Hint& hint) {
    overlay(page, [&look, &hint](Position at, Tile tile) -> Tile {
        const bool is_settled = !tile.raised || tile.role == Role::exploded ||
                                (hint.is_mine && tile.role == Role::flag);
        if (is_settled || hint.kind == solver::Hint::Kind::guess) {
            return tile;
        }
        if (at == hint.cell) {
            return hint.is_mine
                       ? Tile{.symbol = look.symbols.mine,
                              .role = Role::risk_high,
                              .stands_out = true}
                       : Tile{hint.wrong_flag ? look.symbols.wrong_flag : look.symbols.heat[0],
                              Role::safe};
        }
        if (is_among(hint.safe, at)) {
            return {U'o', Role::question};
        }
        return is_among(hint.mines, at) ? Tile{look.symbols.mine, Role::mine} : tile;
    });
    light_clues(page, hint);
}

void show_verdict(BoardPage& page, const Look& look, const Verdict& verdict,
                  const PlayerView& view) {
    const auto& [judgement, reason] = verdict;
    const auto [headline, detail] =
        text::verdict_text(look.words, judgement, reason, view, text::Pointing::by_highlight);
    page.notes.push_back(note_of(headline));
    page.notes.push_back(note_of(detail, Role::text, Need::useful));
    page.notes.back().starts_paragraph = false;
    if (reason) {
        mark_proof(page, look, *reason);
    }
    if (!reason || !reason->is_mine) {
        overlay(page, [&look, better = judgement.better,
                       proved = judgement.better_risk == 0](Position at, Tile tile) {
            const char32_t mark = proved ? look.symbols.heat[0] : look.symbols.pointer;
            const bool is_flagged = tile.symbol == look.symbols.wrong_flag;
            return at == better ? Tile{.symbol = is_flagged ? tile.symbol : mark,
                                       .role = Role::safe,
                                       .stands_out = true}
                                : tile;
        });
    }
}

} // namespace mines::ui

#include "odds_map.hpp"

#include "game/words/explanations.hpp"
#include "game/words/figures.hpp"
#include "library/unicode/utf8.hpp"

#include <cmath>

namespace mines::screens {
namespace {

/// Where each shade ends, but the last.
constexpr std::array shade_limits{0.15, 0.35, 0.65};

bool is_untouched(const PlayerView& view, Position at) {
    return !view.is_open(at) &&
           view.size().around(at, [&](Position cell) { return view.is_open(cell); }).empty();
}

Tile risk_tile(const Look& look, double risk) {
    if (risk == 0 || risk == 1) {
        return risk == 0 ? Tile{look.symbols.heat[0], Role::safe}
                         : Tile{look.symbols.mine, Role::risk_high};
    }
    const auto shade = std::ranges::upper_bound(shade_limits, risk) - shade_limits.begin();
    // With few colours the shades have no backgrounds of their own, and need a pattern.
    const bool has_tints = look.theme[Role::risk_low].paper != look.theme[Role::risk_even].paper &&
                           look.theme[Role::risk_fair].paper != look.theme[Role::covered].paper;
    return {.symbol = has_tints ? look.symbols.covered : look.symbols.heat[shade + 1],
            .role = static_cast<Role>(static_cast<int>(Role::risk_low) + shade),
            .percent = std::clamp(static_cast<int>(std::lround(risk * 100)), 1, 99)};
}

Note odds_legend(const Look& look, bool with_shades) {
    Note legend{.need = Need::useful, .starts_paragraph = false};
    const auto add = [&](double risk, const std::string& meaning) {
        const Tile tile = risk_tile(look, risk);
        legend.parts.push_back(
            {{(with_shades ? "" : " ") + unicode::encode(tile.symbol) + ' ', tile.role},
             {meaning, Role::muted}});
    };
    add(0, look.words("odds.safe", ""));
    if (with_shades) {
        for (const double limit : shade_limits) {
            add(limit - 0.01, look.words("odds.below", "", words::percent(look.words, limit)));
        }
        add(0.99, look.words("odds.more", ""));
    }
    add(1, look.words("odds.mine", ""));
    return legend;
}

} // namespace

void show_odds_map(BoardPage& page, const Look& look, const ShownBoard& board,
                   const solver::Odds& odds, Position cursor, std::optional<double> untouched) {
    const auto chance = [&](const char* sentence, double risk) {
        return look.words(sentence, words::risk_text(look.words, risk, odds.exact));
    };
    const bool on_frontier = !board.view().is_open(cursor) && !is_untouched(board.view(), cursor);
    if (!odds.exact) {
        page.notes.push_back(note_of(look.words("odds.estimates"), Role::warning));
    }
    page.notes.push_back(
        note_of(std::vector{untouched ? chance("odds.untouched", *untouched) : "",
                            on_frontier ? chance("odds.here", odds.risk[cursor]) : ""}));
    page.notes.push_back(odds_legend(look, page.layout.board.cell().width < 3));

    overlay(page, [&look, &board, &odds](Position at, Tile tile) {
        const double risk = odds.risk[at];
        const bool flagged = board.face_at(at) == Face::flag;
        if (board.view().is_open(at) || (flagged && risk == 1) ||
            (risk > 0 && risk < 1 && is_untouched(board.view(), at))) {
            return tile;
        }
        const Tile shaded = risk_tile(look, risk);
        return flagged ? Tile{risk == 0 ? look.symbols.wrong_flag : tile.symbol, shaded.role}
                       : shaded;
    });
}

std::optional<double> untouched_risk(const PlayerView& view, const solver::Odds& odds) {
    for (int index = 0; index < view.size().area(); ++index) {
        if (const Position at = view.size().position_of(index); is_untouched(view, at)) {
            return odds.risk[at];
        }
    }
    return std::nullopt;
}

} // namespace mines::screens

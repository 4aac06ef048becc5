#include "coach.hpp"

#include "mines/text/figures.hpp"
#include "mines/text/lessons.hpp"
#include "mines/unicode/utf8.hpp"
#include "widgets.hpp"

namespace mines::ui {
namespace {

using Stop = play::Worker::Stop;

/// Where each band of the heat map ends, but the last.
constexpr std::array heat_limits{0.15, 0.35, 0.65};

solver::Budget budget_until(const Stop* stop) {
    return solver::Budget(solver::Budget::in_play, stop);
}

/// Lets `change` alter the tiles that the page would have drawn.
template <class Change>
void overlay(BoardPage& page, Change change) {
    page.tile_at = [under = std::move(page.tile_at), change](Position at) {
        return change(at, under(at));
    };
}

Tile heat_tile(const Look& look, double risk) {
    if (risk == 0 || risk == 1) {
        return risk == 0 ? Tile{look.symbols.heat[0], Role::safe}
                         : Tile{look.symbols.mine, Role::mine};
    }
    const auto band = std::ranges::upper_bound(heat_limits, risk) - heat_limits.begin();
    return {look.symbols.heat[band + 1],
            static_cast<Role>(static_cast<int>(Role::risk_low) + band)};
}

std::vector<std::string> heat_legend(const Look& look) {
    const auto symbol = [&](double risk) { return unicode::encode(heat_tile(look, risk).symbol); };
    std::vector<std::string> legend{look.words("odds.safe", symbol(0))};
    for (const double limit : heat_limits) {
        legend.push_back(look.words("odds.below", symbol(limit - 0.01), text::percent(limit)));
    }
    legend.push_back(look.words("odds.more", symbol(0.99)));
    legend.push_back(look.words("odds.mine", symbol(1)));
    return legend;
}

} // namespace

void show_judgement(BoardPage& page, const Look& look, const solver::Judgement& judgement) {
    page.messages.push_back(
        {text::judgement_text(look.words, judgement, text::Pointing::by_highlight),
         judgement.is_gamble() ? Role::strong : Role::text});
    overlay(page, [&look, better = judgement.better,
                   proved = judgement.better_risk == 0](Position at, Tile tile) {
        const char32_t mark = proved ? look.symbols.heat[0] : look.symbols.pointer;
        return at == better
                   ? Tile{tile.role == Role::wrong_flag ? tile.symbol : mark, Role::safe, true}
                   : tile;
    });
}

void Coach::ask_for_hint() {
    const play::Session& session = *context_.session;
    hint_job_ = context_.worker.submit(
        [game = session.game(), cursor = session.cursor](const Stop* stop) {
            const auto is_flagged = [&](Position at) { return game.face_at(at) == Face::flag; };
            return solver::hint_for(game.view(), cursor, is_flagged, budget_until(stop));
        },
        [this](solver::Hint hint, Instant) {
            context_.session->cursor = hint.cell;
            hint_ = std::move(hint);
        });
}

void Coach::drop_hint() {
    hint_job_.reset();
    hint_.reset();
}

void Coach::show_odds(bool shown) {
    shows_odds_ = shown;
    board_changed();
}

void Coach::board_changed() {
    const play::Session& session = *context_.session;
    drop_hint();
    board_job_.reset();
    odds_.reset();
    verdict_.reset();
    if (session.game().status() == Status::lost) {
        board_job_ = context_.worker.submit(
            [recording = session.recording()](const Stop* stop) {
                return solver::verdict_on(recording, budget_until(stop));
            },
            [this](solver::Judgement verdict, Instant) { verdict_ = verdict; });
    } else if (shows_odds_ && session.can_move()) {
        board_job_ = context_.worker.submit(
            [view = session.game().view()](const Stop* stop) {
                return solver::odds_of(view, budget_until(stop));
            },
            [this](solver::Odds odds, Instant) { odds_ = std::move(odds); });
    }
}

void Coach::decorate(BoardPage& page, int columns) const {
    if (verdict_) {
        show_judgement(page, context_.look, *verdict_);
    } else if (hint_) {
        show_hint(page, *hint_);
    } else if (odds_) {
        show_heat(page, *odds_, columns);
    }
    if ((hint_job_ && !hint_) || (board_job_ && !odds_ && !verdict_)) {
        page.messages.push_back({context_.look.words("game.thinking"), Role::muted});
    }
}

void Coach::show_hint(BoardPage& page, const solver::Hint& hint) const {
    const Look& look = context_.look;
    page.messages.push_back({text::hint_text(look.words, hint, context_.session->game().view(),
                                             text::Pointing::by_highlight)});
    overlay(page, [&look, &hint](Position at, Tile tile) -> Tile {
        const auto among = [&](const std::vector<Position>& cells) {
            return std::ranges::count(cells, at) > 0;
        };
        if (at == hint.cell && hint.kind != solver::Hint::Kind::guess) {
            return {hint.wrong_flag ? look.symbols.wrong_flag : look.symbols.heat[0], Role::safe};
        }
        if (among(hint.clues) || among(hint.supports)) {
            return {tile.symbol, among(hint.clues) ? Role::clue : Role::support};
        }
        return among(hint.mines) ? Tile{look.symbols.mine, Role::mine} : tile;
    });
}

void Coach::show_heat(BoardPage& page, const solver::Odds& odds, int columns) const {
    const Look& look = context_.look;
    const Game& game = context_.session->game();
    const Position cursor = context_.session->cursor;
    page.messages.push_back(
        {game.view().is_open(cursor)
             ? look.words("odds.open")
             : look.words("odds.here", text::risk_text(look.words, odds.risk[cursor], odds.exact)),
         Role::strong});
    page.messages.push_back({fitted(look, heat_legend(look), columns)});
    overlay(page, [&look, &game, &odds](Position at, Tile tile) {
        const bool rightly_flagged = game.face_at(at) == Face::flag && odds.risk[at] == 1;
        if (game.view().is_open(at) || rightly_flagged) {
            return tile;
        }
        const Tile heat = heat_tile(look, odds.risk[at]);
        if (game.face_at(at) == Face::flag) {
            return Tile{odds.risk[at] == 0 ? look.symbols.wrong_flag : tile.symbol, heat.role};
        }
        return heat;
    });
}

} // namespace mines::ui

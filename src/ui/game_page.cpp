#include "game_page.hpp"

#include "mines/text/figures.hpp"
#include "widgets.hpp"

namespace mines::ui {
namespace {

/// A minute for every ten mines: 1, 4 and 10 minutes on the three levels.
Millis par_time(Level level) {
    return std::chrono::minutes(std::max(1, (level.mines + 5) / 10));
}

void show_timer(BoardPage& page, const Context& context, Instant now) {
    const play::Session& session = *context.session;
    // The bar moves only when the digits do, so a cursor step never pays for it.
    const Millis elapsed = std::chrono::floor<std::chrono::seconds>(session.clock().elapsed(now));
    const Millis target = par_time(session.rules().level);
    page.time = text::clock_time(elapsed);
    page.target = context.look.words("game.par", text::clock_time(target));
    page.progress = static_cast<double>(elapsed.count()) / static_cast<double>(target.count());
}

void show_result(BoardPage& page, const Context& context, const Result& result, int columns) {
    const Look& look = context.look;
    page.messages.push_back({text::headline(look.words, result),
                             result.status == Status::won ? Role::good : Role::bad});
    page.messages.push_back({fitted(look, text::result_figures(look.words, result), columns)});
}

std::vector<std::string> game_tips(const Context& context, bool paused) {
    const Look& look = context.look;
    const play::Session& session = *context.session;
    const std::string level = text::level_title(look.words, session.rules().level);
    if (paused) {
        return {level, look.words("tip.resume"), look.tip("tip.menu", Action::menu),
                look.tip("tip.quit", Action::quit)};
    }
    if (session.game().is_over()) {
        return {level, look.tip("tip.again", Key::enter), look.tip("tip.retry", Action::retry),
                look.tip("tip.menu", Action::menu), look.tip("tip.help", Action::help)};
    }
    constexpr std::array steps{Action::left, Action::down, Action::up, Action::right};
    return {level, look.words("tip.move", look.label(steps, 0)),
            look.tip("tip.reveal", Action::reveal), look.tip("tip.flag", Action::flag),
            look.tip("tip.help", Action::help)};
}

} // namespace

BoardPage game_page(const Context& context, bool paused, int columns, Instant now) {
    const Look& look = context.look;
    const play::Session& session = *context.session;
    BoardPage page{.size = session.game().size(),
                   .mines_left = session.game().mines_left(),
                   .tips = game_tips(context, paused)};
    show_timer(page, context, now);
    if (paused) {
        page.tile_at = [](Position) { return Tile{U' ', Role::covered}; };
        page.banner = look.words("game.paused");
        return page;
    }
    page.cursor = session.cursor;
    page.tile_at = [&look, &session](Position at) {
        const Game& game = session.game();
        if (!game.has_started() && at == session.rules().start && game.face_at(at) != Face::flag) {
            return Tile{look.symbols.pointer, Role::safe};
        }
        return tile_of(look, game, at);
    };
    if (const auto& result = session.result()) {
        show_result(page, context, *result, columns);
    }
    return page;
}

} // namespace mines::ui

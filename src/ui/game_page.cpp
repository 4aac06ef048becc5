#include "game_page.hpp"

#include "mines/formats/game_id.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/tables.hpp"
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
    const Millis target =
        std::max(Millis{1}, session.best().value_or(par_time(session.rules().level)));
    page.time = text::clock_time(elapsed);
    page.target =
        context.look.words(session.best() ? "game.best" : "game.par", text::clock_time(target));
    page.progress = static_cast<double>(elapsed.count()) / static_cast<double>(target.count());
}

std::string result_remark(const Look& look, const play::Session& session) {
    if (!session.is_new_best()) {
        return session.is_ranked() ? "" : look.words("game.practice");
    }
    return text::new_best(look.words, session.game().time(), session.best());
}

/// What stands in the way of saving. It shows in every state of the game.
void show_trouble(BoardPage& page, const Context& context) {
    const text::Words& words = context.look.words;
    if (context.session->is_taken_over()) {
        page.messages.push_back({words("game.taken_over"), Role::warning});
    } else if (const auto& trouble = context.keeper.trouble) {
        page.messages.push_back({words("game.not_saving", words.explain(*trouble)), Role::warning});
    }
}

std::vector<std::string> game_tips(const Context& context, bool paused) {
    const Look& look = context.look;
    const play::Session& session = *context.session;
    std::string level = text::contest_title(look.words, contest_of(session.recording()));
    if (!session.is_ranked()) {
        level = look.words("contest.practice", level);
    }
    if (paused) {
        return {level, look.words("tip.resume"), look.tip("tip.menu", Action::menu),
                look.tip("tip.quit", Action::quit)};
    }
    if (session.is_taken_over()) {
        return {look.tip("tip.again", Key::enter), look.tip("tip.menu", Action::menu),
                look.tip("tip.quit", Action::quit)};
    }
    if (session.game().is_over()) {
        const bool lost = session.game().status() == Status::lost;
        return {look.tip("tip.again", Key::enter),
                look.tip("tip.retry", Action::retry),
                lost ? look.tip("tip.undo", Action::undo) : "",
                look.tip("tip.review", Action::review),
                look.tip("tip.share", Action::share),
                look.tip("tip.menu", Action::menu),
                look.tip("tip.help", Action::help)};
    }
    constexpr std::array steps{Action::left, Action::down, Action::up, Action::right};
    return {level,
            look.words("tip.move", look.label(steps, 0)),
            look.tip("tip.reveal", Action::reveal),
            look.tip("tip.flag", Action::flag),
            look.tip("tip.hint", Action::hint),
            look.tip("tip.help", Action::help)};
}

} // namespace

void show_result(BoardPage& page, const Look& look, const Result& result, const std::string& remark,
                 int columns) {
    page.messages.push_back({text::joined(std::array{text::headline(look.words, result), remark},
                                          look.symbols.separator),
                             result.status == Status::won ? Role::good : Role::bad});
    page.messages.push_back({fitted(look, text::result_figures(look.words, result), columns)});
}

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
        show_trouble(page, context);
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
        show_result(page, look, *result, result_remark(look, session), columns);
        if (page.size.area() / 4 < columns) { // Else it is sure not to fit.
            page.aside = look.words("share.id", formats::game_id_of(session.recording()));
        }
    }
    show_trouble(page, context);
    return page;
}

} // namespace mines::ui

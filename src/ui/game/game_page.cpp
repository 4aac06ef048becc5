#include "game_page.hpp"

#include "../widgets/page.hpp"
#include "mines/settings/internal/key_block.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/tables.hpp"

namespace mines::ui {
namespace {

/// A minute for every ten mines: 1, 4 and 10 minutes on the three levels.
Millis par_time(Level level) {
    return std::chrono::minutes(std::max(1, (level.mines + 5) / 10));
}

void show_header(BoardPage& page, const Context& context, Instant now) {
    const play::Session& session = *context.session;
    const text::Words& words = context.look.words;
    page.title = text::contest_title(words, contest_of(session.recording()));
    if (!session.is_ranked()) {
        page.title = words("contest.practice", page.title);
    }
    page.mines_left = session.game().mines_left();
    // The bar moves only when the digits do, so a cursor step never pays for it.
    const Millis elapsed = std::chrono::floor<std::chrono::seconds>(session.clock().elapsed(now));
    const Millis target =
        std::max(Millis{1}, session.best().value_or(par_time(session.rules().level)));
    page.time = text::clock_time(elapsed);
    page.target = words(session.best() ? "game.best" : "game.par", text::clock_time(target));
    page.progress = static_cast<double>(elapsed.count()) / static_cast<double>(target.count());
}

/// On the board, the two-handed block may have taken the usual key.
Tip quit_tip(const Context& context, Need need) {
    const std::vector<Key> keys =
        settings::keys_beside_block(context.settings).keys_of(Action::quit);
    return tip_for(context.look, "tip.quit", keys.front(), need);
}

void offer_while_paused(BoardPage& page, const Context& context) {
    const Look& look = context.look;
    page.tips = {{.meaning = look.words("tip.resume"), .keys = {Key::space}},
                 tip_for(look, "tip.menu", Action::menu),
                 quit_tip(context, Need::essential)};
}

void offer_at_end(BoardPage& page, const Context& context) {
    const Look& look = context.look;
    const Game& game = context.session->game();
    Tip again = tip_for(look, "tip.again", Key::enter);
    if (const std::vector<Key>& keys = look.keys.keys_of(Action::new_game); !keys.empty()) {
        again.keys = {
            keys.front()}; // Enter itself is ignored for a moment, and a click need not be.
    }
    page.tips = {again};
    if (game.is_over()) {
        page.more_tips = {tip_for(look, "tip.retry", Action::retry, Need::useful),
                          game.status() == Status::lost
                              ? tip_for(look, "tip.undo", Action::undo, Need::useful)
                              : Tip(),
                          tip_for(look, "tip.review", Action::review, Need::useful),
                          tip_for(look, "tip.share", Action::share, Need::extra)};
    }
    page.last_tips = {tip_for(look, "tip.menu", Action::menu),
                      tip_for(look, "tip.help", Action::help, Need::extra),
                      quit_tip(context, Need::extra)};
}

void offer_in_play(BoardPage& page, const Context& context, bool flag_mode) {
    const Look& look = context.look;
    constexpr std::array steps{Action::left, Action::down, Action::up, Action::right};
    page.tips = {tip_for(look, "tip.move", steps, Need::useful),
                 tip_for(look, "tip.reveal", Action::reveal),
                 tip_for(look, "tip.flag", Action::flag),
                 tip_for(look, "tip.hint", Action::hint, Need::useful)};
    if (context.settings.mouse) {
        page.more_tips.push_back(tip_for(look, "tip.flag_mode", Action::flag_mode, Need::useful));
        page.more_tips.back().is_on = flag_mode;
    }
    if (page.layout.has_panel()) {
        page.more_tips.push_back(tip_for(look, "tip.odds", Action::odds, Need::extra));
        page.more_tips.push_back(tip_for(look, "tip.pause", Action::pause, Need::extra));
    }
    page.more_tips.push_back(tip_for(look, "tip.again", Action::new_game, Need::useful));
    page.more_tips.push_back(tip_for(look, "tip.menu", Action::menu));
    page.last_tips = {tip_for(look, "tip.help", Action::help)};
}

} // namespace

BoardPage game_page(const Context& context, const Canvas& canvas, bool paused, bool flag_mode,
                    Instant now) {
    const Look& look = context.look;
    const play::Session& session = *context.session;
    BoardPage page = page_for(session.game().size(), look, canvas);
    show_header(page, context, now);
    if (paused) {
        page.tile_at = [](Position) { return Tile{U' ', Role::covered}; };
        page.banner = look.words("game.paused");
        offer_while_paused(page, context);
        return page;
    }
    page.focus = page.cursor = session.cursor;
    page.tile_at = [&look, &session](Position at) {
        const Game& game = session.game();
        if (!game.has_started() && at == session.rules().start && game.face_at(at) != Face::flag) {
            return Tile{look.symbols.pointer, Role::safe};
        }
        return tile_of(look, game, at);
    };
    page.notes_first = !session.can_move();
    session.can_move() ? offer_in_play(page, context, flag_mode) : offer_at_end(page, context);
    return page;
}

void show_block_reminder(BoardPage& page, const Context& context) {
    const std::string letters(settings::block_letters(context.settings.key_preset));
    if (!letters.empty() && (page.layout.has_panel() || !context.session->game().has_started())) {
        page.notes.push_back(note_of(context.look.words("game.block", letters.substr(0, 3),
                                                        letters.substr(3, 3), letters.substr(6)),
                                     Role::muted, Need::useful));
    }
}

void show_warnings(BoardPage& page, const Context& context) {
    const text::Words& words = context.look.words;
    if (context.session->is_taken_over()) {
        page.notes.push_back(note_of(words("game.taken_over"), Role::warning));
    } else if (const auto& trouble = context.keeper.trouble) {
        page.notes.push_back(
            note_of(words("game.not_saving", words.explain(*trouble)), Role::warning));
    }
    for (const std::string& notice : first_notices(context.look, context.notices)) {
        page.notes.push_back(note_of(notice, Role::warning));
    }
}

} // namespace mines::ui

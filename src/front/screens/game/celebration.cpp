#include "celebration.hpp"

#include "game/words/figures.hpp"
#include "game/words/titles.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {
namespace {

constexpr int streak_worth_naming = 3;

/// The best thing that can truly be said of a win.
Span praise_for(const Look& look, const play::Session& session, const play::Ending& ending) {
    const words::Words& words = look.words;
    const Millis time = session.game().time();
    if (session.is_new_best()) {
        return {std::string(look.symbols.star) + ' ' + words::new_best(words, time, session.best()),
                Role::new_best};
    }
    if (!session.is_ranked()) {
        return {words::unranked_text(words, session.unranked(), session.recording().origin)};
    }
    std::vector<Millis> others = ending.form.last_times;
    others.resize(std::max<std::size_t>(others.size(), 1) - 1);
    const auto slower =
        std::ranges::count_if(others, [time](Millis other) { return other > time; });
    if (others.size() >= 3 && 2 * slower > std::ssize(others)) {
        return {words("win.faster", slower, others.size()), Role::strong};
    }
    if (ending.form.streak >= streak_worth_naming) {
        return {words("win.streak", ending.form.streak), Role::strong};
    }
    return {ending.form.wins > 1 ? words("win.count", ending.form.wins) : words("win.cleared"),
            Role::strong};
}

/// A taller bar is a slower win, and the latest is in gold.
Line chart_of_wins(std::span<const Millis> times) {
    const auto [fastest, slowest] = std::ranges::minmax(times);
    std::u32string bars;
    for (const Millis time : times) {
        bars += U"▂▃▄▅▆▇█"[6 * (time - fastest) / std::max(slowest - fastest, Millis{1})];
    }
    return {{unicode::encode(bars.substr(0, bars.size() - 1)), Role::accent},
            {unicode::encode(bars.back()), Role::new_best}};
}

} // namespace

void show_win(BoardPage& page, const Look& look, const play::Session& session,
              const play::Ending& ending, bool is_large) {
    const std::string time = words::exact_time(look.words, session.game().time());
    is_large = is_large && has_room_for_large_time(look, page.layout);
    if (is_large) {
        page.large_time = {time.substr(0, time.find('.')), time.substr(time.find('.'))};
    }
    page.notes.push_back(
        note_of(is_large ? look.words("win.title") : words::headline(look.words, *session.result()),
                Role::good));
    const Span praise = praise_for(look, session, ending);
    if (page.layout.has_panel() || is_large) {
        page.notes.push_back(note_of(praise.text, praise.role));
    } else { // Beside the headline, which saves a row.
        page.notes.back().parts.push_back({praise});
    }
}

void show_form(BoardPage& page, const Look& look, const play::Session& session,
               const play::Ending& ending) {
    const words::Words& words = look.words;
    const store::Form& form = ending.form;
    if (page.layout.has_panel() && session.is_ranked() && form.last_times.size() >= 3 &&
        !look.is_ascii()) {
        page.notes.push_back(
            {.parts = {{{words("win.last_wins"), Role::muted}}, chart_of_wins(form.last_times)},
             .need = Need::useful,
             .is_wrapped = true});
    }
    if (form.streak < streak_worth_naming) {
        return;
    }
    const std::string streak = words("win.streak", form.streak);
    const Level level = session.rules().level;
    const int next = difficulty_of(level).value_or(2) + 1;
    const Key key = static_cast<Key>('1' + next);
    const bool nudges = look.difficulty_of(key) && session.recording().day == 0 && !look.is_tapped;
    page.notes.push_back(note_of(
        words.sentences(std::array{
            praise_for(look, session, ending).text == streak ? "" : streak,
            nudges ? words("win.next_level",
                           words::level_title(words, standard_levels_in(level.size.shape)[next]),
                           look.label(key))
                   : ""}),
        Role::text, Need::useful));
}

void show_standing(BoardPage& page, const Look& look, const play::Session& session,
                   const play::Ending& ending) {
    const words::Words& words = look.words;
    const std::optional<store::Standing>& standing = ending.standing;
    std::string to_beat;
    if (!session.is_new_best() && session.best()) {
        to_beat = words("result.beat_own", words::exact_time(words, *session.best()));
    } else if (standing && standing->ahead) {
        to_beat = words("result.beat_other", words::exact_time(words, standing->ahead->time),
                        unicode::shortened(standing->ahead->player, 12));
    }
    page.notes.push_back(
        note_of(std::vector{standing ? words("result.place", standing->place, standing->wins) : "",
                            to_beat},
                Role::text, Need::useful));
}

} // namespace mines::screens

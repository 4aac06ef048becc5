#include "club_news.hpp"

#include "game/words/tables.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {

void ClubNews::read(Context& context, Level level, Instant now) {
    const words::Words& words = context.look.words;
    online_ = words.sentences(std::array{
        words("club.you_are", unicode::shortened(unicode::printable(context.profile.player), 24)),
        words::online_text(words, context.host.guest->others_online(context.profile))});
    welcome_ = context.host.guest->welcome();
    const Contest contest = contest_of({.rules = settings::rules_for(context.settings, level)});
    if (std::exchange(contest_, contest) == contest && now < stale_at_) {
        return;
    }
    stale_at_ = now + std::chrono::seconds(10);
    bests_ = context.profile
                 .ask([&](store::Store& store) {
                     const std::vector<Summary> best =
                         store.games(store::GameQuery::leaders(contest), 1);
                     return best.empty()
                                ? ""
                                : words.sentences(std::array{
                                      words("club.bests", words::level_title(words, level)),
                                      words::best_text(words, "club.this_week",
                                                       store.best_of_week(contest)),
                                      words::best_text(words, "club.all_time", best.front())});
                 })
                 .or_empty();
}

/// The last two keep their rows when they are empty, so that the menu does not jump.
Lines ClubNews::lines(const Context& context, int columns) const {
    Lines lines = sentence_lines(context.look, {welcome_, Role::accent}, columns);
    lines.insert(lines.begin(), Line());
    for (const std::string& news : {online_, bests_}) {
        const Lines own = sentence_lines(context.look, {news, Role::muted}, columns);
        lines.insert(lines.end(), own.begin(), own.end());
        lines.resize(lines.size() + (own.empty() ? 1 : 0));
    }
    return lines;
}

} // namespace mines::screens

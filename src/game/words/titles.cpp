#include "titles.hpp"

#include "figures.hpp"
#include "library/unicode/formatted.hpp"
#include "library/unicode/typed.hpp"

#include <ctime>

namespace mines::words {
namespace {

std::string formatted(Date date, const char* format, bool in_utc) {
    const std::time_t seconds = date.time_since_epoch().count() / 1000;
    const std::tm* const parts = in_utc ? std::gmtime(&seconds) : std::localtime(&seconds);
    std::string text(64, '\0');
    text.resize(parts == nullptr ? 0 : std::strftime(text.data(), text.size(), format, parts));
    return text;
}

} // namespace

std::string part_title(const Words& words, const Contest& contest) {
    return contest.day > 0 ? words("menu.daily") : contest_title(words, contest);
}

std::string daily_line(const Words& words, const Summary& game, int place, int players,
                       int streak) {
    return words(
        "daily.line", day_title(words, game.contest.day),
        words.list(std::array{game.outcome == Outcome::won
                                  ? words("daily.won", exact_time(words, game.time))
                                  : words("result.cleared", cut_percent(words, game.cleared())),
                              place > 0 ? words("daily.place", place, players)
                                        : unranked_title(words, game.unranked),
                              streak > 0 ? words("daily.streak", streak) : ""}));
}

std::string contest_title(const Words& words, const Contest& contest) {
    if (contest.day > 0) {
        return words("contest.daily", day_title(words, contest.day));
    }
    std::string title = level_title(words, contest.level);
    if (is_grade(contest.dealing)) {
        title = words.list(std::array{title, grade_title(words, contest.dealing)});
    } else if (contest.dealing != Dealing::plain) {
        title = words("contest." + std::string(rules_of(contest.dealing).name), title);
    }
    return contest.first_click == FirstClick::safe ? words("contest.safe", title) : title;
}

std::string unranked_title(const Words& words, Unranked reason) {
    return words("kind." + std::string(name_of(reason)));
}

std::string unranked_text(const Words& words, Unranked reason, Origin origin) {
    if (reason == Unranked::practice && could_be_known(origin)) {
        return words("unranked.known_board");
    }
    return reason == Unranked::no ? "" : words("unranked." + std::string(name_of(reason)));
}

std::string dealing_title(const Words& words, Dealing dealing) {
    if (is_grade(dealing)) {
        return words("guessing.graded", grade_title(words, dealing));
    }
    if (rules_of(dealing).spares_needed_guesses) {
        return words("value." + std::string(rules_of(dealing).name));
    }
    return words(dealing == Dealing::plain ? "guessing.allowed" : "guessing.never");
}

std::string needed_guesses_text(const Words& words, const Recording& game) {
    const auto needed = std::ranges::count(surviving_moves(game.log), Fate::spared, &Entry::fate);
    return rules_of(game.rules.dealing).spares_needed_guesses
               ? words.count("verdict.guesses", needed)
               : "";
}

std::string grade_title(const Words& words, Dealing dealing) {
    return is_grade(dealing) ? words("value." + std::string(rules_of(dealing).name))
                             : words("value.any");
}

std::string grade_text(const Words& words, Dealing dealing) {
    return words("dealing." + std::string(rules_of(dealing).name));
}

std::string board_grade_text(const Words& words, Dealing grade) {
    return is_grade(grade) ? words("grade.of_board", grade_title(words, grade))
                           : words("grade.needs_guess");
}

std::string date_text(const Words& words, Date date) {
    return day_title(words, unicode::to_number<int>(formatted(date, "%Y%m%d", false)).value_or(0));
}

std::string when_text(const Words& words, Date date) {
    return is_today(date) ? formatted(date, "%H:%M", false) : date_text(words, date);
}

bool is_today(Date date) {
    const Date now = present();
    return std::chrono::abs(now - date) < std::chrono::days(2) &&
           formatted(date, "%j", false) == formatted(now, "%j", false);
}

std::string day_title(const Words& words, int day) {
    const std::string months = words.is_spoken() ? words("speech.months") : "";
    const std::vector<std::string_view> names = unicode::split(months, "|");
    const auto month = static_cast<std::size_t>(day / 100 % 100 - 1);
    return month < names.size() ? words("speech.date", day / 10000, names[month], day % 100)
                                : day_text(day);
}

std::string offer_text(const Words& words, const Rules& asked, const std::optional<Rules>& offer) {
    const std::string level = dimensions_text(words, asked.level);
    if (offer && offer->dealing == Dealing::plain) {
        return words("deal.offer_plain", level);
    }
    if (offer && offer->dealing != asked.dealing) {
        return words("deal.offer_grade", level, grade_title(words, asked.dealing),
                     grade_title(words, offer->dealing));
    }
    return offer ? words("deal.offer", level, offer->level.mines) : words("deal.none", level);
}

std::string timestamp(Date date) {
    return formatted(date, "%Y-%m-%dT%H:%M:%SZ", true);
}

std::string day_text(int day) {
    return unicode::formatted("{}-{:02}-{:02}", day / 10000, day / 100 % 100, day % 100);
}

} // namespace mines::words

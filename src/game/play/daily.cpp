#include "daily.hpp"

#include "dealer.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"

namespace mines::play {
namespace {

std::chrono::year_month_day date_of(int day) {
    return std::chrono::year(day / 10000) / (day / 100 % 100) / (day % 100);
}

/// The days whose dailies can still rank. Tomorrow counts, since a friend's clock may be ahead.
std::vector<int> open_days() {
    return {today(), day_of(std::chrono::system_clock::now() + std::chrono::days(1))};
}

} // namespace

int day_before(int day) {
    return day_of(std::chrono::sys_days(date_of(day)) - std::chrono::days(1));
}

int parse_day(std::string_view text, int latest) {
    const std::string typed = unicode::folded(text);
    const auto parts = unicode::split(typed, "-/.");
    const auto part = [&](std::size_t i, std::size_t digits) {
        return parts.size() == 3 && parts[i].size() <= digits
                   ? unicode::to_number<int>(parts[i]).value_or(0)
                   : 0;
    };
    constexpr int first_year = 1970;
    const int day = part(0, 4) * 10000 + part(1, 2) * 100 + part(2, 2);
    if (day / 10000 < first_year || !date_of(day).ok()) {
        throw Fault("daily.bad_day", unicode::shortened(text, 20));
    }
    if (day > latest) {
        throw Fault("daily.future", typed);
    }
    return day;
}

bool is_seed_of_daily(Seed seed) {
    return std::ranges::any_of(open_days(),
                               [&](int day) { return undealt_daily(day).seed == seed; });
}

void note_shown(store::Store& store, const std::string& player, const Layout& layout) {
    if (layout.level() != daily_level) {
        return;
    }
    std::vector<int> days = open_days();
    try {
        std::ranges::copy(store.dailies_under_way(player), std::back_inserter(days));
    } catch (const Fault&) { // A database that cannot be read has no try to go on with.
    }
    for (const int day : days) {
        if (*daily_game(day).layout != layout || store.has_seen_daily(player, day)) {
            continue;
        }
        if (const auto tried = store.daily_try(player, day);
            !tried || tried->outcome == Outcome::unfinished) {
            store.note_daily_seen(player, day);
        }
    }
}

std::unique_ptr<Session> session_for_day(store::Profile& profile, int day, int current,
                                         bool question_marks) {
    // If these cannot be read now, the first save finds out that this is not the first try.
    const std::optional<Summary> first_try =
        profile.ask([&](store::Store& store) { return store.daily_try(profile.player, day); })
            .or_empty();
    if (auto session = first_try ? continue_game(profile, first_try->id).or_empty() : nullptr) {
        return session;
    }
    Recording game = daily_game(day);
    game.rules.question_marks = question_marks;
    const bool is_seen =
        profile.ask([&](store::Store& store) { return store.has_seen_daily(profile.player, day); })
            .or_empty();
    game.origin = first_try || is_seen || day != current ? Origin::retried : Origin::daily;
    return std::make_unique<Session>(profile, std::move(game));
}

store::Answer<DailyResult> daily_result(store::Profile& profile, int day) {
    return profile.ask([&](store::Store& store) {
        DailyResult result{store.daily_try(profile.player, day)};
        if (result.is_finished()) {
            for (const Summary& game : store.daily_games(day)) {
                result.players += game.is_ranked() ? 1 : 0;
                result.place = game.is_ranked() && game.id == result.first_try->id ? result.players
                                                                                   : result.place;
            }
        }
        int expected = result.is_finished() ? day : day_before(day);
        for (const int won : store.days_won(profile.player, day)) {
            if (won != expected) {
                break;
            }
            ++result.streak;
            expected = day_before(expected);
        }
        return result;
    });
}

} // namespace mines::play

// The one parser of the words in which people ask for things.

#include "game/learn/course.hpp"
#include "game/play/daily.hpp"
#include "game/words/words.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "request.hpp"

namespace mines::request {
namespace {

constexpr auto kind_names = std::to_array<std::pair<std::string_view, Kind>>({
    {"play", Kind::play},
    {"daily", Kind::daily},
    {"continue", Kind::resume},
    {"learn", Kind::learn},
    {"drill", Kind::drill},
    {"scores", Kind::scores},
    {"race", Kind::race},
    {"open", Kind::open_table},
});

std::size_t lesson_numbered(const std::string& word) {
    const std::size_t lessons = learn::course().size();
    const std::size_t number = unicode::to_number<std::size_t>(word).value_or(0);
    return number >= 1 && number <= lessons ? number - 1
                                            : throw Fault("ear.no_such_lesson", lessons);
}

learn::Topic topic_in(const std::string& word) {
    const std::optional<learn::Topic> topic = learn::topic_named(word);
    return topic ? *topic
                 : throw Fault("usage.bad_choice", "drill", unicode::shortened(word, 40),
                               words::joined(learn::topic_names(), ", "));
}

/// A level, a mode such as "coop" and a bot may stand in any order.
void add_match_word(Request& request, const std::string& word) {
    if (const std::optional<Mode> mode = match_mode_named(word == "co-op" ? "coop" : word)) {
        request.mode = *mode;
    } else if (word.starts_with("bot")) {
        request.rivals = {play::bot_named(word) ? word : throw Fault("ear.no_such_bot", best_bot)};
    } else {
        request.level = parse_level(word);
        check_terms({.level = *request.level});
    }
}

} // namespace

std::optional<Kind> kind_of(std::string_view line) {
    const std::string typed = unicode::folded(line);
    const std::string first = typed.substr(0, typed.find_first_of(" \t"));
    const auto* const named =
        std::ranges::find(kind_names, first, &decltype(kind_names)::value_type::first);
    return named == kind_names.end() ? std::nullopt : std::optional(named->second);
}

Request parse(Kind kind, std::span<const std::string> words) {
    Request request{.kind = kind,
                    .day = kind == Kind::daily ? std::optional(today()) : std::nullopt};
    const std::string all = words::joined(words, " ");
    if (words.empty()) {
        return request;
    }
    switch (kind) {
    case Kind::daily: request.day = play::parse_day(all, today()); break;
    case Kind::learn: request.lesson = lesson_numbered(unicode::folded(all)); break;
    case Kind::drill: request.topic = topic_in(all); break;
    case Kind::race:
    case Kind::open_table:
        for (const std::string& word : words) {
            add_match_word(request, unicode::folded(word));
        }
        break;
    case Kind::resume: throw Fault("usage.extra_word", unicode::shortened(all, 40));
    default:
        if (kind == Kind::scores && unicode::folded(all) == "daily") {
            request.day = today();
        } else {
            request.level = parse_level(all);
        }
    }
    return request;
}

Request parse_line(std::string_view line) {
    const std::string typed = unicode::folded(line);
    const std::vector<std::string_view> words = unicode::split(typed, " \t");
    return parse(kind_of(typed).value(), std::vector<std::string>(words.begin() + 1, words.end()));
}

} // namespace mines::request

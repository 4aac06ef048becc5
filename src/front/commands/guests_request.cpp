#include "guests_request.hpp"

#include "arguments.hpp"
#include "game/play/daily.hpp"
#include "library/unicode/typed.hpp"
#include "platform/os/environment.hpp"
#include "together/table/table.hpp"

namespace mines::commands {

namespace {

constexpr std::string_view speech_word = "spoken";

std::string typed_request() {
    return unicode::folded(os::environment("SSH_ORIGINAL_COMMAND"));
}

} // namespace

bool guest_asks_for_speech() {
    const std::string typed = typed_request();
    return typed.substr(0, typed.find(' ')) == speech_word;
}

std::optional<GameChoice> guests_request() {
    const std::string typed =
        typed_request().substr(guest_asks_for_speech() ? speech_word.size() : 0);
    const std::vector<std::string_view> words = unicode::split(typed, " \t");
    if (words.empty()) {
        return std::nullopt;
    }
    const std::string_view name = words.size() <= 2 ? words[0] : "";
    const bool has_operand = words.size() == 2;
    if ((name == "learn" && !has_operand) ||
        ((name == "drill" || name == "scores") && !words.back().starts_with('-'))) {
        return GameChoice{.command = {words.begin(), words.end()}};
    }
    try {
        if (name == "daily") {
            return GameChoice{.day = has_operand ? play::parse_day(words[1], play::today())
                                                 : play::today()};
        }
        if (name == "race") {
            const Level level = has_operand ? parse_level(words[1]) : beginner;
            check_terms({.level = level});
            return GameChoice{.level = level, .is_race = true};
        }
        return GameChoice{parse_level(unicode::trimmed(typed))};
    } catch (const Fault& fault) {
        const Fault refusal =
            name == "daily" || name == "race" ? fault : Fault("usage.only_a_level");
        return os::input_is_terminal() ? GameChoice{.refusal = refusal} : throw UsageFault(refusal);
    }
}

} // namespace mines::commands

#include "commands.hpp"
#include "library/unicode/typed.hpp"
#include "mines/solver/pattern.hpp"

#include <map>
#include <sstream>

namespace mines::commands {
namespace {

using Names = std::vector<std::string>;

/// A line with @pattern@ in it is written once for each offer.
constexpr auto script_templates = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "completions.inc"
});

/// What to offer where "PREVIOUS_WORD:COMMAND:CURRENT_WORD" matches. The first match counts.
struct Offer {
    std::string pattern;
    Names words;
    bool files = false;
};

Names command_names() {
    Names names;
    for (const CommandInfo& command : all_commands()) {
        if (!command.group.empty() || command.name == "help") {
            names.emplace_back(command.name);
        }
    }
    return names;
}

/// Takes an operand or an option's value as --help shows it, such as "[LEVEL|daily]".
Offer offer_for(std::string pattern, std::string_view placeholder) {
    Offer offer{std::move(pattern)};
    for (const std::string_view part : unicode::split(placeholder, "[|].: ")) {
        if (part == "LEVEL") {
            for (const Shape shape : all_shapes) {
                for (const Level level : standard_levels_in(shape)) {
                    offer.words.push_back(name_of(level));
                }
            }
        } else if (part == "PATTERN") {
            for (const solver::Pattern pattern_of_drill : solver::all_patterns) {
                offer.words.emplace_back(name_of(pattern_of_drill));
            }
        } else if (part == "RIVAL") {
            offer.words = {"bot1", "bot2", "bot3", "bot4", "bot5", "best"};
        } else if (part == "COMMAND") {
            offer.words = command_names();
        } else if (part == "THEME") {
            offer.words = settings::Themes().names();
        } else if (part == "GAME" || part == "SOURCE") {
            offer.words.emplace_back("last");
            offer.files = true;
        } else if (part == unicode::folded(part)) {
            offer.words.emplace_back(part);
        } else {
            offer.files = part.starts_with("FILE") || part == "DIR" || part == "PATH";
        }
    }
    return offer;
}

std::vector<Offer> all_offers() {
    std::vector<Offer> offers;
    for (const OptionInfo& option : all_options()) {
        for (const std::string_view name : {option.name, option.short_name}) {
            if (!name.empty() && !option.value.empty()) {
                offers.push_back(offer_for(std::string(name) + ":*", option.value));
            }
        }
    }
    for (const CommandInfo& command : all_commands()) {
        const std::string pattern = "*:" + std::string(command.name) + ':';
        Offer& options = offers.emplace_back(Offer{pattern + "-*"});
        for (const OptionInfo& option : options_of(command)) {
            options.words.emplace_back(option.name);
        }
        offers.push_back(offer_for(pattern + '*', command.operand));
        if (command.name == "play") {
            std::ranges::copy(command_names(), std::back_inserter(offers.back().words));
        }
    }
    return offers;
}

std::string filled(std::string line, const std::map<std::string, std::string>& blanks) {
    for (const auto& [blank, value] : blanks) {
        if (const std::size_t at = line.find(blank); at != std::string::npos) {
            line.replace(at, blank.size(), value);
        }
    }
    return line;
}

} // namespace

int completions_command(const Invocation& call) {
    const std::string shell = call.arguments.operand_choice();
    std::istringstream lines(
        std::string(std::ranges::find(script_templates, shell, [](const auto& one) {
                        return one.first;
                    })->second));
    for (std::string line; std::getline(lines, line);) {
        if (line.find("@pattern@") == std::string::npos) {
            call.print(filled(line, {{"@commands@", words::joined(command_names(), " ")}}));
            continue;
        }
        for (const Offer& offer : all_offers()) {
            call.print(filled(line, {{"@pattern@", offer.pattern},
                                     {"@words@", words::joined(offer.words, " ")},
                                     {"@files@", offer.files ? "yes" : "no"}}));
        }
    }
    return 0;
}

} // namespace mines::commands

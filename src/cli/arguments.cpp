#include "arguments.hpp"

#include "mines/settings/settings.hpp"
#include "mines/text/words.hpp"
#include "mines/unicode/typed.hpp"
#include "mines/unicode/width.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <limits>

namespace mines::cli {
namespace {

bool is_named(const OptionInfo& option, std::string_view word) {
    return !word.empty() && (word == option.name || word == option.short_name);
}

std::optional<OptionInfo> option_named(std::string_view name) {
    for (const CommandInfo& command : commands()) {
        for (const OptionInfo& option : options_of(command)) {
            if (is_named(option, name)) {
                return option;
            }
        }
    }
    return std::nullopt;
}

/// The command is the first word that is neither an option nor an option's value. Taking it out
/// first lets options stand on either side of it, and builds a parser for that command alone.
const CommandInfo& take_command(std::vector<std::string>& words) {
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (!word->starts_with('-')) {
            const auto named = commands().subspan(1);
            const auto command = std::ranges::find(named, *word, &CommandInfo::name);
            if (command == named.end()) {
                break;
            }
            words.erase(word);
            return *command;
        }
        const auto option = option_named(*word);
        if (option && !option->value.empty() && ++word == words.end()) {
            throw UsageFault("usage.needs_value", option->name, option->value);
        }
    }
    return commands().front();
}

std::string shown(std::string_view word) {
    return unicode::shortened(word, 40);
}

} // namespace

Arguments::Arguments(const std::vector<std::string>& words) {
    std::vector<std::string> rest = words;
    command_ = &take_command(rest);
    const std::vector<OptionInfo> options = options_of(*command_);

    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras()->allow_windows_style_options(false);
    for (const OptionInfo& option : options) {
        const std::string names =
            text::joined(std::array{std::string(option.short_name), std::string(option.name)}, ",");
        if (option.value.empty()) {
            parser.add_flag(names)->disable_flag_override();
        } else if (!rest.empty() && is_named(option, rest.back())) {
            throw UsageFault("usage.needs_value", option.name, option.value);
        } else {
            parser.add_option(names)->take_last();
        }
    }
    try {
        parser.parse(std::vector(rest.rbegin(), rest.rend()));
    } catch (const CLI::ParseError& error) {
        throw UsageFault("usage.unreadable", error.what());
    }

    for (const OptionInfo& option : options) {
        const auto& results = parser.get_option(std::string(option.name))->results();
        if (!results.empty() && results.back().empty()) {
            throw UsageFault("usage.needs_value", option.name, option.value);
        }
        if (!results.empty()) {
            values_[option.name] = results.back();
        }
    }
    bool past_options = false;
    for (const std::string& word : parser.remaining()) {
        if (past_options || !word.starts_with('-')) {
            operands_.push_back(word);
        } else if (word == "--") {
            past_options = true;
        } else {
            throw UsageFault("usage.unknown_option", shown(word));
        }
    }
    check_operands();
}

void Arguments::check_operands() const {
    const std::string_view operand = command_->operand;
    const std::size_t most = operand.empty() ? 0 : 1;
    if (operands_.size() > most && !operand.ends_with("...")) {
        throw UsageFault("usage.extra_word", shown(operands_[most]));
    }
    if (operands_.size() < most && !operand.starts_with('[') && !has("--help")) {
        throw UsageFault("usage.needs_operand", command_->name, operand);
    }
}

std::optional<std::string> Arguments::text(std::string_view option) const {
    const auto value = values_.find(option);
    return value == values_.end() ? std::nullopt : std::optional(value->second);
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least,
                                               std::uint64_t most) const {
    const auto value = text(option);
    if (!value) {
        return std::nullopt;
    }
    const auto number = unicode::to_number<std::uint64_t>(unicode::folded(*value));
    if (!number || *number < least || *number > most) {
        throw UsageFault("usage.bad_number", option, shown(*value), least, most);
    }
    return number;
}

std::optional<std::string> Arguments::choice(std::string_view option,
                                             const std::vector<std::string>& allowed) const {
    const auto value = text(option);
    if (!value) {
        return std::nullopt;
    }
    for (const std::string& name : allowed) {
        if (unicode::folded(name) == unicode::folded(*value)) {
            return name;
        }
    }
    throw UsageFault("usage.bad_choice", option, shown(*value), text::joined(allowed, ", "));
}

std::optional<Level> Arguments::level() const {
    try {
        const bool takes_daily = command_->operand.find("daily") != std::string_view::npos;
        if (operands_.empty() || (takes_daily && is_daily())) {
            return std::nullopt;
        }
        return parse_level(operands_.front());
    } catch (const Fault& fault) {
        throw UsageFault(fault);
    }
}

bool Arguments::is_daily() const {
    return !operands_.empty() && unicode::folded(operands_.front()) == "daily";
}

std::optional<std::string> Arguments::player() const {
    std::optional<std::string> name = text("--player");
    if (name && !settings::is_player_name(*name)) {
        throw UsageFault("usage.bad_player", settings::longest_player_name);
    }
    return name;
}

std::optional<Seed> Arguments::seed() const {
    return number("--seed", 0, std::numeric_limits<Seed>::max());
}

std::optional<FirstClick> Arguments::first_click() const {
    return first_click_named(choice("--first-click", {"opening", "safe"}).value_or(""));
}

std::optional<Position> Arguments::start(Size size) const {
    const auto value = text("--start");
    if (!value) {
        return std::nullopt;
    }
    const std::string typed = unicode::folded(*value);
    const auto numbers = unicode::split(typed, ", ");
    if (numbers.size() != 2) {
        throw UsageFault("usage.bad_start", shown(*value));
    }
    try {
        return parse_cell(numbers[0], numbers[1], size);
    } catch (const Fault& fault) {
        throw UsageFault(fault);
    }
}

void Arguments::exclude(std::string_view option,
                        std::initializer_list<std::string_view> others) const {
    for (const std::string_view other : others) {
        if (has(option) && (other == "LEVEL" ? !operands_.empty() : has(other))) {
            throw UsageFault("usage.conflict", option, other);
        }
    }
}

} // namespace mines::cli

#include "arguments.hpp"

#include "game/settings/settings.hpp"
#include "game/words/words.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <limits>

namespace mines::commands {
namespace {

std::string shown(std::string_view word) {
    return unicode::shortened(word, 40);
}

std::vector<std::string> values_listed_in(std::string_view placeholder) {
    const std::vector<std::string_view> values = unicode::split(placeholder, "|");
    return {values.begin(), values.end()};
}

std::string choice_among(const std::vector<std::string>& allowed, std::string_view typed,
                         std::string_view typed_after) {
    const auto choice = std::ranges::find(allowed, unicode::folded(typed), unicode::folded);
    if (choice == allowed.end()) {
        throw UsageFault("usage.bad_choice", typed_after, shown(typed),
                         words::joined(allowed, ", "));
    }
    return *choice;
}

} // namespace

Arguments::Arguments(const std::vector<std::string>& words) {
    parse(words);
    is_bare_ = operands_.empty();
    for (const CommandInfo& command : all_commands()) {
        if (!operands_.empty() && operands_.front() == command.name) {
            command_ = &command;
            operands_.erase(operands_.begin());
            break;
        }
    }
    check_options();
    check_operands();
}

/// One parser takes every option, so that they may stand on either side of the command. Operands
/// are its leftovers, since it would split a positional such as the file name "[a,b]".
void Arguments::parse(const std::vector<std::string>& words) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras()->allow_windows_style_options(false);
    for (const OptionInfo& option : all_options()) {
        // Adding every option would take a tenth of start-up.
        const auto is_typed = [&](const std::string& word) {
            return word.starts_with(option.name);
        };
        if (option.short_name.empty() && std::ranges::none_of(words, is_typed)) {
            continue;
        }
        // The parser would take the next word for the missing value.
        if (!option.value.empty() && std::count(words.begin(), std::ranges::find(words, "--"),
                                                std::string(option.name) + '=') > 0) {
            throw UsageFault("usage.needs_value", option.name, option.value);
        }
        const std::string names = words::joined(
            std::array{std::string(option.short_name), std::string(option.name)}, ",");
        const auto keep = [this, &option](const std::string& value) {
            values_[option.name].push_back(value);
        };
        (option.value.empty() ? parser.add_flag(names)->disable_flag_override()
                              : parser.add_option(names)->take_all())
            ->each(keep);
    }
    try {
        parser.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        for (const OptionInfo& option : all_options()) {
            if (!option.value.empty() &&
                (words.back() == option.name || words.back() == option.short_name)) {
                throw UsageFault("usage.needs_value", option.name, option.value);
            }
        }
        throw UsageFault("usage.unreadable", error.what());
    }

    operands_ = parser.remaining();
    const auto end_of_options = std::ranges::find(operands_, "--");
    for (const std::string& word : std::span(operands_.begin(), end_of_options)) {
        if (word.starts_with('-') && word != "-") {
            throw UsageFault("usage.unknown_option", shown(word));
        }
    }
    if (end_of_options != operands_.end()) {
        operands_.erase(end_of_options);
    }
}

void Arguments::check_options() const {
    const std::vector<OptionInfo> options = options_of(*command_);
    for (const auto& [name, values] : values_) {
        const auto option = std::ranges::find(options, name, &OptionInfo::name);
        if (option == options.end()) {
            throw UsageFault("usage.unknown_option", name);
        }
        if (values.back().empty()) {
            throw UsageFault("usage.needs_value", name, option->value);
        }
    }
}

void Arguments::check_operands() const {
    const std::string_view operand = command_->operand;
    const std::size_t least = operand.empty() || operand.starts_with('[') ? 0 : 1;
    const std::size_t most = (operand.empty() ? 0 : 1) +
                             (operand.find("DATE") != std::string_view::npos && is_daily() ? 1 : 0);
    if (operands_.size() > most && !operand.ends_with("...")) {
        throw UsageFault("usage.extra_word", shown(operands_[most]));
    }
    if (operands_.size() < least && !has("--help")) {
        throw UsageFault("usage.needs_operand", command_->name, operand);
    }
}

std::optional<std::string> Arguments::text(std::string_view option) const {
    const auto value = values_.find(option);
    return value == values_.end() ? std::nullopt : std::optional(value->second.back());
}

std::vector<std::string> Arguments::texts(std::string_view option) const {
    const auto values = values_.find(option);
    return values == values_.end() ? std::vector<std::string>() : values->second;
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
    return value ? std::optional(choice_among(allowed, *value, option)) : std::nullopt;
}

std::optional<std::string> Arguments::listed_choice(std::string_view option) const {
    return choice(option, values_listed_in(
                              std::ranges::find(all_options(), option, &OptionInfo::name)->value));
}

std::string Arguments::operand_choice() const {
    return choice_among(values_listed_in(command_->operand), operands_.front(), command_->name);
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
    return first_click_named(listed_choice("--first-click").value_or(""));
}

std::optional<Dealing> Arguments::grade() const {
    return grade_named(listed_choice("--grade").value_or(""));
}

std::optional<Shape> Arguments::shape() const {
    return shape_named(listed_choice("--shape").value_or(""));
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

} // namespace mines::commands

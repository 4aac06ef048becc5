#pragma once

#include "command_table.hpp"
#include "mines/core/deal.hpp"
#include "mines/core/fault.hpp"

#include <map>

namespace mines::commands {

/// A fault in the command line itself, which has an exit status of its own.
class UsageFault : public Fault {
public:
    using Fault::Fault;
    explicit UsageFault(const Fault& fault) : Fault(fault) {}
};

/// Calls `read`, and rethrows any Fault from it as a UsageFault.
template <class Read>
auto as_usage(Read read) {
    try {
        return read();
    } catch (const Fault& fault) {
        throw UsageFault(fault);
    }
}

/// The command line. The constructor and every reader throw a UsageFault for a bad value.
class Arguments {
public:
    explicit Arguments(const std::vector<std::string>& words);

    [[nodiscard]] const CommandInfo& command() const { return *command_; }
    [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
    /// True if nothing but options was typed.
    [[nodiscard]] bool is_bare() const { return is_bare_; }

    [[nodiscard]] bool has(std::string_view option) const { return values_.contains(option); }
    /// If an option is repeated, `text` returns its last value and `texts` returns them all.
    [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view option) const;
    [[nodiscard]] std::optional<std::uint64_t> number(std::string_view option, std::uint64_t least,
                                                      std::uint64_t most) const;
    /// The value in lower case, which must be one of `allowed`.
    [[nodiscard]] std::optional<std::string> choice(std::string_view option,
                                                    const std::vector<std::string>& allowed) const;
    /// Like `choice`, with the allowed values taken from the table of options.
    [[nodiscard]] std::optional<std::string> listed_choice(std::string_view option) const;

    /// The first operand, where the command lists its values as in "a|b".
    [[nodiscard]] std::string operand_choice() const;
    /// Reads the first operand as a level.
    [[nodiscard]] std::optional<Level> level() const;
    [[nodiscard]] bool is_daily() const;
    [[nodiscard]] std::optional<std::string> player() const;
    [[nodiscard]] std::optional<Seed> seed() const;
    [[nodiscard]] std::optional<FirstClick> first_click() const;
    [[nodiscard]] std::optional<Dealing> grade() const;
    [[nodiscard]] std::optional<Shape> shape() const;
    [[nodiscard]] std::optional<Position> start(Size size) const;

    /// Refuses `option` together with any of `others`, where "LEVEL" stands for an operand.
    void exclude(std::string_view option, std::initializer_list<std::string_view> others) const;

private:
    void parse(const std::vector<std::string>& words);
    void check_options() const;
    void check_operands() const;

    const CommandInfo* command_ = all_commands().data();
    std::vector<std::string> operands_;
    std::map<std::string_view, std::vector<std::string>> values_;
    bool is_bare_ = false;
};

} // namespace mines::commands

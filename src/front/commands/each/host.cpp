#include "commands.hpp"
#include "front/commands/sit_down.hpp"
#include "front/commands/sources.hpp"
#include "together/wire/address.hpp"

namespace mines::commands {

int host_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    arguments.exclude("--board", {"LEVEL", "--grade"});
    if (arguments.shape() && !arguments.has("--board")) {
        throw UsageFault("usage.shape_needs_board");
    }
    Terms terms{.level = arguments.level().value_or(beginner),
                .dealing = arguments.grade().value_or(Dealing::no_guess)};
    terms.mode =
        match_mode_named(arguments.listed_choice("--mode").value_or("")).value_or(terms.mode);
    terms.seats = static_cast<int>(
        arguments.number("--players", fewest_seats, rules_of(terms.mode).most_seats)
            .value_or(fewest_seats));
    const std::string address =
        arguments.text("--listen").value_or(std::string(together::loopback));
    as_usage([&] {
        check_terms(terms);
        return together::parse_address(address);
    });
    std::optional<Recording> board;
    if (const std::optional<std::string> name = arguments.text("--board")) {
        board = load_source(call, *name).recording;
        terms.level = board->rules.level;
        check_terms(terms);
    }
    PlaySetup setup(call);
    return sit_down(call, setup, [&](together::Connector& connector) {
        return play::SeatRequest{connector.host(address, board), {.opens = terms}};
    });
}

} // namespace mines::commands

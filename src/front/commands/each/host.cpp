#include "commands.hpp"
#include "front/commands/play_setup.hpp"
#include "front/commands/sources.hpp"
#include "together/wire/address.hpp"

namespace mines::commands {

int host_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    arguments.exclude("--board", {"LEVEL", "--grade"});
    if (arguments.shape() && !arguments.has("--board")) {
        throw UsageFault("usage.shape_needs_board");
    }
    const Mode mode =
        match_mode_named(arguments.listed_choice("--mode").value_or("")).value_or(Mode::race);
    Terms terms = as_usage([&] {
        return request::terms_for({.level = arguments.level(), .mode = mode}, call.settings);
    });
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
        terms.dealing = Dealing::no_guess; // The board is given, so no grade is asked for.
        check_terms(terms);
    }
    const auto find_seat = [&](together::Connector& connector) {
        return play::SeatRequest{connector.host(address, board), {.opens = terms}};
    };
    PlaySetup(call).run({.kind = request::Kind::sit, .find_seat = find_seat});
    return 0;
}

} // namespace mines::commands

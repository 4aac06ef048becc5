#include "commands.hpp"
#include "front/commands/play_setup.hpp"
#include "front/commands/sources.hpp"
#include "front/typed/reports.hpp"
#include "platform/os/environment.hpp"

namespace mines::commands {
namespace {

request::Request own_request(const Invocation& call) {
    using enum request::Kind;
    const Arguments& arguments = call.arguments;
    arguments.exclude(
        "--board", {"LEVEL", "--seed", "--no-guess", "--grade", "--fair", "--strict", "--kiosk"});
    for (const char* const option : {"--seed", "--grade", "--fair", "--strict"}) {
        if (arguments.is_daily() && arguments.has(option)) {
            throw UsageFault("usage.conflict", "daily", option);
        }
    }
    arguments.exclude("--continue", {"LEVEL", "--seed", "--board"});
    if (const std::optional<std::string> board = arguments.text("--board")) {
        return {.kind = play, .board = load_source(call, *board).recording};
    }
    if (arguments.shape()) {
        throw UsageFault("usage.shape_needs_board");
    }
    if (arguments.operands().empty()) {
        return {arguments.has("--continue") ? resume : menu};
    }
    request::Request asked = call.request(arguments.is_daily() ? daily : play);
    if (arguments.has("--fair") || arguments.has("--strict")) {
        call.check_can_be_fair(asked.level.value_or(beginner));
    }
    return asked;
}

} // namespace

store::Answer<std::optional<request::Request>> request_of(const club::Guest& guest) try {
    return {guest.request()};
} catch (const Fault& refusal) {
    return {.value = request::Request(),
            .fault = os::input_is_terminal() ? refusal : throw UsageFault(refusal)};
}

int play_command(const Invocation& call) {
    const std::optional<Seed> seed = call.arguments.seed();
    request::Request asked = own_request(call);
    std::optional<Fault> refusal;
    if (call.guest != nullptr) {
        asked = request_of(*call.guest).or_note(refusal).value_or(asked);
    }
    if (asked.kind == request::Kind::scores) {
        call.with_store([&](store::Store& store) {
            typed::print_scores(call.console.out, call.words, store, {asked, call.player()});
        });
        return 0;
    }
    PlaySetup setup(call);
    // A host may give every guest --continue, so there it falls back on the menu.
    if (asked.kind == request::Kind::resume && call.guest != nullptr &&
        !play::continue_newest(setup.profile()).value) {
        asked = {};
    }
    asked.seed = asked.is_solo() ? seed : std::nullopt;
    setup.run(asked, refusal ? call.words.explain(*refusal) : "");
    return 0;
}

} // namespace mines::commands

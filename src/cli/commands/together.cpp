#include "together.hpp"

#include "../loop.hpp"
#include "../sitting.hpp"
#include "../sources.hpp"
#include "mines/line/internal/match_dialogue.hpp"
#include "mines/match/internal/address.hpp"
#include "mines/net/internal/venue.hpp"
#include "mines/store/internal/matches.hpp"

#include <future>
#include <list>

namespace mines::cli {

namespace {

using FindSeat = std::function<play::Seating(match::Venue&)>;

/// What `read` throws is a fault of the command line.
template <class Read>
auto as_usage(Read read) {
    try {
        return read();
    } catch (const Fault& fault) {
        throw UsageFault(fault);
    }
}

void sit_by_lines(const Invocation& call, Sitting& sitting, const FindSeat& find_seat) {
    line::Console& console = sitting.by_lines();
    const auto rest = [&] {
        return console.keeper.wait_for_ration(std::chrono::steady_clock::now());
    };
    while (rest() > Millis{} && !console.lines.interrupt()) {
        console.lines.wait(std::chrono::steady_clock::now() + rest());
    }
    const auto venue =
        net::make_venue(call.console.is_process ? call.data_folder() : "", console.lines.waker());
    play::Seating seating = find_seat(*venue);
    seating.hello.plays_on = false;
    if (seating.hello.opens) {
        seating.hello.opens->has_countdown = false;
    }
    play::MatchSession session(console.keeper, std::move(seating),
                               std::chrono::steady_clock::now());
    line::match_by_lines(console, session);
}

bool is_race_against(const match::Table& table, const match::Terms& terms,
                     std::span<const match::Rival> rivals) {
    return table.terms.mode == terms.mode && table.terms.level == terms.level &&
           !table.is_decided &&
           std::ranges::equal(std::span(table.players).subspan(1), rivals,
                              [](const match::Player& player, const match::Rival& rival) {
                                  return player.name.starts_with(rival.name);
                              });
}

int sit_down(const Invocation& call, Sitting& sitting, const FindSeat& find_seat) {
    const auto open = [&](ui::Context& context, ui::App& app, screen::Instant now) {
        context.keeper.is_deferred = false; // A host may have named a level, and its guest a race.
        app.open_table(find_seat(*context.host.venue), now);
    };
    if (!run_full_screen(call, sitting.keeper(), open)) {
        sit_by_lines(call, sitting, find_seat);
    }
    return 0;
}

} // namespace

int race_at(const Invocation& call, Level level, const std::vector<std::string>& rival_names) {
    const match::Terms terms{Mode::race, level,
                             std::max(1, static_cast<int>(rival_names.size())) + 1};
    as_usage([&] { match::check_terms(terms); });
    Sitting sitting(call);
    play::Keeper& keeper = sitting.keeper();
    std::vector<match::Rival> rivals;
    for (const std::string& name :
         rival_names.empty() ? std::vector<std::string>{"bot1"} : rival_names) {
        rivals.push_back(play::rival_named(keeper, name, level));
    }
    return sit_down(call, sitting, [&](match::Venue& venue) {
        const std::vector<match::Table> tables = venue.nearby_tables();
        const match::Table* const kept = play::table_to_return_to(keeper, tables);
        return kept != nullptr && is_race_against(*kept, terms, rivals)
                   ? play::Seating{venue.nearby(), {.code = kept->code}}
                   : play::against(keeper, venue, terms, rivals);
    });
}

int race_command(const Invocation& call) {
    return race_at(call, call.arguments.level().value_or(beginner),
                   call.arguments.texts("--rival"));
}

int host_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    arguments.exclude("--board", {"LEVEL"});
    if (arguments.shape() && !arguments.has("--board")) {
        throw UsageFault("usage.shape_needs_board");
    }
    match::Terms terms{arguments.choice("--mode", {"race", "coop"}) == "coop" ? Mode::coop
                                                                              : Mode::race,
                       arguments.level().value_or(beginner)};
    terms.seats = static_cast<int>(
        arguments.number("--players", match::fewest_seats, match::most_seats(terms.mode))
            .value_or(match::fewest_seats));
    const std::string address = arguments.text("--listen").value_or(std::string(match::loopback));
    as_usage([&] {
        match::check_terms(terms);
        return match::parse_address(address);
    });
    std::optional<Recording> board;
    if (const std::optional<std::string> name = arguments.text("--board")) {
        board = load_source(call, *name).recording;
        terms.level = board->rules.level;
        match::check_terms(terms);
    }
    Sitting sitting(call);
    return sit_down(call, sitting, [&](match::Venue& venue) {
        return play::Seating{venue.host(address, board), {.opens = terms}};
    });
}

int join_command(const Invocation& call) {
    const match::Invitation invitation =
        as_usage([&] { return match::parse_invitation(call.arguments.operands().front()); });
    Sitting sitting(call);
    return sit_down(call, sitting, [&](match::Venue& venue) {
        return play::Seating{venue.remote(invitation.address),
                             {.code = invitation.code, .watches = call.arguments.has("--watch")}};
    });
}

/// The players store a match too, but some may have left, or be programs that store nothing.
int referee_command(const Invocation& call) {
    const std::filesystem::path folder = call.data_folder();
    const auto keep = [folder](const match::Record& record) {
        play::Keeper keeper(folder, "");
        keeper.save_whole(
            {}, [&](store::Store& store) { store::Matches(store).keep_record(record); }, {});
        (void)keeper.finish(std::chrono::hours(1));
    };
    // Each has a thread, so that no table waits for the database. The program ends after the last.
    std::list<std::future<void>> saves;
    net::referee_folder(folder, [&](const match::Record& record) {
        saves.remove_if(
            [](const auto& save) { return save.wait_for(Millis{}) == std::future_status::ready; });
        saves.push_back(std::async(std::launch::async, keep, record));
    });
    return 0;
}

} // namespace mines::cli

#include "together.hpp"

#include "../loop.hpp"
#include "../saving.hpp"
#include "../sources.hpp"
#include "mines/line/internal/match_dialogue.hpp"
#include "mines/match/internal/address.hpp"
#include "mines/net/internal/venue.hpp"
#include "mines/store/internal/matches.hpp"
#include "mines/term/internal/processes.hpp"
#include "mines/term/system.hpp"

#include <iostream>
#include <sstream>
#include <thread>

namespace mines::cli {

namespace {

/// Is told whether the full screen is in use.
using FindSeat = std::function<play::Seating(match::Venue&, bool)>;

/// What `read` throws is a fault of the command line.
template <class Read>
auto as_usage(Read read) {
    try {
        return read();
    } catch (const Fault& fault) {
        throw UsageFault(fault);
    }
}

/// The thread that reads it may outlive the console, so any but the program's own is copied.
std::shared_ptr<std::istream> lasting_input(const Console& console) {
    if (&console.in == &std::cin) {
        return term::unlocked_input();
    }
    return std::make_shared<std::istringstream>(
        std::string(std::istreambuf_iterator<char>(console.in), {}));
}

void sit_by_lines(const Invocation& call, play::Keeper& keeper, const FindSeat& find_seat) {
    const auto lines = std::make_shared<line::TypedLines>();
    const std::shared_ptr<void> reading(nullptr, [lines](void*) { lines->stop(); });
    const auto venue = net::make_venue(call.data_folder(), [lines] { lines->wake(); });
    play::Seating seating = find_seat(*venue, false);
    seating.hello.plays_on = false;
    if (seating.hello.opens) {
        seating.hello.opens->has_countdown = false;
    }
    play::MatchSession session(keeper, std::move(seating), std::chrono::steady_clock::now());
    lines->start(lasting_input(call.console));
    line::match_by_lines(session, keeper, *lines, call.words, call.console.out,
                         term::input_is_terminal());
}

bool is_race_against(const match::Table& table, const match::Terms& terms,
                     std::span<const match::Rival> rivals) {
    return table.terms == terms && !table.is_decided &&
           std::ranges::equal(std::span(table.players).subspan(1), rivals,
                              [](const match::Player& player, const match::Rival& rival) {
                                  return player.name.starts_with(rival.name);
                              });
}

int sit_down(const Invocation& call, play::Keeper& keeper, const FindSeat& find_seat) {
    const auto open = [&](ui::Context& context, ui::App& app, screen::Instant now) {
        keeper.is_deferred = false; // A host may have named a level, and its guest a race.
        app.open_table(find_seat(*context.host.venue, true), now);
    };
    try {
        if (!run_full_screen(call, keeper, open)) {
            sit_by_lines(call, keeper, find_seat);
        }
    } catch (const Fault&) {
        finish_saving(call, keeper);
        throw;
    }
    finish_saving(call, keeper);
    return 0;
}

} // namespace

int race_at(const Invocation& call, Level level, const std::vector<std::string>& rival_names) {
    const match::Terms terms{Mode::race, level,
                             std::max(1, static_cast<int>(rival_names.size())) + 1};
    as_usage([&] { match::check_terms(terms); });
    play::Keeper keeper(call.data_folder(), call.player());
    begin_saving(call, keeper);
    std::vector<match::Rival> rivals;
    for (const std::string& name :
         rival_names.empty() ? std::vector<std::string>{"bot1"} : rival_names) {
        rivals.push_back(play::rival_named(keeper, name, level));
    }
    return sit_down(call, keeper, [&](match::Venue& venue, bool is_full_screen) {
        if (!is_full_screen) {
            std::this_thread::sleep_for(keeper.wait_for_ration(std::chrono::steady_clock::now()));
            return play::Seating{venue.alone(), {.opens = terms}, rivals};
        }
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
    play::Keeper keeper(call.data_folder(), call.player());
    begin_saving(call, keeper);
    return sit_down(call, keeper, [&](match::Venue& venue, bool) {
        return play::Seating{venue.host(address, board), {.opens = terms}};
    });
}

int join_command(const Invocation& call) {
    const match::Invitation invitation =
        as_usage([&] { return match::parse_invitation(call.arguments.operands().front()); });
    play::Keeper keeper(call.data_folder(), call.player());
    begin_saving(call, keeper);
    return sit_down(call, keeper, [&](match::Venue& venue, bool) {
        return play::Seating{venue.remote(invitation.address),
                             {.code = invitation.code, .watches = call.arguments.has("--watch")}};
    });
}

/// Whoever is at the table when a match ends stores it for all. This is for when nobody is.
int referee_command(const Invocation& call) {
    const std::filesystem::path folder = call.data_folder();
    net::referee_folder(folder, [&](const match::Record& record) {
        if (record.table.leader()) {
            return;
        }
        try {
            store::Store store(folder);
            store.set_patience(Millis(20)); // The other tables wait meanwhile.
            if (std::error_code unknown; std::filesystem::exists(store.file(), unknown)) {
                store::Matches(store).keep_record(record);
            }
        } catch (const Fault& fault) {
            call.complain(fault);
        }
    });
    return 0;
}

} // namespace mines::cli

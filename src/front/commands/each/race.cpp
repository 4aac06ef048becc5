#include "commands.hpp"
#include "front/commands/sit_down.hpp"

namespace mines::commands {
namespace {

bool is_race_against(const Table& table, const Terms& terms, std::span<const Rival> rivals) {
    return table.terms.mode == terms.mode && table.terms.level == terms.level &&
           table.terms.dealing == terms.dealing && !table.is_decided &&
           std::ranges::equal(std::span(table.players).subspan(1), rivals,
                              [](const Player& player, const Rival& rival) {
                                  return player.name.starts_with(rival.name);
                              });
}

} // namespace

int race_at(const Invocation& call, Level level, const std::vector<std::string>& rival_names) {
    const Terms terms{.mode = Mode::race,
                      .level = level,
                      .seats = std::max(1, static_cast<int>(rival_names.size())) + 1,
                      .dealing = call.arguments.grade().value_or(Dealing::no_guess)};
    as_usage([&] { check_terms(terms); });
    PlaySetup setup(call);
    store::Profile& profile = setup.profile();
    std::vector<Rival> rivals;
    for (const std::string& name :
         rival_names.empty() ? std::vector<std::string>{"bot1"} : rival_names) {
        rivals.push_back(play::rival_named(profile, name, level));
    }
    return sit_down(call, setup, [&](together::Connector& connector) {
        const std::vector<Table> tables = connector.nearby_tables();
        const Table* const kept = play::table_to_return_to(profile, tables);
        return kept != nullptr && is_race_against(*kept, terms, rivals)
                   ? play::SeatRequest{connector.nearby(), {.code = kept->code}}
                   : play::against(profile, connector, terms, rivals);
    });
}

int race_command(const Invocation& call) {
    return race_at(call, call.arguments.level().value_or(beginner),
                   call.arguments.texts("--rival"));
}

} // namespace mines::commands

#include "request.hpp"

#include "game/play/daily.hpp"
#include "game/play/dealer.hpp"

namespace mines::request {
namespace {

bool is_race_against(const Table& table, const Terms& terms, std::span<const Rival> rivals) {
    return table.terms.mode == terms.mode && table.terms.level == terms.level &&
           table.terms.dealing == terms.dealing && !table.is_decided &&
           std::ranges::equal(std::span(table.players).subspan(1), rivals,
                              [](const Player& player, const Rival& rival) {
                                  return player.name.starts_with(rival.name);
                              });
}

/// Someone who asks again for the race that they dropped out of gets their seat back.
play::SeatRequest seat_in_race(const Request& request, const Terms& terms, Dealing dealing,
                               store::Profile& profile, together::Connector& connector) {
    std::vector<Rival> rivals;
    rivals.reserve(terms.seats - 1);
    for (const std::string& name : request.rivals) {
        rivals.push_back(play::rival_named(profile, name, terms.level, dealing));
    }
    rivals.resize(terms.seats - 1, bot_rival(1));
    const std::vector<Table> tables = connector.nearby_tables();
    const Table* const kept = play::table_to_return_to(profile, tables);
    return kept != nullptr && is_race_against(*kept, terms, rivals)
               ? play::SeatRequest{connector.nearby(), {.code = kept->code}}
               : play::against(profile, connector, terms, rivals);
}

} // namespace

std::unique_ptr<play::Session> session_for(const Request& request, store::Profile& profile,
                                           const settings::Settings& settings) {
    if (request.kind == Kind::daily) {
        return play::session_for_day(profile, request.day.value(), today(),
                                     settings.question_marks);
    }
    if (request.kind == Kind::resume) {
        std::unique_ptr<play::Session> newest = play::continue_newest(profile).or_throw();
        return newest ? std::move(newest) : throw Fault("records.none_to_continue");
    }
    if (request.board) {
        Recording game = play::same_board(*request.board);
        game.rules.question_marks = settings.question_marks;
        game.origin = Origin::loaded;
        game.day = 0;
        return std::make_unique<play::Session>(profile, std::move(game));
    }
    return std::make_unique<play::Session>(
        profile, play::new_game(settings::rules_for(settings, request.level.value_or(beginner)),
                                request.seed));
}

Terms terms_for(const Request& request, const settings::Settings& settings) {
    const Terms terms{.mode = request.mode,
                      .level = request.level.value_or(beginner),
                      .seats = std::max(1, static_cast<int>(request.rivals.size())) + 1,
                      // A match never needs a guess, but a grade carries over.
                      .dealing = is_grade(settings.dealing) ? settings.dealing : Dealing::no_guess};
    check_terms(terms);
    return terms;
}

play::SeatRequest seat_for(const Request& request, store::Profile& profile,
                           const settings::Settings& settings, together::Connector& connector) {
    if (request.kind == Kind::sit) {
        return request.find_seat(connector);
    }
    const Terms terms = terms_for(request, settings);
    if (request.kind == Kind::race) {
        return seat_in_race(request, terms, settings.dealing, profile, connector);
    }
    profile.prepare();
    return {connector.nearby(), {.opens = terms}};
}

} // namespace mines::request

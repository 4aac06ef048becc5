#include "door.hpp"

#include "folder.hpp"
#include "game/settings/settings.hpp"
#include "game/store/rates.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "members.hpp"
#include "platform/os/environment.hpp"

#include <thread>

namespace mines::club {
namespace {

using std::chrono::seconds;
using std::chrono::steady_clock;
using store::Rates;

// docs/ssh.md states these.
constexpr int most_sessions = 200;
constexpr int most_sessions_of_a_player = 5;
constexpr int most_newcomers_from_an_address = 30;
constexpr int tries_in_a_visit = 3;
constexpr int widest_member_name = 24;

void take_place(os::Roster& roster, const std::string& name, int most_alike) {
    switch (roster.join(name, most_alike, most_sessions)) {
    case os::Roster::Room::none_for_name: throw Fault("club.too_many_sessions", most_alike);
    case os::Roster::Room::none: throw Fault("club.full");
    case os::Roster::Room::unknown: throw Fault("club.no_locks");
    case os::Roster::Room::enough: break;
    }
}

void wait_for_turn(Rates& rates, const char* refusal) {
    const Instant now = steady_clock::now();
    const std::optional<Instant> turn = rates.take_turn(now, now + seconds(10));
    std::this_thread::sleep_until(turn ? *turn : throw Fault(refusal));
}

std::string answer_to(const Door& door, const char* question) {
    const std::optional<std::string> answer = door.ask(door.words(question));
    return answer ? *answer : throw Fault("club.no_answer");
}

/// A right code waits its turn too, or the delay itself would tell it from a wrong one.
void ask_for_code(const Door& door, store::Store& store, const std::string& address) {
    Rates wrong_codes(store, Rates::Kind::wrong_codes, address);
    for (int tries = 1;; ++tries) {
        const std::string typed = unicode::folded(answer_to(door, "club.ask_code"));
        wait_for_turn(wrong_codes, "club.too_many_codes");
        if (!typed.empty() && typed == unicode::folded(code_in(door.data_folder))) {
            wrong_codes.give_back();
            return;
        }
        if (tries == tries_in_a_visit) {
            throw Fault("club.wrong_code");
        }
        door.errors << door.words("club.wrong_code") << '\n';
    }
}

/// A sign that takes no room would let one name pass for another. Accents, which lie below U+2000,
/// take none either, but can be seen.
bool is_member_name(const std::string& name) {
    return settings::is_player_name(name) && unicode::printable(name) == name &&
           !unicode::folded(name).empty() && unicode::width(name) <= widest_member_name &&
           std::ranges::none_of(unicode::decode(name), [](char32_t sign) {
               return sign >= U'\u2000' && unicode::width(sign) == 0;
           });
}

} // namespace

void sign_up(const Door& door, store::Store& store, const std::string& key) {
    const std::string connection = os::environment("SSH_CONNECTION");
    const std::string address = connection.substr(0, connection.find(' '));
    os::Roster newcomers(club_folder(door.data_folder) / "newcomers");
    take_place(newcomers, address, most_newcomers_from_an_address);
    door.errors << door.words("club.greeting") << '\n';
    if (!door.is_open) {
        ask_for_code(door, store, address);
    }
    for (Rates rates : {Rates(store, Rates::Kind::sign_ups, address),
                        Rates(store, Rates::Kind::all_sign_ups, "")}) {
        wait_for_turn(rates, "club.too_many_sign_ups");
    }
    for (int tries = 0; tries < 3 * tries_in_a_visit; ++tries) {
        const std::string name = answer_to(door, "club.ask_name");
        if (!is_member_name(name)) {
            door.errors << door.words("club.bad_name", widest_member_name) << '\n';
        } else if (Members(store).sign_up(key, name)) {
            return;
        } else {
            door.errors << door.words("club.name_taken", name) << '\n';
        }
    }
    throw Fault("club.no_answer");
}

void begin_session(os::Roster& sessions, const std::string& member) {
    take_place(sessions, member, most_sessions_of_a_player);
}

} // namespace mines::club

#include "club/folder.hpp"
#include "club/members.hpp"
#include "commands.hpp"
#include "front/commands/guests_request.hpp"
#include "game/store/rates.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "platform/os/background.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/files.hpp"
#include "platform/os/roster.hpp"
#include "platform/os/service.hpp"

#include <atomic>
#include <ostream>
#include <thread>

namespace mines::commands {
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
constexpr seconds usual_idle_time{30 * 60};
constexpr seconds time_to_sign_up{120};

/// Ends the session when its time is up. The thread outlives this, and so shares the time.
class Deadline {
public:
    explicit Deadline(seconds time) {
        set(time);
        os::run_in_background([state = state_] {
            for (Instant now; (now = steady_clock::now()) < state->due.load();) {
                std::this_thread::sleep_until(std::min(state->due.load(), now + time_to_sign_up));
            }
            state->has_passed = true;
            os::ask_self_to_end();
        });
    }

    void set(seconds time) const { state_->due = steady_clock::now() + time; }
    [[nodiscard]] bool has_passed() const { return state_->has_passed; }

private:
    struct State {
        std::atomic<Instant> due{Instant()};
        std::atomic<bool> has_passed = false;
    };

    std::shared_ptr<State> state_ = std::make_shared<State>();
};

/// sshd names a file that holds the key which was proved: "publickey TYPE KEY".
std::string proved_key() {
    const std::string file = os::environment("SSH_USER_AUTH");
    const std::string proof = file.empty() ? "" : os::read_file(file);
    const std::vector<std::string_view> words = unicode::split(proof, " \n");
    if (words.size() < 3 || words[0] != "publickey") {
        throw UsageFault("club.only_for_serve");
    }
    return std::string(words[1]) + ' ' + std::string(words[2]);
}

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

std::string answer_to(const Invocation& call, const char* question) {
    const std::optional<std::string> answer = call.ask(call.words(question));
    return answer ? *answer : throw Fault("club.no_answer");
}

/// A right code waits its turn too, or the delay itself would tell it from a wrong one.
void ask_for_code(const Invocation& call, store::Store& store, const std::string& address) {
    Rates wrong_codes(store, Rates::Kind::wrong_codes, address);
    for (int tries = 1;; ++tries) {
        const std::string typed = unicode::folded(answer_to(call, "club.ask_code"));
        wait_for_turn(wrong_codes, "club.too_many_codes");
        if (!typed.empty() && typed == unicode::folded(club::code_in(call.data_folder()))) {
            wrong_codes.give_back();
            return;
        }
        if (tries == tries_in_a_visit) {
            throw Fault("club.wrong_code");
        }
        call.console.errors << call.words("club.wrong_code") << '\n';
    }
}

/// A sign that takes no room would let one name pass for another. Accents come before those.
bool is_member_name(const std::string& name) {
    return settings::is_player_name(name) && unicode::printable(name) == name &&
           !unicode::folded(name).empty() && unicode::width(name) <= widest_member_name &&
           std::ranges::none_of(unicode::decode(name), [](char32_t sign) {
               return sign >= U'\u2000' && unicode::width(sign) == 0;
           });
}

void sign_up(const Invocation& call, store::Store& store, const std::string& key) {
    const std::string connection = os::environment("SSH_CONNECTION");
    const std::string address = connection.substr(0, connection.find(' '));
    os::Roster newcomers(club::club_folder(call.data_folder()) / "newcomers");
    take_place(newcomers, address, most_newcomers_from_an_address);
    call.console.errors << call.words("club.greeting") << '\n';
    if (!call.arguments.has("--open")) {
        ask_for_code(call, store, address);
    }
    for (Rates rates : {Rates(store, Rates::Kind::sign_ups, address),
                        Rates(store, Rates::Kind::all_sign_ups, "")}) {
        wait_for_turn(rates, "club.too_many_sign_ups");
    }
    for (int tries = 0; tries < 3 * tries_in_a_visit; ++tries) {
        const std::string name = answer_to(call, "club.ask_name");
        if (!is_member_name(name)) {
            call.console.errors << call.words("club.bad_name", widest_member_name) << '\n';
        } else if (store::Club(store).sign_up(key, name)) {
            return;
        } else {
            call.console.errors << call.words("club.name_taken", name) << '\n';
        }
    }
    throw Fault("club.no_answer");
}

} // namespace

int guest_command(const Invocation& call) {
    const std::string key = proved_key();
    os::erase_whole_characters();
    const seconds idle(
        call.arguments.number("--idle", 1, longest_idle_seconds).value_or(usual_idle_time.count()));
    const Deadline deadline(std::min(idle, time_to_sign_up));
    std::optional<std::string> player;
    {
        store::Store store(call.data_folder());
        if (player = store::Club(store).recognise(key); !player) {
            (void)guests_request(); // What no game could answer is refused before any question.
            sign_up(call, store, key);
            player = store::Club(store).recognise(key);
        }
    }
    os::Roster sessions(club::club_folder(call.data_folder()) / "sessions");
    take_place(sessions, player.value(), most_sessions_of_a_player);

    Console console = call.console;
    console.heard = [&] { deadline.set(idle); };
    console.heard();
    bool is_cut_off = false;
    console.cut_off = [&] { is_cut_off = true; };
    std::vector<std::string> words{"--kiosk", "--player=" + *player, "--data-dir",
                                   os::file_name(call.data_folder())};
    if (const std::optional<std::string> config = call.arguments.text("--config")) {
        words.insert(words.end(), {"--config", *config});
    }
    const int status = run(words, console);
    if (is_cut_off) {
        call.print(call.words(deadline.has_passed() ? "club.was_idle" : "club.has_closed"));
    }
    return status;
}

} // namespace mines::commands

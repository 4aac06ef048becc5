#include "club/door.hpp"
#include "club/folder.hpp"
#include "club/keys.hpp"
#include "club/logbook.hpp"
#include "commands.hpp"
#include "library/unicode/typed.hpp"
#include "platform/os/background.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/files.hpp"
#include "platform/os/service.hpp"

#include <atomic>
#include <cstdio>
#include <ostream>
#include <thread>

namespace mines::commands {
namespace {

using std::chrono::seconds;
using std::chrono::steady_clock;

// docs/ssh.md states these.
constexpr seconds usual_idle_time{30 * 60};
constexpr seconds time_to_sign_up{120};

/// Ends the session when its time is up. Its thread outlives the object, so they share the state.
class Deadline {
public:
    /// `at_the_door` is called first, on that thread, unless `set` has been called by then.
    Deadline(seconds time, std::function<void()> at_the_door) {
        const Instant first = state_->due = steady_clock::now() + time;
        os::run_in_background([state = state_, first, at_the_door = std::move(at_the_door)] {
            for (Instant now; (now = steady_clock::now()) < state->due.load();) {
                std::this_thread::sleep_until(std::min(state->due.load(), now + time_to_sign_up));
            }
            state->has_passed = true;
            if (state->due.load() == first) {
                at_the_door();
            }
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

club::Admission admission_for(const Arguments& arguments) {
    if (arguments.has("--closed")) {
        return club::Admission::closed;
    }
    return arguments.has("--open") ? club::Admission::open : club::Admission::by_code;
}

/// Finds out who the guest is, and takes one of the club's sessions for them.
void let_in(const Invocation& call, club::Guest& guest, os::Roster& sessions,
            const std::string& address) try {
    store::Store store(call.data_folder());
    if (guest.name = club::Keys(store).recognise(guest.key); !guest.name) {
        if (!guest.asks_for_link()) {
            (void)request_of(guest); // What no game could answer is refused before any question.
        }
        club::admit({call.words, call.data_folder(), admission_for(call.arguments), address,
                     [&](const std::string& question) { return call.ask(question); },
                     call.console.errors},
                    store, guest.key);
        guest.name = club::Keys(store).recognise(guest.key);
    }
    club::begin_session(sessions, guest.name.value());
} catch (const UsageFault&) { // Its details are the guest's own words, which could be a code.
    club::note_event(call.data_folder(), address, Fault("usage.only_a_level"));
    throw;
} catch (const Fault& refusal) {
    club::note_event(call.data_folder(), address, refusal);
    throw;
}

} // namespace

int guest_command(const Invocation& call) {
    club::Guest guest(call.data_folder(), os::environment("SSH_ORIGINAL_COMMAND"));
    guest.key = proved_key();
    os::erase_whole_characters();
    const std::string connection = os::environment("SSH_CONNECTION");
    const std::string address = connection.substr(0, connection.find(' '));
    const seconds idle(
        call.arguments.number("--idle", 1, longest_idle_seconds).value_or(usual_idle_time.count()));
    const Deadline deadline(std::min(idle, time_to_sign_up),
                            [data = call.data_folder(), address,
                             farewell = '\n' + call.words("club.door_closes") + '\n'] {
                                club::note_event(data, address, Fault("club.door_closes"));
                                std::fputs(farewell.c_str(), stderr);
                            });
    os::Roster sessions(club::club_folder(call.data_folder()) / "sessions");
    let_in(call, guest, sessions, address);
    if (guest.asks_for_link()) {
        call.with_store([&](store::Store& store) {
            call.print(call.words("club.code", club::Keys(store).offer_link_by_key(guest.key)));
        });
        call.say(call.words("club.link_for_guest"));
        return 0;
    }
    guest.heard = [&] { deadline.set(idle); };
    guest.heard();
    const int status = play_as_member(call, guest);
    if (guest.is_cut_off) {
        call.print(call.words(deadline.has_passed() ? "club.was_idle" : "club.has_closed"));
    }
    return status;
}

} // namespace mines::commands

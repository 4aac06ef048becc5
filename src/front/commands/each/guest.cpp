#include "club/door.hpp"
#include "club/folder.hpp"
#include "club/members.hpp"
#include "commands.hpp"
#include "library/unicode/typed.hpp"
#include "platform/os/background.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/files.hpp"
#include "platform/os/service.hpp"

#include <atomic>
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

} // namespace

int guest_command(const Invocation& call) {
    const std::string key = proved_key();
    os::erase_whole_characters();
    const seconds idle(
        call.arguments.number("--idle", 1, longest_idle_seconds).value_or(usual_idle_time.count()));
    const Deadline deadline(std::min(idle, time_to_sign_up));
    club::Guest guest(call.data_folder(), os::environment("SSH_ORIGINAL_COMMAND"));
    {
        store::Store store(call.data_folder());
        if (guest.name = club::Members(store).recognise(key); !guest.name) {
            (void)request_of(guest); // What no game could answer is refused before any question.
            club::sign_up({call.words, call.data_folder(), call.arguments.has("--open"),
                           [&](const std::string& question) { return call.ask(question); },
                           call.console.errors},
                          store, key);
            guest.name = club::Members(store).recognise(key);
        }
    }
    os::Roster sessions(club::club_folder(call.data_folder()) / "sessions");
    club::begin_session(sessions, guest.name.value());

    guest.heard = [&] { deadline.set(idle); };
    guest.heard();
    const int status = play_as_member(call, guest);
    if (guest.is_cut_off) {
        call.print(call.words(deadline.has_passed() ? "club.was_idle" : "club.has_closed"));
    }
    return status;
}

} // namespace mines::commands

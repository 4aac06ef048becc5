#include "door.hpp"

#include "folder.hpp"
#include "game/store/rates.hpp"
#include "keys.hpp"
#include "library/unicode/typed.hpp"
#include "logbook.hpp"
#include "members.hpp"
#include "names.hpp"
#include "secrets.hpp"

#include <thread>
#include <utility>

namespace mines::club {
namespace {

using store::Rates;

// docs/ssh.md states these.
constexpr int most_sessions = 200;
constexpr int most_sessions_of_a_player = 5;
constexpr int most_newcomers_from_an_address = 60;
constexpr int wrong_codes_in_a_visit = 3;
constexpr int names_in_a_visit = 9;

void take_place(os::Roster& roster, const std::string& name, int most_alike,
                const char* if_too_many) {
    switch (roster.join(name, most_alike, most_sessions)) {
    case os::Roster::Room::none_for_name: throw Fault(if_too_many, most_alike);
    case os::Roster::Room::none: throw Fault("club.full");
    case os::Roster::Room::unknown: throw Fault("club.no_locks");
    case os::Roster::Room::enough: break;
    }
}

class Visit {
public:
    Visit(const Door& door, store::Store& store, const std::string& key)
        : door_(door), store_(store), key_(key) {}

    void run() {
        if (keys_.is_banned(key_)) {
            throw Fault("club.banned");
        }
        const bool is_closed = door_.admission == Admission::closed;
        say(door_.words(is_closed ? "club.is_closed_to_you" : "club.greeting"));
        for (bool has_code = door_.admission == Admission::open; !has_code;) {
            const std::string typed = answer_to(is_closed ? "club.ask_link_code" : "club.ask_code");
            has_code = takes_code(typed, !is_closed && is_club_code(typed));
        }
        for (int names = 0; !is_in_; ++names) {
            const std::string typed = names < names_in_a_visit ? answer_to("club.ask_name")
                                                               : throw Fault("club.no_answer");
            if (looks_like_link_code(typed)) {
                takes_code(typed, false);
            } else {
                try_name(typed);
            }
        }
    }

private:
    void say(const std::string& sentence) const {
        door_.errors << door_.words.fitted(sentence) << '\n';
    }
    void note(const Fault& event) const { note_event(door_.data_folder, door_.address, event); }

    [[nodiscard]] std::string answer_to(const char* question) const {
        const std::optional<std::string> answer = door_.ask(door_.words(question));
        return answer ? *answer : throw Fault("club.no_answer");
    }

    [[nodiscard]] bool is_club_code(const std::string& typed) const {
        const std::string code = unicode::folded(typed);
        return !code.empty() && code == unicode::folded(code_in(door_.data_folder));
    }

    void wait_for_turn(Rates::Kind kind, const std::string& whose, const char* refusal,
                       bool counts = true) {
        const Instant now = std::chrono::steady_clock::now();
        const auto turn =
            Rates(store_, kind, whose).take_turn(now, now + std::chrono::seconds(10), counts);
        std::this_thread::sleep_until(turn ? *turn : throw Fault(refusal));
    }

    void wait_to_join() {
        if (!std::exchange(has_waited_to_join_, true)) {
            wait_for_turn(Rates::Kind::sign_ups, door_.address, "club.too_many_sign_ups");
            wait_for_turn(Rates::Kind::all_sign_ups, "", "club.too_many_sign_ups");
        }
    }

    /// A right code waits its turn too, or the delay itself would tell it from a wrong one.
    bool takes_code(const std::string& typed, bool is_right) {
        const bool links = keys_.is_link_code(typed);
        wait_for_turn(Rates::Kind::wrong_codes, door_.address, "club.too_many_codes",
                      !is_right && !links);
        if (links) {
            wait_to_join();
        }
        if (const std::optional<std::string> player =
                links ? keys_.link(key_, typed) : std::nullopt) {
            note(Fault("log.linked", *player, fingerprint_of(key_)));
            say(door_.words("club.linked", *player));
            is_in_ = true;
        } else if (!is_right) {
            note(Fault("log.wrong_code"));
            say(door_.words(looks_like_link_code(typed) ? "club.wrong_link_code"
                                                        : "club.wrong_code"));
            if (++wrong_codes_ == wrong_codes_in_a_visit) {
                throw Fault("club.no_answer");
            }
        }
        return is_in_ || is_right;
    }

    /// "That name is taken" comes before any other objection, since it may be the visitor's own.
    void try_name(const std::string& name) {
        const std::optional<Fault> objection =
            is_club_code(name) ? Fault("name.is_the_code") : objection_to(name);
        if (objection && (skeleton_of(name).empty() || Members(store_).names_like(name).empty())) {
            say(door_.words.explain(*objection));
            return;
        }
        wait_to_join();
        is_in_ = !objection && keys_.sign_up(key_, name);
        if (is_in_) {
            note(Fault("log.signed_up", name, fingerprint_of(key_)));
            return;
        }
        say(door_.words.explain(Fault("club.name_taken", name)));
        if (!std::exchange(has_told_of_keys_, true)) {
            say(door_.words("club.if_yours", fingerprint_of(key_)));
            say(door_.words("club.choose_key"));
            say(door_.words("club.how_to_link"));
        }
    }

    const Door& door_;
    store::Store& store_;
    const std::string& key_;
    Keys keys_{store_};
    int wrong_codes_ = 0;
    bool has_waited_to_join_ = false;
    bool has_told_of_keys_ = false;
    bool is_in_ = false;
};

} // namespace

void admit(const Door& door, store::Store& store, const std::string& key) {
    os::Roster newcomers(club_folder(door.data_folder) / "newcomers");
    take_place(newcomers, door.address, most_newcomers_from_an_address, "club.door_is_crowded");
    Visit(door, store, key).run();
}

void begin_session(os::Roster& sessions, const std::string& member) {
    take_place(sessions, member, most_sessions_of_a_player, "club.too_many_sessions");
}

} // namespace mines::club

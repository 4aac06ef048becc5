#include "club/door.hpp"
#include "club/folder.hpp"
#include "club/keys.hpp"
#include "club/logbook.hpp"
#include "club/members.hpp"
#include "game/store/files.hpp"
#include "support/shell.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace mines::test {
namespace {

/// A club whose code is "sesame".
struct Doorway : Shell {
    Doorway() {
        store.prepare();
        folder.write("data/club/code", "sesame\n");
        store::make_database_file(data / "club/newcomers");
    }

    /// Gives all that the door said to someone who gave these answers.
    std::string knock(const std::string& key, Rows answers) {
        std::ostringstream said;
        const auto ask = [&](const std::string& question) {
            said << question << '\n';
            answers.emplace_back();
            const std::string answer = answers.front();
            answers.erase(answers.begin());
            return answer.empty() ? std::nullopt : std::optional(answer);
        };
        try {
            club::admit({words, data, admission, "192.0.2.7", ask, said}, store, key_of(key));
        } catch (const Fault& refusal) {
            said << words.explain(refusal);
        }
        return said.str();
    }

    static std::string key_of(const std::string& key) { return "ssh-ed25519 AAAA" + key; }
    std::string player_of(const std::string& key) {
        return club::Keys(store).recognise(key_of(key)).value_or("nobody");
    }
    std::string link_code(const std::string& player) {
        return club::Keys(store).offer_link(player);
    }

    std::filesystem::path data = folder.path("data");
    store::Store store{data};
    words::Words words{"en"};
    club::Admission admission = club::Admission::by_code;
};

} // namespace

TEST_CASE_FIXTURE(Doorway, "names that look alike are one name") {
    knock("key1", {"sesame", "Émile"});
    knock("key2", {"sesame", "ada"});
    knock("key3", {"sesame", "Ωμέγα"});
    for (const char* name : {"émile", "E\u0301mile", "ADA", "аda", "ada\u00AD", "ada\u2800",
                             "a\u200Dda", "ａｄａ", "ΩΜΈΓΑ"}) {
        INFO(name);
        const std::string said = knock("key4", {"sesame", name});
        CHECK((contains(said, "is taken") && contains(said, "SHA256:") && contains(said, "-i ")));
    }
    CHECK(player_of("key4") == "nobody");
}

TEST_CASE_FIXTURE(Doorway, "a name that could mislead is refused with the reason") {
    for (const auto& [name, reason] :
         std::map<std::string, std::string>{{"\u3164", "must show something"},
                                            {"bot1", "pass for a bot"},
                                            {"Bot 12", "pass for a bot"},
                                            {"you", "own words"},
                                            {"你", "own words"},
                                            {"ada #2", "own words"},
                                            {"--force", "an option"},
                                            {"bоb", "Cyrillic"},
                                            {"b\u200Bob", "cannot be seen"},
                                            {"SESAME", "club's code"},
                                            {std::string(25, 'x'), "at most 24"}}) {
        INFO(name);
        CHECK(contains(knock("key1", {"sesame", name}), reason));
    }
    CHECK(player_of("key1") == "nobody");
    for (const std::string name : {"Иван", "雷 Lei", "O'Neil-Zoë", "robot", "Young"}) {
        const std::string key = "key" + std::to_string(club::Members(store).players().size());
        knock(key, {"sesame", name});
        CHECK(player_of(key) == name);
    }
}

TEST_CASE_FIXTURE(Doorway, "a link code works once, for a day, and is not stored in the clear") {
    knock("key1", {"sesame", "ada"});
    const std::string code = link_code("ada");
    for (const char* file : {"games.sqlite", "games.sqlite-wal"}) {
        CHECK_FALSE(contains(content_of(data / file), code.substr(code.size() - 4)));
    }
    CHECK_FALSE(contains(knock("key2", {code}), "Pick a name"));
    CHECK(contains(knock("key3", {code}), "only once"));
    CHECK((player_of("key2") == "ada" && player_of("key3") == "nobody"));

    for (const int hours : {25, 23}) {
        const std::string old = link_code("ada");
        run_sql(data / "games.sqlite",
                "UPDATE links SET until = until - 3600000 * " + std::to_string(hours));
        knock("key3", {old});
        CHECK(player_of("key3") == (hours < 24 ? "ada" : "nobody"));
    }
}

TEST_CASE_FIXTURE(Doorway, "a link code serves at any door, and ends with its player's keys") {
    knock("key1", {"sesame", "ada"});
    knock("key2", {"sesame", "ada", link_code("ada")});
    admission = club::Admission::open;
    knock("key3", {link_code("ada")});
    admission = club::Admission::closed;
    CHECK(contains(knock("key4", {"sesame", "bob"}), "closed to newcomers"));
    CHECK(player_of("key4") == "nobody");
    knock("key4", {link_code("ada")});
    CHECK(run({"players", "--json"}).json().at(0)["keys"].size() == 4);

    const std::string before = link_code("ada");
    CHECK(run({"players", "unlink", "ada"}).status == 0);
    knock("key5", {before});
    CHECK((player_of("key1") == "nobody" && player_of("key5") == "nobody"));
    admission = club::Admission::open;
    CHECK(contains(knock("key5", {"ada"}), "is taken"));
}

TEST_CASE_FIXTURE(Doorway, "the log sums a flood of refusals up, and misses no sign-up") {
    club::Logbook logbook(data, words);
    const Instant now = std::chrono::steady_clock::now();
    for (int refusal = 0; refusal < 1000; ++refusal) {
        club::note_event(data, "192.0.2." + std::to_string(refusal % 3), Fault("log.wrong_code"));
    }
    knock("key1", {"sesame", "ada"});
    CHECK(logbook.lines("", now).empty());
    const Rows lines = logbook.lines("", now);
    CHECK(lines.size() == 26);
    CHECK(contains(lines.back(), "Z  192.0.2.7  ada signed up"));
    CHECK(
        contains(logbook.last_lines().at(0), "wrong codes: 975. Addresses that they came from: 3"));
}

} // namespace mines::test

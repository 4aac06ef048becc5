// What was saved stays saved.

#include "support/desk.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

#include <list>

namespace mines::test {
namespace {

namespace fs = std::filesystem;

void win_a_game(store::Profile& profile) {
    play::Session session(profile, ranked_from({"..*."}));
    play_all(session, "r 1 1; r 1 4");
}

/// Stands between SQLite and the disk, for the connections that are opened while it lives.
class Disk {
public:
    enum class Act : std::uint8_t { write_database, sync_log };

    explicit Disk(std::function<void(Act)> watcher)
        : vfs_{*sqlite3_vfs_find(nullptr), sqlite3_vfs_find(nullptr), std::move(watcher)} {
        vfs_.zName = "watched";
        vfs_.xOpen = open;
        sqlite3_vfs_register(&vfs_, 1);
    }
    Disk(const Disk&) = delete;
    Disk& operator=(const Disk&) = delete;
    ~Disk() {
        sqlite3_vfs_unregister(&vfs_);
        sqlite3_vfs_register(vfs_.real, 1);
    }

private:
    struct Vfs;
    struct Methods : sqlite3_io_methods {
        const sqlite3_io_methods* real;
        Vfs* vfs;
    };
    struct Vfs : sqlite3_vfs {
        sqlite3_vfs* real;
        std::function<void(Act)> watcher;
        std::list<Methods> methods;
    };

    static const Methods& methods_of(const sqlite3_file* file) {
        return *static_cast<const Methods*>(file->pMethods);
    }

    static int open(sqlite3_vfs* base, const char* name, sqlite3_file* file, int flags,
                    int* given) {
        Vfs& vfs = *static_cast<Vfs*>(base);
        const int result = vfs.real->xOpen(vfs.real, name, file, flags, given);
        if (result != SQLITE_OK) {
            return result;
        }
        Methods& methods = vfs.methods.emplace_back(Methods{*file->pMethods, file->pMethods, &vfs});
        if ((flags & SQLITE_OPEN_MAIN_DB) != 0) {
            methods.xWrite = [](sqlite3_file* to, const void* bytes, int count, sqlite3_int64 at) {
                methods_of(to).vfs->watcher(Act::write_database);
                return methods_of(to).real->xWrite(to, bytes, count, at);
            };
        } else if ((flags & SQLITE_OPEN_WAL) != 0) {
            methods.xSync = [](sqlite3_file* log, int how) {
                methods_of(log).vfs->watcher(Act::sync_log);
                return methods_of(log).real->xSync(log, how);
            };
        }
        file->pMethods = &methods;
        return result;
    }

    Vfs vfs_;
};

/// Each is a commit of a few pages.
void change_flag(play::Session& session, int times) {
    for (int i = 0; i < times; ++i) {
        play_all(session, "f 1 3");
    }
}

} // namespace

TEST_CASE("no other player can write during a checkpoint") {
    const Scratch folder;
    std::optional<fs::path> file;
    int writes = 0;
    int unguarded = 0;
    const Disk disk([&](Disk::Act act) {
        if (file && act == Disk::Act::write_database) {
            ++writes;
            unguarded += WriteLock::is_free(*file) ? 1 : 0;
        }
    });
    store::Profile profile(folder.path(), "ada");
    play::Session session(profile, ranked_from({"..*."}));
    change_flag(session, 1);
    file = folder.path("games.sqlite");
    change_flag(session, 600);
    file.reset();
    CHECK(writes > 0);
    CHECK(unguarded == 0);
}

TEST_CASE("a log that a stopped reader made grow shrinks again") {
    Desk desk;
    play::Session session(desk.profile, ranked_from({"..*."}));
    change_flag(session, 1);
    {
        const Connection reader(desk.folder.path("games.sqlite"), "BEGIN; SELECT * FROM games");
        change_flag(session, 2000);
        CHECK(fs::file_size(desk.folder.path("games.sqlite-wal")) > 12'000'000);
    }
    change_flag(session, 3);
    CHECK(fs::file_size(desk.folder.path("games.sqlite-wal")) <= 8'000'000);
}

TEST_CASE("an ending waits for the disk, and a move does not") {
    const Scratch folder;
    int syncs = 0;
    const Disk disk([&](Disk::Act act) { syncs += act == Disk::Act::sync_log ? 1 : 0; });
    store::Profile profile(folder.path(), "ada");
    for (const char* ending : {"r 1 4", "r 1 3", ""}) {
        play::Session session(profile, ranked_from({"..*."}));
        play_all(session, "f 1 1");
        syncs = 0;
        play_all(session, "f 1 1; r 1 1");
        CHECK(syncs == 0);
        play_all(session, ending);
        session.abandon({});
        CHECK(syncs == 1);
    }
}

TEST_CASE("the log of a database that has gone is set aside, and gives its games back") {
    Desk crashed;
    win_a_game(crashed.profile);
    const Scratch old;
    Desk desk;
    old.write("games.sqlite", content_of(crashed.folder.path("games.sqlite")));
    desk.folder.write("games.sqlite-wal", content_of(crashed.folder.path("games.sqlite-wal")));
    desk.folder.write("games.sqlite-wal.kept", "from another time");
    SUBCASE("moved") {}
    SUBCASE("emptied") {
        desk.folder.write("games.sqlite", "");
    }
    win_a_game(desk.profile);
    CHECK(history_in(desk.folder.path()).size() == 1);
    const fs::path kept = desk.folder.path("games.sqlite-wal.kept.2");
    CHECK(contains(words::Words().explain(desk.profile.take_notices().at(0)),
                   kept.filename().string()));
    fs::rename(kept, old.path("games.sqlite-wal"));
    CHECK(history_in(old.path()).at(0).outcome == Outcome::won);
}

TEST_CASE("saving goes on after a game's row is deleted by hand") {
    Desk desk;
    win_a_game(desk.profile);
    play::Session session(desk.profile, ranked_from({"..*."}));
    play_all(session, "r 1 1");
    run_sql(desk.folder.path("games.sqlite"), "DELETE FROM games WHERE id = 2");
    win_a_game(desk.profile);
    play_all(session, "r 1 4");
    CHECK_FALSE(desk.profile.saves.trouble());
    const std::vector<Summary> games = history_in(desk.folder.path());
    CHECK(std::ranges::count(games, Outcome::won, &Summary::outcome) == 3);
}

TEST_CASE("on a network disk there is no write-ahead log") {
    const Scratch folder;
    store::Store(folder.path()).prepare();
    store::Store remote(folder.path(), [](const fs::path&) { return true; });
    remote.remember_level("ada", expert);
    CHECK_FALSE(fs::exists(folder.path("games.sqlite-wal")));
    CHECK(run_sql(remote.file(), "PRAGMA journal_mode") == "delete");
    CHECK(remote.last_level("ada") == expert);
}

#ifndef _WIN32 // It has no such rights.

TEST_CASE("the database is open only to those who share its folder") {
    for (const auto& [folder_mode, file_mode] :
         {std::pair{0755, 0600}, {01777, 0600}, {02750, 0640}, {02775, 0660}}) {
        CAPTURE(folder_mode);
        const Scratch folder;
        fs::permissions(folder.path(), static_cast<fs::perms>(folder_mode));
        for (const bool is_new : {true, false}) {
            store::Store store(folder.path());
            store.remember_level("ada", is_new ? expert : beginner);
            for (const char* name : {"games.sqlite", "games.sqlite-wal"}) {
                CHECK(static_cast<int>(fs::status(folder.path(name)).permissions()) == file_mode);
            }
            fs::permissions(store.file(), fs::perms{0664});
        }
    }
}

#endif

} // namespace mines::test

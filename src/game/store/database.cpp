#include "database.hpp"

#include <sqlite3.h>

#include <cstring>
#include <fstream>
#include <utility>

namespace mines::store {

Query::Query(Database& database, sqlite3_stmt* statement)
    : database_(database), statement_(statement) {
    ++database_.queries_;
}

Query::Query(Query&& other) noexcept
    : database_(other.database_), statement_(std::exchange(other.statement_, nullptr)),
      bound_(other.bound_) {}

Query::~Query() {
    if (statement_ != nullptr) {
        --database_.queries_;
        sqlite3_reset(statement_);
        sqlite3_clear_bindings(statement_);
    }
}

bool Query::next() {
    const int result = sqlite3_step(statement_);
    database_.check(result);
    return result == SQLITE_ROW;
}

bool Query::is_null(int column) const {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

std::string Query::bytes(int column) const {
    const auto* const data = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return {data, data + sqlite3_column_bytes(statement_, column)};
}

std::int64_t Query::integer(int column) const {
    return sqlite3_column_int64(statement_, column);
}

void Query::bind_integer(std::int64_t value) {
    database_.check(sqlite3_bind_int64(statement_, ++bound_, value));
}

void Query::bind_bytes(std::string_view bytes, bool is_text) {
    const auto size = static_cast<int>(bytes.size());
    const auto copy = SQLITE_TRANSIENT; // NOLINT(performance-no-int-to-ptr): SQLite's own macro.
    database_.check(is_text ? sqlite3_bind_text(statement_, ++bound_, bytes.data(), size, copy)
                            : sqlite3_bind_blob(statement_, ++bound_, bytes.data(), size, copy));
}

Database::Database(const std::filesystem::path& file, Access access,
                   std::chrono::milliseconds patience)
    : file_(file), patience_(patience) {
    // Every byte is escaped into a URI, so that no folder's name can be read as URI syntax.
    std::string name = "file:";
    for (const char8_t byte : file.u8string()) {
        constexpr std::string_view digits = "0123456789ABCDEF";
        name += {'%', digits[byte >> 4], digits[byte & 0xF]};
    }
    const bool frozen = access == Access::frozen;
    name += frozen ? "?immutable=1" : "";
    const int result = sqlite3_open_v2(name.c_str(), &connection_,
                                       (frozen ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) |
                                           SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX,
                                       nullptr);
    if (result != SQLITE_OK) {
        sqlite3_close(connection_);
        throw Fault("store.cannot_open");
    }
    sqlite3_busy_handler(
        connection_,
        [](void* self, int attempt) {
            return static_cast<Database*>(self)->wait_for_lock(attempt) ? 1 : 0;
        },
        this);
}

Database::Database() {
    if (sqlite3_open(":memory:", &connection_) != SQLITE_OK) {
        sqlite3_close(connection_);
        throw Fault("store.cannot_open");
    }
}

Database::~Database() {
    gate_.reset(); // First, since only the last connection to close may empty the log.
    for (const auto& entry : statements_) {
        sqlite3_finalize(entry.second);
    }
    sqlite3_close(connection_);
}

/// SQLite's own handler backs off further and further, which starves a player on a busy host.
/// Once a lock has outlasted our patience, later moves do not wait for it: play comes first.
bool Database::wait_for_lock(int attempt) {
    if (was_locked_) {
        return false;
    }
    const auto now = std::chrono::steady_clock::now();
    if (attempt == 0) {
        waiting_since_ = now;
    }
    sqlite3_sleep(2);
    return now - waiting_since_ < patience_;
}

int Database::copy_pages_of(Database& source) {
    sqlite3_backup* const backup =
        sqlite3_backup_init(connection_, "main", source.connection_, "main");
    const int result = backup == nullptr ? SQLITE_ERROR : sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    return result;
}

void Database::copy_from(Database& source) {
    check(copy_pages_of(source));
}

void Database::copy_to(const std::filesystem::path& file) {
    {
        Database copy(file, Access::shared, patience_);
        copy.run_script("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
        const int result = copy.copy_pages_of(*this);
        const int detail = sqlite3_extended_errcode(copy.connection_);
        if (result == SQLITE_FULL || detail == SQLITE_IOERR_WRITE ||
            detail == SQLITE_IOERR_TRUNCATE) {
            throw Fault("file.cannot_write", std::strerror(result == SQLITE_FULL ? ENOSPC : EIO));
        }
        check(result);
    }
    // These two bytes of the header say whether a database uses a write-ahead log. Asking SQLite to
    // change them would make the very log that the copy is to do without.
    constexpr int journal_bytes = 18;
    std::fstream header(file, std::ios::binary | std::ios::in | std::ios::out);
    header.seekp(journal_bytes).write("\1\1", 2);
    header.close();
    if (!header) {
        throw Fault("file.cannot_write", std::strerror(errno));
    }
    Database copy(file, Access::frozen, patience_);
    if (Query verdict = copy.query("PRAGMA integrity_check(1)");
        !verdict.next() || verdict.bytes(0) != "ok") {
        throw Fault("store.damaged");
    }
}

void Database::run_script(const std::string& sql) {
    check(sqlite3_exec(connection_, sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::set_journal_mode(const std::string& mode) {
    const std::string sql = "PRAGMA journal_mode = " + mode;
    // While several players make the file at once, this can fail without waiting.
    int result = SQLITE_BUSY;
    const auto start = std::chrono::steady_clock::now();
    while (result == SQLITE_BUSY) {
        result = sqlite3_exec(connection_, sql.c_str(), nullptr, nullptr, nullptr);
        waiting_since_ = start;
        if (result == SQLITE_BUSY && !wait_for_lock(1)) {
            break;
        }
    }
    check(result);
}

void Database::use_write_ahead_log() {
    constexpr int pages_for_checkpoint = 1000;
    set_journal_mode("WAL");
    // A power cut can now cost the last moves, but not the file. The limit lets a log shrink again
    // after a stopped reader has made it grow.
    run_script("PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8000000");
    // The gate reads at once to open the log, so that it keeps this log if the file is moved.
    gate_ = std::make_unique<Database>(file_, Access::shared, patience_);
    gate_->run("PRAGMA user_version");
    sqlite3_busy_handler(gate_->connection_, nullptr, nullptr);
    sqlite3_wal_hook(
        connection_,
        [](void* self, sqlite3*, const char*, int pages) {
            if (pages >= pages_for_checkpoint) {
                static_cast<Database*>(self)->checkpoint();
            }
            return SQLITE_OK;
        },
        this);
}

void Database::use_rollback_journal() {
    set_journal_mode("DELETE");
    run_script("PRAGMA synchronous = EXTRA");
}

bool Database::in_transaction() const {
    return sqlite3_get_autocommit(connection_) == 0;
}

bool Database::is_read_only() const {
    return sqlite3_db_readonly(connection_, "main") != 0;
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(connection_, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

/// Before SQLite 3.51.3, a writer who restarts the log while a checkpoint is beginning can make a
/// later checkpoint skip committed pages. So the write lock is held all through it.
void Database::checkpoint() {
    const auto gate_runs = [this](const char* sql) {
        return sqlite3_exec(gate_->connection_, sql, nullptr, nullptr, nullptr) == SQLITE_OK;
    };
    if (gate_ && !refusal_ && gate_runs("BEGIN IMMEDIATE")) {
        sqlite3_wal_checkpoint(connection_, nullptr);
        gate_runs("ROLLBACK");
    }
}

void Database::give_up(const Fault& fault) {
    sqlite3_db_config(connection_, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    refusal_ = fault;
    throw Fault(fault);
}

void Database::check(int result) {
    switch (result) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE: return;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: give_up(Fault("store.damaged"));
    case SQLITE_BUSY: was_locked_ = true; throw Fault("store.locked");
    case SQLITE_READONLY: was_denied_ = true; throw Fault("store.read_only");
    case SQLITE_CANTOPEN: was_denied_ = true; throw Fault("store.cannot_open");
    case SQLITE_FULL: throw Fault("store.full");
    case SQLITE_IOERR: throw Fault("store.disk_error");
    default: throw Fault("store.failed", sqlite3_errmsg(connection_));
    }
}

sqlite3_stmt* Database::statement_for(const std::string& sql) {
    if (refusal_) {
        throw Fault(*refusal_);
    }
    sqlite3_stmt*& statement = statements_[sql];
    if (statement == nullptr) {
        check(sqlite3_prepare_v2(connection_, sql.c_str(), -1, &statement, nullptr));
    }
    return statement;
}

Transaction::Transaction(Database& database, Kind kind)
    : database_(database), syncs_log_(kind == Kind::durable && database.gate_) {
    if (syncs_log_) {
        database_.run_script("PRAGMA synchronous = FULL");
    }
    // A writer takes its lock at once: one that asked for it later could not wait for it.
    database_.run(kind == Kind::read ? "BEGIN" : "BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    if (database_.in_transaction()) {
        sqlite3_exec(database_.connection_, "ROLLBACK", nullptr, nullptr, nullptr);
    }
    if (syncs_log_) {
        sqlite3_exec(database_.connection_, "PRAGMA synchronous = NORMAL", nullptr, nullptr,
                     nullptr);
    }
}

void Transaction::commit() {
    database_.run("COMMIT");
    database_.was_locked_ = false;
}

} // namespace mines::store

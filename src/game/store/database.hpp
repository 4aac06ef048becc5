#pragma once

#include "mines/core/fault.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace mines::store {

class Database;

struct Blob {
    std::string_view bytes;
};

/// One run of a statement. Every failure is thrown as a Fault.
class Query {
public:
    Query(Database& database, sqlite3_stmt* statement);
    Query(Query&& other) noexcept;
    ~Query();

    /// Moves to the next row, and says whether there is one.
    bool next();
    [[nodiscard]] bool is_null(int column) const;
    [[nodiscard]] std::string bytes(int column) const;
    template <class Value = int>
    [[nodiscard]] Value get(int column) const {
        return static_cast<Value>(integer(column));
    }

    [[nodiscard]] std::optional<int> optional(int column) const {
        return is_null(column) ? std::nullopt : std::optional(get(column));
    }

    /// Fills the next parameter.
    template <class Value>
    void bind(const Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            bind_integer(static_cast<std::int64_t>(value));
        } else if constexpr (std::is_same_v<Value, Blob>) {
            bind_bytes(value.bytes, false);
        } else if constexpr (requires { value.has_value(); }) {
            value ? bind(*value) : void(++bound_);
        } else {
            bind_bytes(value, true);
        }
    }

private:
    [[nodiscard]] std::int64_t integer(int column) const;
    void bind_integer(std::int64_t value);
    void bind_bytes(std::string_view bytes, bool is_text);

    Database& database_;
    sqlite3_stmt* statement_;
    int bound_ = 0;
};

/// An SQLite connection. Values reach it only as bound parameters.
class Database {
public:
    enum class Access : std::uint8_t {
        shared,
        frozen, ///< Reads the file as it is, with no locks, so it needs no right to write.
    };

    Database(const std::filesystem::path& file, Access access, std::chrono::milliseconds patience);
    /// Opens an empty database in memory.
    Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    template <class... Values>
    [[nodiscard]] Query query(const std::string& sql, const Values&... values) {
        Query prepared(*this, statement_for(sql));
        (prepared.bind(values), ...);
        return prepared;
    }
    template <class... Values>
    void run(const std::string& sql, const Values&... values) {
        query(sql, values...).next();
    }
    /// The first value of the first row, unless there is none or it is null.
    template <class... Values>
    [[nodiscard]] std::optional<std::int64_t> number(const std::string& sql,
                                                     const Values&... values) {
        Query row = query(sql, values...);
        return row.next() && !row.is_null(0) ? std::optional(row.get<std::int64_t>(0))
                                             : std::nullopt;
    }
    void copy_from(Database& source);
    /// Copies the database into an empty file, which then needs no log or journal beside it. Throws
    /// "store.damaged" unless the copy passes SQLite's whole check, and "file.cannot_write" if the
    /// trouble is with that file.
    void copy_to(const std::filesystem::path& file);
    void run_script(const std::string& sql);
    /// A write-ahead log is far quicker, but is safe only among programs on one machine.
    void use_write_ahead_log();
    void use_rollback_journal();
    [[nodiscard]] bool in_transaction() const;

    [[nodiscard]] bool is_in_use() const { return queries_ > 0 || in_transaction(); }
    [[nodiscard]] bool is_read_only() const;
    /// True if access was once denied. The rights may have changed, but only reopening would tell.
    [[nodiscard]] bool was_denied() const { return was_denied_; }
    /// True if the file has been renamed or deleted since it was opened.
    [[nodiscard]] bool has_moved() const;
    /// Copies what it can of the write-ahead log into the file, unless another program is writing.
    void checkpoint();

    /// Throws `fault` now and for every later query, so that the file is left exactly as it is.
    [[noreturn]] void give_up(const Fault& fault);
    void check(int result);

private:
    friend class Query;
    friend class Transaction;

    [[nodiscard]] int copy_pages_of(Database& source);
    sqlite3_stmt* statement_for(const std::string& sql);
    [[nodiscard]] bool wait_for_lock(int attempt);
    void set_journal_mode(const std::string& mode);

    std::filesystem::path file_;
    sqlite3* connection_ = nullptr;
    std::unique_ptr<Database> gate_; // A second connection, to lock writers out of checkpoints.
    std::map<std::string, sqlite3_stmt*> statements_;
    std::optional<Fault> refusal_;
    std::chrono::steady_clock::time_point waiting_since_;
    std::chrono::milliseconds patience_{};
    int queries_ = 0;
    bool was_locked_ = false;
    bool was_denied_ = false;
};

/// Runs the query and collects `read(row)` for each row. A null database has no rows.
template <class Read, class... Values>
auto rows_of(Database* database, Read read, const std::string& sql, const Values&... values) {
    std::vector<decltype(read(std::declval<const Query&>()))> found;
    if (database != nullptr) {
        for (Query row = database->query(sql, values...); row.next();) {
            found.push_back(read(row));
        }
    }
    return found;
}

/// Rolls back unless it is committed.
class Transaction {
public:
    enum class Kind : std::uint8_t {
        read,
        write,   ///< Once committed, the change survives a crash of the program.
        durable, ///< The change survives a power cut too, which costs a few milliseconds.
    };

    Transaction(Database& database, Kind kind);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Database& database_;
    bool syncs_log_;
};

} // namespace mines::store

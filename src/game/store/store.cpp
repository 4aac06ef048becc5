#include "store.hpp"

#include "files.hpp"
#include "platform/os/files.hpp"
#include "schema.hpp"

#include <utility>

namespace mines::store {
namespace {

/// A whole check takes a few milliseconds up to this size. In a larger file, damage is noticed
/// when a query meets it.
constexpr std::uintmax_t largest_checked_file = 1 << 20;

} // namespace

Store::Store(const std::filesystem::path& folder, IsOnNetwork is_on_network)
    : file_(database_in(folder)), is_on_network_(is_on_network) {}

Store::~Store() = default;

void Store::prepare() {
    writer();
}

std::vector<Fault> Store::take_notices() {
    return std::exchange(notices_, {});
}

void Store::note_move() {
    ++times_moved_;
    notices_.emplace_back("store.moved");
}

void Store::close_if_stale() {
    if (!database_ || database_->is_in_use()) {
        return;
    }
    const bool moved = database_->has_moved();
    if (moved) {
        // The file should be whole where it is now, and its log has stayed behind.
        database_->checkpoint();
        note_move();
        knows_file_ = false;
    }
    if (moved || database_->was_denied()) {
        database_.reset();
        can_read_ = can_write_ = false;
    }
}

void Store::open() {
    knows_file_ = true;
    if (database_) {
        return;
    }
    auto opened = std::make_unique<Database>(file_, Database::Access::shared, patience_);
    // The first read would make a log that belongs to this account, and lock the file's owner out.
    if (std::error_code error;
        opened->is_read_only() && !std::filesystem::exists(log_of(file_), error)) {
        throw Fault("store.read_only");
    }
    database_ = std::move(opened);
}

Database* Store::reader() {
    close_if_stale();
    try {
        return shared_reader();
    } catch (const Fault&) {
        // Even reading needs to make the log's index, which a read-only or full disk refuses.
        // With no log to miss, the file alone holds every game.
        if (has_log(file_)) {
            throw;
        }
        if (!frozen_ || !frozen_->is_in_use()) { // A frozen connection misses later changes.
            frozen_ = std::make_unique<Database>(file_, Database::Access::frozen, patience_);
        }
        const int version = schema_version(*frozen_);
        if (version == 0) {
            throw;
        }
        return version < latest_schema_version() ? migrated_copy_of(*frozen_) : frozen_.get();
    }
}

/// Migrates a copy in memory, for an old file that cannot be written. The copy is never refreshed.
Database* Store::migrated_copy_of(Database& old) {
    if (!migrated_copy_) {
        auto copy = std::make_unique<Database>();
        copy->copy_from(old);
        migrate(*copy);
        migrated_copy_ = std::move(copy);
    }
    return migrated_copy_.get();
}

Database* Store::shared_reader() {
    if (!can_read_) {
        // To read an empty file, SQLite would delete any log beside it.
        if (std::error_code missing; std::filesystem::file_size(file_, missing) == 0 || missing) {
            return nullptr;
        }
        open();
        const int version = schema_version(*database_);
        if (version == 0) {
            return nullptr;
        }
        if (version < latest_schema_version()) {
            try {
                writer();
            } catch (const Fault&) { // It is locked, read-only or on a full disk.
                open();
                return migrated_copy_of(*database_);
            }
        }
        can_read_ = true;
    }
    return database_.get();
}

/// Keeps a copy of the file first, because the older program cannot open a migrated file.
void Store::copy_and_migrate() {
    Transaction transaction(*database_, Transaction::Kind::write);
    const int version = schema_version(*database_); // Another player may have been quicker.
    std::filesystem::path copy;
    if (version > 0 && version < latest_schema_version()) {
        copy = file_.parent_path() / ("games-version-" + std::to_string(version) + ".sqlite");
        set_aside(copy); // The docs give this name, so it goes to the newest copy.
        // A connection that holds the write lock cannot be copied from.
        Database old(file_, Database::Access::shared, patience_);
        try {
            write_copy(old, copy, false);
        } catch (const Fault& fault) {
            if (fault.cause == "store.damaged") { // Every later move would copy it again.
                database_->give_up(fault);
            }
            throw;
        }
    }
    try {
        migrate(*database_);
        transaction.commit();
    } catch (const Fault&) { // The file itself is still the old one.
        std::error_code none;
        std::filesystem::remove(copy, none);
        throw;
    }
}

Database& Store::writer() {
    close_if_stale();
    if (can_write_) {
        return *database_;
    }
    if (file_.empty()) {
        throw Fault("store.no_home");
    }
    for (const std::filesystem::path& log : set_orphaned_logs_aside(file_)) {
        notices_.emplace_back("store.log_set_aside", os::file_name(log),
                              log.filename().string().find("-wal") == std::string::npos ? "-journal"
                                                                                        : "-wal");
    }
    if (make_database_file(file_) && knows_file_) { // The file vanished while it was not open.
        note_move();
    }
    open();
    std::error_code error;
    const int version = schema_version(*database_);
    if (version > 0 && std::filesystem::file_size(file_, error) <= largest_checked_file) {
        Query check = database_->query("PRAGMA quick_check(1)");
        if (!check.next() || check.bytes(0) != "ok") {
            database_->give_up(Fault("store.damaged"));
        }
    }
    if (version == 0) {
        os::sync_folders_above(file_);
    }
    is_on_network_(file_) ? database_->use_rollback_journal() : database_->use_write_ahead_log();
    if (version < latest_schema_version()) {
        copy_and_migrate();
    }
    can_read_ = can_write_ = true;
    return *database_;
}

} // namespace mines::store

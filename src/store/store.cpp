#include "mines/store/store.hpp"

#include "files.hpp"
#include "schema.hpp"

namespace mines::store {
namespace {

/// A whole check takes a few milliseconds up to this size. In a larger file, damage is noticed
/// when a query meets it.
constexpr std::uintmax_t largest_checked_file = 1 << 20;

} // namespace

Store::Store(const std::filesystem::path& folder)
    : file_(folder.empty() ? folder : folder / "games.sqlite") {}

Store::~Store() = default;

void Store::prepare() {
    writer();
}

void Store::close_if_stale() {
    if (!database_ || database_->is_in_use()) {
        return;
    }
    const bool moved = database_->has_moved();
    if (moved) {
        // The file should be whole where it is now, and its log has stayed behind.
        database_->empty_log();
        ++times_moved_;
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
        std::error_code no_log;
        const auto log = std::filesystem::file_size(log_of(file_), no_log);
        if (!no_log && log > 0) {
            throw;
        }
        if (!frozen_ || !frozen_->is_in_use()) { // It would never notice that the file has changed.
            frozen_ = std::make_unique<Database>(file_, Database::Access::frozen, patience_);
        }
        const int version = schema_version(*frozen_);
        if (version == 0) {
            throw;
        }
        return version < latest_schema_version() ? migrated_copy_of(*frozen_) : frozen_.get();
    }
}

/// For an older file that cannot be written. It shows the games as they were when it was first
/// read.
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
        if (std::error_code error; !std::filesystem::exists(file_, error)) {
            return nullptr;
        }
        open();
        const int version = schema_version(*database_);
        if (version == 0) {
            return nullptr;
        }
        if (version < latest_schema_version()) {
            try {
                migrate(*database_);
            } catch (const Fault&) { // It is locked, read-only or on a full disk.
                return migrated_copy_of(*database_);
            }
        }
        can_read_ = true;
    }
    return database_.get();
}

Database& Store::writer() {
    close_if_stale();
    if (can_write_) {
        return *database_;
    }
    if (file_.empty()) {
        throw Fault("store.no_home");
    }
    if (make_database_file(file_) && knows_file_) { // It went while no connection was open.
        ++times_moved_;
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
    database_->use_write_ahead_log();
    if (version < latest_schema_version()) {
        migrate(*database_);
    }
    can_read_ = can_write_ = true;
    return *database_;
}

} // namespace mines::store

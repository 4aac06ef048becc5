#include "rates.hpp"

#include "database.hpp"
#include "platform/os/token_bucket.hpp"

namespace mines::store {
namespace {

using namespace std::chrono_literals;
using Micros = std::chrono::microseconds;

constexpr std::array<std::pair<Micros, int>, 4> intervals_and_bursts{
    {{250us, 480'000}, {2s, 25}, {10s, 60}, {2s, 200}}};

/// A steady clock starts anew with the machine, so the time is stored by the calendar.
Micros calendar_lead() {
    return std::chrono::duration_cast<Micros>(std::chrono::system_clock::now().time_since_epoch() -
                                              std::chrono::steady_clock::now().time_since_epoch());
}

std::int64_t stored_time(Instant time) {
    return (std::chrono::duration_cast<Micros>(time.time_since_epoch()) + calendar_lead()).count();
}

} // namespace

Rates::Use Rates::use() {
    Use found;
    if (Database* const database = store_.reader()) {
        Query row = database->query("SELECT next, total FROM rates WHERE kind = ? AND whose = ?",
                                    kind_, whose_);
        if (row.next()) {
            found = {Instant(row.get<Micros>(0) - calendar_lead()), row.get<std::int64_t>(1)};
        }
        found.total_of_all =
            database->number("SELECT sum(total) FROM rates WHERE kind = ?", kind_).value_or(0);
    }
    return found;
}

Rates::Use Rates::add(Use use, std::int64_t amount, Instant now) {
    const auto [interval, burst] = intervals_and_bursts.at(static_cast<std::size_t>(kind_));
    TokenBucket bucket(interval, burst, use.next);
    bucket.spend(now, amount);
    use = {bucket.next(), use.total + amount, use.total_of_all + amount};
    store_.writer().run("INSERT OR REPLACE INTO rates VALUES (?, ?, ?, ?)", kind_, whose_,
                        stored_time(use.next), use.total);
    return use;
}

Rates::Use Rates::spend(std::int64_t amount, Instant now) {
    Transaction transaction(store_.writer(), Transaction::Kind::write);
    const Use spent = add(use(), amount, now);
    transaction.commit();
    return spent;
}

std::optional<Instant> Rates::take_turn(Instant now, Instant latest, bool counts) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::write);
    // An address is kept no longer than it matters.
    database.run("DELETE FROM rates WHERE kind = ? AND next < ?", kind_, stored_time(now - 1h));
    const Use before = use();
    if (before.next > latest) {
        return std::nullopt;
    }
    add(before, counts ? 1 : 0, now);
    transaction.commit();
    return std::max(before.next, now);
}

} // namespace mines::store

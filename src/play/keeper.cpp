#include "mines/play/keeper.hpp"

#include <thread>
#include <utility>

namespace mines::play {
namespace {

constexpr Millis patience_in_play{200};
constexpr Millis between_retries{500};
constexpr std::size_t most_unsaved_bytes = 64 << 20;

/// Waiting does not mend the others.
bool may_pass(const Fault& fault) {
    constexpr std::array<std::string_view, 4> passing{"store.locked", "store.full",
                                                      "store.disk_error", "store.cannot_open"};
    return std::ranges::count(passing, fault.cause) > 0;
}

/// The player's latest games count too, or logging in again would bring a fresh allowance.
Allowance allowance_after_history(store::Store& store, const std::string& player, Instant now) {
    constexpr std::size_t enough = 1000;
    const auto today = std::chrono::system_clock::now();
    std::vector<Summary> games;
    store.history(player, [&](const Summary& game) {
        games.push_back(game);
        return games.size() < enough && today - game.date < std::chrono::hours(1);
    });
    Allowance allowance;
    std::for_each(games.rbegin(), games.rend(), [&](const Summary& game) {
        const auto age = std::clamp<Millis>(std::chrono::floor<Millis>(today) - game.date, {},
                                            std::chrono::hours(24));
        allowance.spend(stored_bytes(game.contest.level, game.moves, player), now - age);
    });
    return allowance;
}

} // namespace

Keeper::Keeper(const std::filesystem::path& folder, std::string name)
    : player(std::move(name)), store_(folder) {
    store_.set_patience(patience_in_play);
}

bool Keeper::save(const std::shared_ptr<store::Hold>& hold, const std::string& name,
                  const Recording& recording, store::Progress& progress, Instant now) {
    const std::optional<bool> is_ours = attempt([&](store::Store& store) {
        save_backlog(store, hold.get()); // Games keep their order.
        return std::optional(store.save(*hold, name, recording, progress));
    });
    if (!is_ours) {
        postpone(hold, name, recording, progress);
        retry_at_ = now + between_retries;
        return true;
    }
    std::erase_if(backlog_, [&](const Unsaved& game) { return game.hold == hold; });
    if (!is_behind()) {
        trouble.reset();
    }
    return *is_ours;
}

void Keeper::save_whole(const Summary& game, std::function<void(store::Store&)> write,
                        Instant now) {
    constexpr std::size_t most_unsaved_wholes = 200;
    std::erase_if(wholes_, [&](const UnsavedWhole& old) { return old.game.id == game.id; });
    wholes_.push_back({game, std::move(write)});
    if (wholes_.size() > most_unsaved_wholes) {
        given_up_.push_back(wholes_.front().game);
        wholes_.pop_front();
    }
    catch_up(retry_at_ = now);
}

void Keeper::postpone(const std::shared_ptr<store::Hold>& hold, const std::string& name,
                      const Recording& recording, const store::Progress& progress) {
    if (const auto kept = std::ranges::find(backlog_, hold, &Unsaved::hold);
        kept != backlog_.end()) {
        std::vector<Entry>& log = kept->recording.log;
        log.insert(log.end(), recording.log.begin() + std::ssize(log), recording.log.end());
        kept->recording.layout = recording.layout;
        kept->progress = progress;
        return;
    }
    backlog_.push_back({hold, name, recording, progress});
    std::size_t bytes = 0;
    for (const Unsaved& game : backlog_) {
        bytes += game.recording.rules.level.size.area() + game.recording.log.size() * sizeof(Entry);
    }
    if (bytes > most_unsaved_bytes && backlog_.size() > 1) {
        give_up_oldest();
    }
}

void Keeper::save_backlog(store::Store& store, const store::Hold* until) {
    for (; !backlog_.empty() && backlog_.front().hold.get() != until; backlog_.pop_front()) {
        Unsaved& game = backlog_.front();
        if (!store.save(*game.hold, game.player, game.recording, game.progress) &&
            (game.progress.outcome == Outcome::won || game.progress.outcome == Outcome::lost)) {
            // It went on elsewhere meanwhile. This ending was shown, so it is kept as a game of its
            // own.
            store::Hold copy;
            game.progress.ranked = false;
            (void)store.save(copy, game.player, game.recording, game.progress);
        }
    }
}

void Keeper::give_up_oldest() {
    const Unsaved& game = backlog_.front();
    given_up_.push_back({.player = game.player,
                         .contest = contest_of(game.recording),
                         .outcome = game.progress.outcome,
                         .time = game.progress.time});
    backlog_.pop_front();
}

std::optional<Instant> Keeper::next_retry() const {
    return is_behind() ? std::optional(retry_at_) : std::nullopt;
}

void Keeper::catch_up(Instant now) {
    if (is_behind() && now >= retry_at_) {
        retry_at_ = now + between_retries;
        attempt([&](store::Store& store) {
            save_backlog(store, nullptr);
            for (; !wholes_.empty(); wholes_.pop_front()) {
                wholes_.front().write(store);
            }
            trouble.reset();
        });
    }
}

std::vector<Summary> Keeper::finish(Millis patience) {
    const Instant deadline = std::chrono::steady_clock::now() + patience;
    for (catch_up(retry_at_); is_behind() && trouble && may_pass(*trouble) &&
                              std::chrono::steady_clock::now() < deadline;
         catch_up(retry_at_)) {
        std::this_thread::sleep_for(Millis(10));
    }
    while (!backlog_.empty()) {
        give_up_oldest();
    }
    for (const UnsavedWhole& whole : std::exchange(wholes_, {})) {
        given_up_.push_back(whole.game);
    }
    return std::exchange(given_up_, {});
}

Millis Keeper::wait_for_ration(Instant now) {
    if (is_rationed_ && !allowance_) {
        allowance_ = attempt(
            [&](store::Store& store) { return allowance_after_history(store, player, now); });
    }
    return allowance_ ? allowance_->wait(now) : Millis{};
}

void Keeper::count_stored(std::int64_t bytes, Instant now) {
    if (allowance_) {
        allowance_->spend(bytes, now);
    }
}

} // namespace mines::play

#include "mines/line/internal/match_dialogue.hpp"
#include "read_line.hpp"

#include <thread>

namespace mines::line {

void TypedLines::start(std::shared_ptr<std::istream> in) {
    std::thread([this, self = shared_from_this(), stream = std::move(in)] {
        constexpr std::size_t most_held = 1000;
        while (std::optional<std::string> line = read_line(*stream)) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [this] { return is_stopped_ || lines_.size() < most_held; });
            if (is_stopped_) {
                return;
            }
            lines_.push_back(std::move(*line));
            is_woken_ = true;
            changed_.notify_all();
        }
    }).detach();
}

void TypedLines::stop() {
    const std::lock_guard lock(mutex_);
    is_stopped_ = true;
    changed_.notify_all();
}

void TypedLines::wake() {
    const std::lock_guard lock(mutex_);
    is_woken_ = true;
    changed_.notify_all();
}

void TypedLines::wait(std::optional<play::Instant> until) {
    std::unique_lock lock(mutex_);
    const auto is_woken = [this] { return std::exchange(is_woken_, false); };
    until ? void(changed_.wait_until(lock, *until, is_woken)) : changed_.wait(lock, is_woken);
}

std::optional<std::string> TypedLines::first() {
    const std::lock_guard lock(mutex_);
    return lines_.empty() ? std::nullopt : std::optional(lines_.front());
}

std::optional<std::string> TypedLines::last() {
    const std::lock_guard lock(mutex_);
    return lines_.empty() ? std::nullopt : std::optional(lines_.back());
}

void TypedLines::drop_first() {
    const std::lock_guard lock(mutex_);
    lines_.pop_front();
    changed_.notify_all();
}

} // namespace mines::line

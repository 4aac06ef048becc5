#include "typed_lines.hpp"

#include "command.hpp"
#include "library/unicode/typed.hpp"
#include "platform/os/background.hpp"

#include <algorithm>
#include <utility>

namespace mines::typed {
namespace {

/// Keeps only enough of a long line to tell that it is too long. A lone CR ends a line too.
std::optional<std::string> read_line(std::istream& in) {
    std::string line;
    for (char byte = 0; in.get(byte);) {
        if (byte == '\n' || byte == '\r') {
            return line;
        }
        if (line.size() <= longest_line) {
            line += byte;
        }
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

} // namespace

struct TypedLines::Shared {
    /// Makes a change under the lock, and ends any wait.
    void change(const std::function<void()>& edit) {
        const std::lock_guard lock(mutex);
        edit();
        is_woken = true;
        changed.notify_all();
    }

    /// False if no more lines are wanted.
    bool wait_for_room() {
        constexpr std::size_t most_held = 1000;
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return is_stopped || lines.size() < most_held; });
        return !is_stopped;
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::string> lines;
    std::optional<os::Interrupt> interrupt;
    bool is_woken = false;
    bool has_ended = false;
    bool is_stopped = false;
};

TypedLines::TypedLines(std::shared_ptr<std::istream> in) : shared_(std::make_shared<Shared>()) {
    os::run_in_background([shared = shared_, stream = std::move(in)] {
        for (std::optional<std::string> line;
             shared->wait_for_room() && (line = read_line(*stream));) {
            // A line that was cut must stay too long, or its start could pass for a command.
            line = line->size() > longest_line ? *line : unicode::as_meant(*line);
            shared->change([&] { shared->lines.push_back(std::move(*line)); });
        }
        shared->change([&] { shared->has_ended = true; });
    });
}

TypedLines::~TypedLines() {
    shared_->change([this] { shared_->is_stopped = true; });
}

std::function<void()> TypedLines::waker() const {
    return [shared = shared_] { shared->change([] {}); };
}

std::function<void(os::Interrupt)> TypedLines::interrupter() const {
    return [shared = shared_](os::Interrupt cause) {
        shared->change([&] { shared->interrupt = cause; });
    };
}

void TypedLines::wait(std::optional<Instant> until) {
    std::unique_lock lock(shared_->mutex);
    const auto is_woken = [this] { return std::exchange(shared_->is_woken, false); };
    until ? void(shared_->changed.wait_until(lock, *until, is_woken))
          : shared_->changed.wait(lock, is_woken);
}

std::optional<os::Interrupt> TypedLines::interrupt(Millis patience) const {
    std::unique_lock lock(shared_->mutex);
    if (patience > Millis{}) {
        shared_->changed.wait_for(lock, patience,
                                  [this] { return shared_->interrupt.has_value(); });
    }
    return shared_->interrupt;
}

bool TypedLines::has_run_out() const {
    const std::lock_guard lock(shared_->mutex);
    return shared_->has_ended && shared_->lines.empty();
}

std::optional<std::string> TypedLines::first() const {
    const std::lock_guard lock(shared_->mutex);
    return shared_->lines.empty() ? std::nullopt : std::optional(shared_->lines.front());
}

void TypedLines::bring_forward(const std::function<bool(const std::string&)>& is_wanted) {
    const std::lock_guard lock(shared_->mutex);
    std::deque<std::string>& lines = shared_->lines;
    if (const auto line = std::ranges::find_if(lines, is_wanted); line != lines.end()) {
        std::rotate(lines.begin(), line, line + 1);
    }
}

void TypedLines::drop_first() {
    shared_->change([this] { shared_->lines.pop_front(); });
}

} // namespace mines::typed

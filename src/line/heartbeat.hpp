#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace mines::line {

/// Calls a function each second while its owner is blocked on input, and at no other time.
class Heartbeat {
public:
    explicit Heartbeat(std::function<void()> beat)
        : beat_(std::move(beat)), owner_(mutex_), thread_([this] { run(); }) {}
    Heartbeat(const Heartbeat&) = delete;
    Heartbeat& operator=(const Heartbeat&) = delete;

    ~Heartbeat() {
        stopping_ = true;
        owner_.unlock();
        stop_.notify_one();
        thread_.join();
    }

    template <class Read>
    auto during(Read read) {
        owner_.unlock();
        auto result = read();
        owner_.lock();
        return result;
    }

private:
    void run() {
        std::unique_lock lock(mutex_);
        while (!stop_.wait_for(lock, std::chrono::seconds(1), [&] { return stopping_; })) {
            beat_();
        }
    }

    std::function<void()> beat_;
    std::mutex mutex_;
    std::condition_variable stop_;
    bool stopping_ = false;
    std::unique_lock<std::mutex> owner_;
    std::thread thread_;
};

} // namespace mines::line

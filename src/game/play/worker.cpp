#include "worker.hpp"

#include <utility>

namespace mines::play {

struct Worker::Job {
    std::function<Delivery(const Stop*)> work;
    Delivery delivery;
    Stop stop{false};
};

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
        for (const auto& job : waiting_) {
            job->stop = true;
        }
    }
    changed_.notify_all();
    if (thread_.joinable()) {
        thread_.join();
    }
}

Worker::Ticket Worker::enqueue(std::function<Delivery(const Stop*)> work) {
    auto job = std::make_shared<Job>();
    job->work = std::move(work);
    const std::lock_guard lock(mutex_);
    waiting_.push_back(job);
    has_new_jobs_ = true;
    if (!thread_.joinable()) {
        thread_ = std::thread([this] { run(); });
    }
    changed_.notify_all();
    return {job.get(), [job](const Job*) { job->stop = true; }};
}

void Worker::wait_for_new_jobs(Millis patience) {
    std::unique_lock lock(mutex_);
    if (std::exchange(has_new_jobs_, false)) {
        changed_.wait_for(lock, patience, [&] { return waiting_.empty(); });
    }
}

void Worker::deliver(Instant now) {
    std::unique_lock lock(mutex_);
    const auto finished = std::exchange(finished_, {});
    lock.unlock();
    for (const auto& job : finished) {
        if (!job->stop) {
            std::exchange(job->delivery, nullptr)(now);
        }
    }
}

void Worker::run() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return closing_ || !waiting_.empty(); });
        if (closing_) {
            return;
        }
        const std::shared_ptr<Job> job = waiting_.front();
        lock.unlock();
        try {
            job->delivery = job->stop ? nullptr : job->work(&job->stop);
        } catch (...) {
            job->delivery = [error = std::current_exception()](Instant) {
                std::rethrow_exception(error);
            };
        }
        job->work = nullptr;
        lock.lock();
        waiting_.pop_front();
        finished_.push_back(job);
        changed_.notify_all();
        wake_();
    }
}

} // namespace mines::play

#pragma once

#include "clock.hpp"
#include "mines/solver/budget.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace mines::play {

/// One thread for the solver, so that no key waits for it. It starts with the first job.
class Worker {
    struct Job;

public:
    using Stop = std::atomic<bool>;

    /// Whoever holds it still wants the result. Dropping it stops the job and drops the result.
    using Ticket = std::shared_ptr<const Job>;

    /// `wake` is called on the worker's thread when there is something to deliver.
    explicit Worker(std::function<void()> wake = [] {}) : wake_(std::move(wake)) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// `work(stop)` runs on the worker and must own all that it reads.
    /// `done(result, now)` runs in `deliver`.
    template <class Work, class Done>
    [[nodiscard]] Ticket submit(Work work, Done done) {
        return enqueue([work = std::move(work), done](const Stop* stop) -> Delivery {
            return
                [result = work(stop), done](Instant now) mutable { done(std::move(result), now); };
        });
    }

    /// Waits a little for jobs that have not been waited for yet, so quick ones never flicker.
    void wait_for_new_jobs(Millis patience);
    /// Hands over the finished results, and rethrows what a job threw.
    void deliver(Instant now);

private:
    using Delivery = std::function<void(Instant)>;

    Ticket enqueue(std::function<Delivery(const Stop*)> work);
    void run();

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::shared_ptr<Job>> waiting_; // The front job is the one being worked on.
    std::deque<std::shared_ptr<Job>> finished_;
    bool has_new_jobs_ = false;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace mines::play

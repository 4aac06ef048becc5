#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace mines::test {

/// Calls `work` with each index below `count`.
inline void on_every_core(int count, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    std::vector<std::thread> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (std::thread& thread : threads) {
        thread = std::thread([&] {
            for (int index = next++; index < count; index = next++) {
                work(index);
            }
        });
    }
    std::ranges::for_each(threads, &std::thread::join);
}

} // namespace mines::test

#pragma once

#include "mines/core/fault.hpp"

#include <optional>

namespace mines::store {

/// What a question to the store gave: a value, or else the fault that stopped it.
template <class Value>
struct [[nodiscard]] Answer {
    /// For callers to whom a failure is the end. It throws the fault.
    [[nodiscard]] Value or_throw() && { return fault ? throw Fault(*fault) : std::move(value); }
    /// For an extra, such as a best time, that can be left out without saying anything untrue.
    [[nodiscard]] Value or_empty() && { return std::move(value); }
    /// For a caller who shows the fault.
    [[nodiscard]] Value or_note(std::optional<Fault>& noted) && {
        noted = std::move(fault);
        return std::move(value);
    }

    Value value{};
    std::optional<Fault> fault;
};

} // namespace mines::store

#pragma once

#include "mines/core/fault.hpp"

#include <optional>

namespace mines::store {

/// What a question to the store gave: a value, or else the fault that stopped it.
template <class Value>
struct [[nodiscard]] Answer {
    [[nodiscard]] Value or_throw() && { return fault ? throw Fault(*fault) : std::move(value); }
    /// Drops the fault. Use it only for an extra that can be left out, such as a best time.
    [[nodiscard]] Value or_empty() && { return std::move(value); }
    /// Hands the fault to a caller who will show it.
    [[nodiscard]] Value or_note(std::optional<Fault>& noted) && {
        noted = std::move(fault);
        return std::move(value);
    }

    Value value{};
    std::optional<Fault> fault;
};

} // namespace mines::store

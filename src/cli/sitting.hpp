#pragma once

#include "invocation.hpp"
#include "mines/line/internal/console.hpp"

namespace mines::cli {

/// One run of a command in which games can be played, on the full screen or by lines. However it
/// ends, it tries once more to save what could not be, and names the games that are lost.
class Sitting {
public:
    explicit Sitting(const Invocation& call);
    Sitting(const Sitting&) = delete;
    Sitting& operator=(const Sitting&) = delete;
    ~Sitting();

    /// Starts reading the input. From then on, signals end play as quitting does.
    [[nodiscard]] line::Console& by_lines();

    [[nodiscard]] play::Keeper& keeper() { return keeper_; }

private:
    const Invocation& call_;
    std::shared_ptr<void> interrupts_; // It outlasts the keeper, which closes the database.
    play::Keeper keeper_;
    std::optional<line::TypedLines> lines_;
    std::optional<line::Console> console_;
};

} // namespace mines::cli

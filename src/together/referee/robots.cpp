#include "robots.hpp"

#include "mines/solver/hint.hpp"

#include <cmath>

namespace mines::together {

namespace {

/// The robots of all tables share a few threads.
solver::Budget thinking_budget() {
    return solver::Budget(solver::Budget::second / 200);
}

solver::Hint next_step(const ShownBoard& board, Position cursor) {
    const auto is_flagged = [&](Position at) { return board.face_at(at) == Face::flag; };
    return solver::hint_for(board.view(), cursor, is_flagged, thinking_budget());
}

class Bot {
public:
    Bot(int strength, Position start, Seed seed)
        : manner_(manners.at(strength - 1)), cursor_(start), random_(seed) {}

    std::optional<Plan> operator()(const ShownBoard& board, Millis now) {
        const solver::Hint step = next_step(board, cursor_);
        if (board.face_at(step.cell) == Face::flag) { // A teammate's mistake.
            return after(now, 2, {Play::Act::unflag, step.cell});
        }
        if (manner_.flags && !step.mines.empty() && step.mines.front() != cursor_) {
            return after(now, 0.5, {Play::Act::flag, step.mines.front()});
        }
        const double effort = step.kind == solver::Hint::Kind::finished_clue ? 1 : 2.5;
        const bool slips = random_.below(manner_.moves_a_slip) == 0;
        return after(now, effort,
                     {Play::Act::reveal, slips ? cell_beside(board, step.cell) : step.cell});
    }

private:
    struct Manner {
        int millis; // How long a plain step to the next cell takes.
        int moves_a_slip;
        bool flags;
    };

    // For about 0.3, 0.7, 1.3, 2.3 and 4 3BV/s. docs/performance.md has what they come to.
    static constexpr std::array<Manner, best_bot> manners{
        {{1900, 25, true}, {805, 45, true}, {435, 90, true}, {288, 180, false}, {167, 400, false}}};

    Position cell_beside(const ShownBoard& board, Position meant) {
        const Neighbours near = board.unflagged_around(meant);
        return near.empty() ? meant : near.begin()[random_.below(near.size())];
    }

    Plan after(Millis now, double effort, Play play) {
        const double travel = std::sqrt(distance(std::exchange(cursor_, play.at), play.at)) / 20;
        const double mood = 0.6 + random_.below(81) / 100.0;
        return {now + Millis(std::lround(manner_.millis * (effort + travel) * mood)), play};
    }

    Manner manner_;
    Position cursor_;
    Random random_;
};

/// It plays a board of its own, so that it knows how far each move will take it.
class Ghost {
public:
    Ghost(std::vector<Millis> pace, const Deal& deal)
        : pace_(std::move(pace)), layout_(deal.layout), game_(layout_->level(), false),
          cursor_(deal.start) {
        game_.lay(layout_);
        game_.play({Verb::reveal, cursor_});
    }

    std::optional<Plan> operator()(const ShownBoard& /*board*/, Millis now) {
        if (game_.is_over()) {
            return std::nullopt;
        }
        cursor_ = next_step(game_, cursor_).cell;
        for (int index = 0; layout_->is_mine(cursor_) || game_.view().is_open(cursor_); ++index) {
            cursor_ = game_.size().position_of(index); // A practice board can need a guess.
        }
        game_.play({Verb::reveal, cursor_});
        return Plan{std::max(now, time_to_here()), {Play::Act::reveal, cursor_}};
    }

private:
    /// Interpolates between the pace's times, which are given for each hundredth of the board.
    [[nodiscard]] Millis time_to_here() const {
        const int safe = game_.cells_opened() + game_.cells_left();
        const int hundredths = game_.cells_opened() * static_cast<int>(Rival::pace_steps);
        const int steps = hundredths / safe;
        const int rest = hundredths % safe;
        const Millis before = steps > 0 ? pace_[steps - 1] : Millis{};
        return rest == 0 ? before : before + (pace_[steps] - before) * rest / safe;
    }

    std::vector<Millis> pace_;
    std::shared_ptr<const Layout> layout_;
    Game game_;
    Position cursor_;
};

} // namespace

Robot make_bot(int strength, Position start, Seed seed) {
    return Bot(strength, start, seed);
}

Robot make_ghost(std::vector<Millis> pace, const Deal& deal) {
    return Ghost(std::move(pace), deal);
}

} // namespace mines::together

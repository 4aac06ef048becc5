#include "mines/core/game.hpp"

#include <queue>

namespace mines {

Game::Game(Level level, bool question_marks)
    : view_(level), faces_(level.size, Face::covered), question_marks_(question_marks) {}

void Game::lay(std::shared_ptr<const Layout> layout) {
    assert(!layout || layout->level() == view_.level());
    layout_ = std::move(layout);
}

bool Game::play(Move move) {
    if (is_over()) {
        return false;
    }
    time_ = move.elapsed;
    if (move.verb == Verb::flag) {
        return flag(move.at);
    }
    const Neighbours targets = targets_of(move);
    for (const Position target : targets) {
        uncover(target);
    }
    if (!is_over() && cells_left() == 0) {
        status_ = Status::won;
    }
    assert(!is_over() || counts_agree());
    return !targets.empty();
}

int Game::mines_left() const {
    return status_ == Status::won ? 0 : view_.level().mines - flags_;
}

Face Game::face_at(Position at) const {
    const Face face = faces_[at];
    if (!is_over() || face == Face::open || face == Face::exploded) {
        return face;
    }
    if (layout_->is_mine(at)) {
        return status_ == Status::won || face == Face::flag ? Face::flag : Face::mine;
    }
    return face == Face::flag ? Face::wrong_flag : face;
}

Neighbours Game::targets_of(Move move) const {
    Neighbours targets;
    if (move.verb == Verb::reveal && can_uncover(move.at)) {
        targets.add(move.at);
    } else if (move.verb == Verb::chord && view_.is_open(move.at)) {
        const Neighbours unflagged = unflagged_around(move.at);
        if (view_.covered_around(move.at).size() - unflagged.size() == view_.number_at(move.at)) {
            targets = unflagged;
        }
    }
    return targets;
}

Neighbours Game::unflagged_around(Position at) const {
    return size().around(at, [&](Position cell) { return can_uncover(cell); });
}

bool Game::can_uncover(Position at) const {
    return faces_[at] == Face::covered || faces_[at] == Face::question;
}

bool Game::flag(Position at) {
    Face& face = faces_[at];
    switch (face) {
    case Face::covered:
        face = Face::flag;
        ++flags_;
        return true;
    case Face::flag:
        face = question_marks_ ? Face::question : Face::covered;
        --flags_;
        return true;
    case Face::question: face = Face::covered; return true;
    default: return false;
    }
}

void Game::uncover(Position at) {
    assert(layout_);
    if (layout_->is_mine(at)) {
        faces_[at] = Face::exploded;
        status_ = Status::lost;
    } else if (can_uncover(at)) { // An earlier cell of the same chord may have spread to it.
        spread_from(at);
    }
}

/// Breadth-first. The queue holds runs of zeros along a row and not single cells, so a large
/// opening is walked in the order that it lies in memory.
void Game::spread_from(Position start) {
    struct Run {
        int row;
        int first;
        int last;
    };
    std::queue<Run> runs;
    const auto is_closed_zero = [&](Position at) {
        return size().contains(at) && can_uncover(at) && layout_->is_zero(at);
    };
    const auto open_run = [&](Position at) {
        Run run{at.row, at.column, at.column};
        if (layout_->is_zero(at)) {
            while (is_closed_zero({at.row, run.first - 1})) {
                --run.first;
            }
            while (is_closed_zero({at.row, run.last + 1})) {
                ++run.last;
            }
            runs.push(run);
        }
        for (at.column = run.first; at.column <= run.last; ++at.column) {
            faces_[at] = Face::open;
            view_.open(at, layout_->number_at(at));
        }
        opened_ += run.last - run.first + 1;
    };
    for (open_run(start); !runs.empty(); runs.pop()) {
        const Run run = runs.front();
        size().for_area({run.row - 1, run.first - 1}, {run.row + 1, run.last + 1},
                        [&](Position at) {
                            if (can_uncover(at)) {
                                open_run(at);
                            }
                        });
    }
}

bool Game::counts_agree() const {
    return std::ranges::count(faces_.values(), Face::open) == opened_ &&
           std::ranges::count(faces_.values(), Face::flag) == flags_;
}

} // namespace mines

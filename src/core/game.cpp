#include "mines/core/game.hpp"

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
    if (!is_over() && opened_ == size().area() - view_.level().mines) {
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

/// Breadth-first, one ring at a time, so that memory follows the edge of the opening.
void Game::spread_from(Position start) {
    std::vector<Position> ring;
    std::vector<Position> next_ring;
    const auto open = [&](Position at) {
        faces_[at] = Face::open;
        view_.open(at, layout_->number_at(at));
        ++opened_;
        if (layout_->is_zero(at)) {
            next_ring.push_back(at);
        }
    };
    open(start);
    while (!next_ring.empty()) {
        ring.swap(next_ring);
        next_ring.clear();
        for (const Position zero : ring) {
            size().for_block(zero, [&](Position cell) {
                if (can_uncover(cell)) {
                    open(cell);
                }
            });
        }
    }
}

bool Game::counts_agree() const {
    return std::ranges::count(faces_.values(), Face::open) == opened_ &&
           std::ranges::count(faces_.values(), Face::flag) == flags_;
}

} // namespace mines

#include "mines/core/game.hpp"

#include <queue>

namespace mines {

Game::Game(Level level, bool question_marks, Mode mode)
    : ShownBoard(level), question_marks_(question_marks), mode_(mode) {}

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
    if (status_ == Status::lost) {
        show_mines();
    }
    return !targets.empty();
}

Neighbours Game::targets_of(Move move) const {
    Neighbours targets;
    if (move.verb == Verb::reveal && can_uncover(move.at)) {
        targets.add(move.at);
    } else if (move.verb == Verb::chord) {
        targets = chorded_by(move.at);
    }
    return targets;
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
        if (const std::optional<int> lives = rules_of(mode_).lives; !lives || hits() + 1 < *lives) {
            view_.note_hit(at);
        } else {
            status_ = Status::lost;
        }
    } else if (can_uncover(at)) { // An earlier cell of the same chord may have spread to it.
        spread_from(at);
    }
}

/// Breadth-first. The queue holds runs of zeros along a row and not single cells, so a large
/// opening is walked in the order that it lies in memory.
void Game::spread_from(Position start) {
    const Size board = size(); // A copy, which the compiler need not read again after each write.
    const Layout& layout = *layout_;
    const std::span<Face> faces = faces_.values();
    const auto is_closed = [&](Position at) { return is_unflagged(faces[board.index_of(at)]); };

    std::queue<Stretch> runs;
    // Opens the cell with the zeros that run on from it, and returns the last column of those.
    const auto open_run = [&](Position at) {
        Stretch run{at.row, at.column, at.column};
        if (layout.is_zero(at)) {
            const auto spreads_to = [&](int column) {
                return is_closed({at.row, column}) && layout.is_zero({at.row, column});
            };
            while (run.first > 0 && spreads_to(run.first - 1)) {
                --run.first;
            }
            while (run.last + 1 < board.width && spreads_to(run.last + 1)) {
                ++run.last;
            }
            runs.push(run);
        }
        const int length = run.last - run.first + 1;
        std::ranges::fill(faces.subspan(board.index_of({at.row, run.first}), length), Face::open);
        view_.open_all(run, layout.number_at(at));
        opened_ += length;
        return run.last;
    };
    for (open_run(start); !runs.empty(); runs.pop()) {
        board.for_stretches_around(runs.front(), [&](Stretch part) {
            const Face* const row = &faces[board.index_of({part.row, 0})];
            for (int column = part.first; column <= part.last; ++column) {
                if (is_unflagged(row[column])) {
                    column = open_run({part.row, column});
                }
            }
        });
    }
}

void Game::show_mines() {
    size().for_each([&](Position at) {
        if (layout_->is_mine(at) && can_uncover(at)) {
            faces_[at] = Face::mine;
        } else if (!layout_->is_mine(at) && faces_[at] == Face::flag) {
            faces_[at] = Face::wrong_flag;
        }
    });
}

bool Game::counts_agree() const {
    return std::ranges::count(faces_.values(), Face::open) == opened_ &&
           std::ranges::count(faces_.values(), Face::flag) == flags_;
}

} // namespace mines

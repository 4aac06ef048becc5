#pragma once

#include "mines/core/player_view.hpp"

namespace mines {

enum class Status : std::uint8_t { playing, won, lost };

/// What a cell shows. The last two appear only after a loss.
enum class Face : std::uint8_t { covered, flag, question, open, exploded, mine, wrong_flag };

/// All that a player is shown of a game: faces and counters. It holds no hidden mine, so whatever
/// draws from it cannot give one away.
class ShownBoard {
public:
    explicit ShownBoard(Level level) : view_(level), faces_(level.size, Face::covered) {}

    [[nodiscard]] const PlayerView& view() const { return view_; }
    [[nodiscard]] Size size() const { return view_.size(); }
    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] bool is_over() const { return status_ != Status::playing; }
    /// True once a cell is uncovered.
    [[nodiscard]] bool has_started() const { return opened_ > 0 || is_over(); }
    /// The mine counter: mines minus flags and hits. Too many flags make it negative.
    [[nodiscard]] int mines_left() const {
        return status_ == Status::won ? 0 : view_.level().mines - flags_ - hits();
    }
    /// The mines that went off without ending the game, as they may in a match.
    [[nodiscard]] int hits() const { return view_.hits(); }
    [[nodiscard]] int cells_opened() const { return opened_; }
    /// The safe cells that are still covered.
    [[nodiscard]] int cells_left() const { return size().area() - view_.level().mines - opened_; }
    /// The share of the safe cells that is open, from 0 to 1.
    [[nodiscard]] double share_opened() const { return 1.0 * opened_ / (opened_ + cells_left()); }

    [[nodiscard]] Face face_at(Position at) const {
        return status_ == Status::won && can_uncover(at) ? Face::flag : faces_[at];
    }
    /// True for a covered cell on which the player has put no flag.
    [[nodiscard]] bool can_uncover(Position at) const { return is_unflagged(faces_[at]); }
    /// The covered neighbours of `at` that have no flag.
    [[nodiscard]] Neighbours unflagged_around(Position at) const {
        return size().around(at, [&](Position cell) { return can_uncover(cell); });
    }
    /// What a chord on this cell would uncover.
    [[nodiscard]] Neighbours chorded_by(Position at) const {
        const Neighbours unflagged = view_.is_open(at) ? unflagged_around(at) : Neighbours();
        const bool has_its_flags =
            !unflagged.empty() &&
            view_.covered_around(at).size() - unflagged.size() == view_.number_at(at);
        return has_its_flags ? unflagged : Neighbours();
    }
    /// If an open number needs a mine in every covered neighbour, returns those not yet flagged.
    [[nodiscard]] Neighbours flags_wanted_by(Position at) const {
        const bool needs_all =
            view_.is_open(at) && view_.covered_around(at).size() == view_.number_at(at);
        return needs_all ? unflagged_around(at) : Neighbours();
    }

    /// A lost board that shows only the mine that went off. Question marks go too, since a loss has
    /// replaced those that were on mines.
    [[nodiscard]] ShownBoard without_other_mines() const {
        ShownBoard veiled = *this;
        for (Face& face : veiled.faces_.values()) {
            face = face == Face::wrong_flag ? Face::flag : face;
            face = is_unflagged(face) ? Face::covered : face;
        }
        return veiled;
    }

protected:
    /// True for a covered cell that has no flag.
    [[nodiscard]] static bool is_unflagged(Face face) {
        return face == Face::covered || face == Face::question || face == Face::mine;
    }

    PlayerView view_;
    Grid<Face> faces_;
    Status status_ = Status::playing;
    int opened_ = 0;
    int flags_ = 0;
};

} // namespace mines

#include "client_board.hpp"

namespace mines::together {

namespace {

Face face_of(char symbol) {
    switch (symbol) {
    case CellChange::covered: return Face::covered;
    case CellChange::flag: return Face::flag;
    case CellChange::hit: return Face::exploded;
    default: return Face::open;
    }
}

} // namespace

void ClientBoard::take(std::span<const CellChange> cells, const std::deque<Play>& unanswered) {
    for (const CellChange& cell : cells) {
        require_valid(size().contains(cell.at) && !view_.is_open(cell.at));
        if (face_of(cell.symbol) == Face::open) {
            require_valid(cells_left() > 0);
            view_.open(cell.at, cell.symbol - '0');
            ++opened_;
        } else if (cell.symbol == CellChange::hit) {
            view_.note_hit(cell.at);
        }
        told_[cell.at] = cell;
    }
    std::ranges::transform(told_.values(), faces_.values().begin(),
                           [](const CellChange& cell) { return face_of(cell.symbol); });
    flags_ = static_cast<int>(std::ranges::count(faces_.values(), Face::flag));
    status_ = cells_left() == 0 ? Status::won : Status::playing;
    for (const Play play : unanswered) {
        expect(play);
    }
}

void ClientBoard::expect(Play play) {
    Face& face = faces_[play.at];
    if (play.act == Play::Act::flag && face == Face::covered) {
        face = Face::flag;
        ++flags_;
    } else if (play.act == Play::Act::unflag && face == Face::flag) {
        face = Face::covered;
        --flags_;
    }
}

std::vector<Play> ClientBoard::plays_for(Move move) const {
    const Face face = faces_[move.at];
    std::vector<Play> plays;
    if (move.verb == Verb::reveal && face == Face::covered) {
        plays.push_back({Play::Act::reveal, move.at});
    } else if (move.verb == Verb::chord && !chorded_by(move.at).empty()) {
        plays.push_back({Play::Act::chord, move.at});
    } else if (move.verb == Verb::flag && (face == Face::covered || face == Face::flag)) {
        plays.push_back({face == Face::flag ? Play::Act::unflag : Play::Act::flag, move.at});
    } else if (move.verb == Verb::flag) {
        for (const Position at : flags_wanted_by(move.at)) {
            plays.push_back({Play::Act::flag, at});
        }
    }
    return plays;
}

} // namespace mines::together

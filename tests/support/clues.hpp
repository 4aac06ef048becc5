#pragma once

#include "mines/core/player_view.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

/// Reasoning by trying every layout. It shares no code with the solver.
namespace mines::test {

/// Whether the clues can all be satisfied, given some cells that are decided.
inline bool can_satisfy(const PlayerView& view, const std::vector<Position>& clues,
                        std::map<Position, int> decided) {
    std::optional<Position> open_question;
    for (const Position clue : clues) {
        int mines = 0;
        int room = 0;
        for (const Position at : view.covered_around(clue)) {
            mines += decided.contains(at) ? decided[at] : 0;
            room += decided.contains(at) ? 0 : 1;
            open_question = open_question || decided.contains(at) ? open_question : at;
        }
        if (mines > view.number_at(clue) || mines + room < view.number_at(clue)) {
            return false;
        }
    }
    return !open_question || std::ranges::any_of(std::array{0, 1}, [&](int mine) {
        decided[*open_question] = mine;
        return can_satisfy(view, clues, decided);
    });
}

inline std::vector<Position> clues_in(const PlayerView& view) {
    std::vector<Position> clues;
    view.size().for_each([&](Position at) {
        if (view.is_open(at) && !view.covered_around(at).empty()) {
            clues.push_back(at);
        }
    });
    return clues;
}

/// Whether these clues prove a cell of the first one safe. Mines that they prove are added.
inline bool prove_a_safe_cell(const PlayerView& view, const std::vector<Position>& clues,
                              std::map<Position, int>& mines) {
    const auto is_ruled_out = [&](Position at, int mine) {
        std::map<Position, int> decided = mines;
        return decided.emplace(at, mine).second && !can_satisfy(view, clues, decided);
    };
    return std::ranges::any_of(view.covered_around(clues.front()), [&](Position at) {
        if (is_ruled_out(at, 0)) {
            mines[at] = 1;
        }
        return is_ruled_out(at, 1);
    });
}

/// Whether some cell is proved safe by using one clue at a time, or two, again and again.
inline bool small_steps_prove_a_safe_cell(const PlayerView& view, bool in_pairs) {
    const std::vector<Position> clues = clues_in(view);
    std::map<Position, int> mines;
    for (std::size_t before = 1; std::exchange(before, mines.size()) != mines.size();) {
        for (const Position one : clues) {
            for (const Position other : in_pairs ? clues : std::vector{one}) {
                if (distance(one, other) <= 8 && prove_a_safe_cell(view, {one, other}, mines)) {
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace mines::test

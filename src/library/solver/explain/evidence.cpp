#include "evidence.hpp"

#include <set>

namespace mines::solver {

Evidence::Evidence(const Hint& hint, const PlayerView& view) {
    const std::set<Position> known_mines(hint.mines.begin(), hint.mines.end());
    const auto add = [&](Number& number, Position at) {
        if (view.is_hit(at) || known_mines.contains(at)) {
            number.known_mines.push_back(at);
        } else if (fits()) {
            const std::size_t member = places.try_emplace(at, places.size()).first->second;
            number.cells.set(member);
            number.members.push_back(member);
        }
    };
    const auto add_clue = [&](Position clue) {
        Number number{clue, view.number_at(clue)};
        std::ranges::for_each(view.covered_around(clue), [&](Position at) { add(number, at); });
        if (number.cells.any()) {
            numbers.push_back(std::move(number));
        }
    };
    std::ranges::for_each(clues_of(hint), add_clue);
    if (hint.kind == Hint::Kind::mine_count) {
        Number count{std::nullopt, view.level().mines};
        view.size().for_each([&](Position at) {
            if (fits()) {
                view.is_open(at) ? add_clue(at) : add(count, at);
            }
        });
        numbers.push_back(std::move(count));
    }
}

CellSet Evidence::set_of(std::span<const Position> cells) const {
    CellSet set;
    for (const Position at : cells) {
        if (const auto place = places.find(at); place != places.end()) {
            set.set(place->second);
        }
    }
    return set;
}

std::vector<Position> Evidence::positions_of(const CellSet& set) const {
    std::vector<Position> cells;
    for (const auto& [at, member] : places) {
        if (set[member]) {
            cells.push_back(at);
        }
    }
    return cells;
}

} // namespace mines::solver

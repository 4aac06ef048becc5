#pragma once

#include "support/touching.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace mines::test {

/// Decides whether logic alone clears a board, and its grade. It shares no code with the solver or
/// the rules: it works on strings, and lists every filling of each part of the frontier.
class Checker {
public:
    explicit Checker(std::vector<std::string> mines, Shape shape = Shape::square)
        : shape_(shape), mines_(std::move(mines)),
          seen_(mines_.size(), std::string(mines_[0].size(), '?')) {}

    bool clears_from(int row, int column) {
        learn({row, column}, '.');
        while (!was_wrong_ && !is_cleared() && (use_single_rules() || use_every_filling())) {
        }
        return !was_wrong_ && is_cleared();
    }

    /// "random" if it needs a guess.
    std::string grade_from(int row, int column) {
        learn({row, column}, '.');
        bool needs_pairs = false;
        int deep_rounds = 0;
        while (!is_cleared()) {
            if (use_single_rules()) {
                continue;
            }
            needs_pairs = true;
            if (use_pairs_of_rules()) {
                continue;
            }
            if (!use_every_filling()) {
                return "random";
            }
            ++deep_rounds;
        }
        if (was_wrong_) {
            return "wrong";
        }
        if (deep_rounds > 0) {
            return deep_rounds > 2 ? "evil" : "hard";
        }
        return needs_pairs ? "medium" : "easy";
    }

private:
    using Spot = std::pair<int, int>;
    struct Rule {
        std::set<Spot> spots;
        int mines = 0;
    };
    /// By number of mines: for each spot, whether it was ever safe (1) and ever a mine (2).
    using Fillings = std::map<int, std::map<Spot, int>>;

    [[nodiscard]] std::vector<Spot> spots_where(char shown) const {
        std::vector<Spot> spots;
        for (int row = 0; row < std::ssize(seen_); ++row) {
            for (int column = 0; column < std::ssize(seen_[0]); ++column) {
                if (seen_[row][column] == shown) {
                    spots.emplace_back(row, column);
                }
            }
        }
        return spots;
    }

    [[nodiscard]] int mines_left() const {
        int count = 0;
        for (const Spot& spot : spots_where('?')) {
            count += mines_[spot.first][spot.second] == '*' ? 1 : 0;
        }
        return count;
    }
    [[nodiscard]] bool is_cleared() const { return mines_left() == std::ssize(spots_where('?')); }

    bool learn(Spot spot, char truth) {
        was_wrong_ = was_wrong_ || mines_[spot.first][spot.second] != truth;
        return std::exchange(seen_[spot.first][spot.second], truth) != truth;
    }

    [[nodiscard]] std::vector<Rule> rules() const {
        std::vector<Rule> found;
        for (const Spot& open : spots_where('.')) {
            Rule rule;
            for (const auto& [r, c] : touching(seen_, shape_, open.first, open.second)) {
                if (seen_[r][c] == '?') {
                    rule.spots.emplace(r, c);
                    rule.mines += mines_[r][c] == '*' ? 1 : 0;
                }
            }
            if (!rule.spots.empty()) {
                found.push_back(rule);
            }
        }
        return found;
    }

    bool apply(const Rule& rule) {
        bool changed = false;
        if (rule.mines == 0 || rule.mines == std::ssize(rule.spots)) {
            for (const Spot& spot : rule.spots) {
                changed = learn(spot, rule.mines == 0 ? '.' : '*') || changed;
            }
        }
        return changed;
    }

    [[nodiscard]] std::vector<Rule> rules_with_count() const {
        std::vector<Rule> all = rules();
        const std::vector<Spot> covered = spots_where('?');
        all.push_back({{covered.begin(), covered.end()}, mines_left()});
        return all;
    }

    bool use_single_rules() {
        bool changed = false;
        for (const Rule& rule : rules_with_count()) {
            changed = apply(rule) || changed;
        }
        return changed;
    }

    /// Where the shared spots can hold only one number of mines, the rest of each is a rule too.
    bool use_pairs_of_rules() {
        bool changed = false;
        const std::vector<Rule> all = rules_with_count();
        for (const Rule& one : all) {
            for (const Rule& other : all) {
                Rule rest = one;
                const auto shared = static_cast<int>(std::erase_if(
                    rest.spots, [&](Spot spot) { return other.spots.contains(spot); }));
                const auto room = [&](const Rule& rule) { return std::ssize(rule.spots) - shared; };
                const int most = std::min({shared, one.mines, other.mines});
                if (most == std::max(one.mines - room(one), other.mines - room(other))) {
                    rest.mines -= most;
                    changed = apply(rest) || changed;
                }
            }
        }
        return changed;
    }

    static void fill(std::vector<Rule>& part, std::map<Spot, int>& chosen, int mines,
                     Fillings& found) {
        Rule* tightest = nullptr;
        for (Rule& rule : part) {
            if (rule.mines < 0 || rule.mines > std::ssize(rule.spots)) {
                return;
            }
            if (!rule.spots.empty() &&
                (tightest == nullptr || rule.spots.size() < tightest->spots.size())) {
                tightest = &rule;
            }
        }
        if (tightest == nullptr) {
            for (const auto& choice : chosen) {
                found[mines][choice.first] |= 1 << choice.second;
            }
            return;
        }
        const Spot spot = *tightest->spots.begin();
        for (const int mine : {0, 1}) {
            std::vector<Rule> rest = part;
            for (Rule& rule : rest) {
                rule.mines -= static_cast<int>(rule.spots.erase(spot)) * mine;
            }
            chosen[spot] = mine;
            fill(rest, chosen, mines + mine, found);
        }
        chosen.erase(spot);
    }

    static std::vector<Rule> take_part(std::vector<Rule>& all) {
        std::vector<Rule> part{all.back()};
        all.pop_back();
        for (std::size_t i = 0; i < part.size(); ++i) {
            const std::set<Spot> spots = part[i].spots;
            const auto touching = std::ranges::partition(all, [&](const Rule& rule) {
                return std::ranges::none_of(rule.spots,
                                            [&](Spot spot) { return spots.contains(spot); });
            });
            part.insert(part.end(), touching.begin(), touching.end());
            all.erase(touching.begin(), touching.end());
        }
        return part;
    }

    /// The numbers of mines that all parts but one can hold together.
    static std::set<int> sums_without(const std::vector<Fillings>& parts, const Fillings* skipped) {
        std::set<int> sums{0};
        for (const Fillings& part : parts) {
            std::set<int> next;
            for (const int sum : sums) {
                for (const auto& filling : part) {
                    next.insert(sum + (&part == skipped ? 0 : filling.first));
                }
            }
            sums = next;
        }
        return sums;
    }

    bool learn_from(const Fillings& part, const std::set<int>& other_sums, int left) {
        std::map<Spot, int> possible;
        for (const auto& filling : part) {
            if (other_sums.contains(left - filling.first)) {
                for (const auto& spot : filling.second) {
                    possible[spot.first] |= spot.second;
                }
            }
        }
        bool changed = false;
        for (const auto& spot : possible) {
            changed =
                (spot.second != 3 && learn(spot.first, spot.second == 1 ? '.' : '*')) || changed;
        }
        return changed;
    }

    bool use_every_filling() {
        std::vector<Rule> all = rules();
        std::vector<Spot> far = spots_where('?');
        std::vector<Fillings> parts;
        while (!all.empty()) {
            std::vector<Rule> part = take_part(all);
            std::map<Spot, int> chosen;
            fill(part, chosen, 0, parts.emplace_back());
            std::erase_if(far,
                          [&](Spot spot) { return parts.back().begin()->second.contains(spot); });
        }
        const int left = mines_left();
        Fillings& rest = parts.emplace_back();
        for (int mines = 0; mines <= std::min<int>(left, static_cast<int>(far.size())); ++mines) {
            std::map<Spot, int>& filling = rest[mines];
            for (const Spot& spot : far) {
                filling[spot] = (mines < std::ssize(far) ? 1 : 0) | (mines > 0 ? 2 : 0);
            }
        }
        bool changed = false;
        for (const Fillings& part : parts) {
            changed = learn_from(part, sums_without(parts, &part), left) || changed;
        }
        return changed;
    }

    Shape shape_;
    std::vector<std::string> mines_;
    std::vector<std::string> seen_;
    bool was_wrong_ = false;
};

} // namespace mines::test

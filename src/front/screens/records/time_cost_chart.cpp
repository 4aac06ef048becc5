#include "time_cost_chart.hpp"

#include "game/learn/wording.hpp"
#include "game/words/figures.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {

Lines time_cost_lines(const Look& look, const learn::TimeCosts& time, int columns, int rows) {
    constexpr int name_width = 22;
    constexpr int seconds_width = 8;
    constexpr int moves_width = 13;
    const words::Words& words = look.words;
    const char* const sentence = time.costs.empty() ? "progress.no_cost" : "progress.costs";
    Lines lines =
        sentence_lines(look,
                       {time.games < learn::least_games_to_time
                            ? words("progress.too_few", learn::least_games_to_time, time.games)
                            : words(sentence, time.games),
                        Role::muted},
                       columns);
    lines.emplace_back();
    if (!time.costs.empty() && std::ssize(lines) + 3 > rows) { // The bars matter more.
        lines.clear();
    }
    const int for_moves = columns >= 60 ? moves_width : 0;
    for (const learn::TimeCost& cost : time.costs) {
        Line line{{unicode::padded(learn::cost_title(words, cost), name_width)}};
        append(line, bar_line(look, columns - name_width - seconds_width - for_moves,
                              cost.seconds / time.costs[0].seconds, Role::bar));
        line.push_back(
            {unicode::right_aligned(
                 words("progress.seconds", words::decimal(words, cost.seconds, 1)), seconds_width),
             Role::strong});
        if (for_moves > 0) {
            line.push_back(
                {unicode::right_aligned(
                     words("progress.in_moves", words::decimal(words, cost.moves, 1)), for_moves),
                 Role::muted});
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace mines::screens

#include "chart.hpp"

#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "line.hpp"

#include <cmath>

namespace mines::screens {
namespace {

constexpr int games_in_median = 20;
/// With fewer games, a median would hide the points and add nothing.
constexpr std::size_t fewest_for_median = 10;

struct Marks {
    char32_t game;
    char32_t line;
    char32_t best;
};

/// A few games get larger points, which go over the line.
bool is_sparse(const Chart& chart, int columns) {
    return 2 * std::ssize(chart.values) <= columns;
}

Marks marks_for(const Look& look, bool is_sparse) {
    return look.is_ascii() ? Marks{U'.', U'-', U'*'} : Marks{is_sparse ? U'•' : U'⠂', U'⠒', U'◆'};
}

double value_at_share(std::vector<double> values, double share) {
    const auto at = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

/// Round values that lie a whole number of rows apart, so that each label is true of its row.
struct Scale {
    double bottom = 0;
    double step = 1;
    int steps = 1;
    int rows_a_step = 1;

    /// In rows above the middle of the bottom one.
    [[nodiscard]] double height_of(double value) const {
        return (value - bottom) / step * rows_a_step;
    }
};

/// A few games that are far worse than the rest are left off it, or they would flatten the chart.
Scale scale_for(const Chart& chart, int rows) {
    const auto games = static_cast<double>(chart.values.size());
    const double odd_share = games < 5 || chart.is_line ? 0 : std::max(0.05, 1 / (games - 1));
    const bool is_more_better = chart.best == Chart::Best::highest;
    const double best = value_at_share(chart.values, is_more_better ? 1 : 0);
    const double spread =
        std::abs(value_at_share(chart.values, is_more_better ? odd_share : 1 - odd_share) - best);
    double low = best;
    double high = best;
    for (const double value : chart.values) {
        if (std::abs(value - best) <= 3 * spread || spread == 0) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    // Of the two finest steps that fit, the one that spreads the games the most.
    Scale scale;
    Scale tallest{.rows_a_step = 0};
    for (std::size_t i = 0, fitting = 0; fitting < 2; ++i) {
        scale.step = i < chart.steps.size() ? chart.steps[i] : 2 * scale.step;
        scale.bottom = std::floor(low / scale.step) * scale.step;
        scale.steps = std::max(
            1, static_cast<int>(std::min(1e6, std::ceil((high - scale.bottom) / scale.step))));
        scale.rows_a_step = (rows - 1) / scale.steps;
        fitting += scale.rows_a_step > 0 ? 1 : 0;
        tallest =
            scale.rows_a_step / scale.step > tallest.rows_a_step / tallest.step ? scale : tallest;
    }
    return tallest;
}

/// The games lie evenly across the box. A Braille character holds two dots across and four down.
class Plot {
public:
    Plot(Canvas& canvas, const Look& look, Box box, Scale scale, std::size_t games)
        : canvas_(canvas), look_(look), box_(box), scale_(scale),
          last_game_(static_cast<double>(games - 1)) {}

    [[nodiscard]] int dots_across() const { return 2 * box_.width; }
    [[nodiscard]] int dot_of(std::size_t game) const {
        return last_game_ == 0 ? box_.width
                               : static_cast<int>(std::lround(static_cast<double>(game) /
                                                              last_game_ * (dots_across() - 1)));
    }
    [[nodiscard]] double game_at(int dot) const { return last_game_ * dot / (dots_across() - 1); }

    /// Dots of one style share a character, and a later style covers an earlier.
    void put(int across, double value, char32_t mark, Role role) {
        constexpr char32_t no_dots = U'⠀';
        constexpr std::array<std::array<char32_t, 4>, 2> bits{{{64, 4, 2, 1}, {128, 32, 16, 8}}};
        const double up = std::floor(4 * (scale_.height_of(value) + 0.5));
        const auto dot = static_cast<int>(std::clamp(up, 0.0, 4.0 * box_.height - 1));
        const Point at{box_.x + across / 2, box_.y + box_.height - 1 - dot / 4};
        const auto is_braille = [&](char32_t character) { return (character & ~0xFFU) == no_dots; };
        if (dot != up) { // It is off the scale.
            mark = look_.symbols.more[up > 0 ? 0 : 1];
        } else if (const auto& old = canvas_.at(at); is_braille(mark)) {
            const bool joins = is_braille(old.character) && old.style == look_.theme[role];
            mark = (joins ? old.character : no_dots) | bits[across % 2][dot % 4];
        }
        canvas_.put(at, mark, look_.theme[role]);
    }

private:
    Canvas& canvas_;
    const Look& look_;
    Box box_;
    Scale scale_;
    double last_game_;
};

double line_at(const Chart& chart, std::ptrdiff_t game) {
    const auto end = chart.values.begin() + game + 1;
    if (chart.is_line) {
        return end[-1];
    }
    std::vector<double> latest(end - std::min<std::ptrdiff_t>(game + 1, games_in_median), end);
    std::ranges::sort(latest);
    return (latest[(latest.size() - 1) / 2] + latest[latest.size() / 2]) / 2;
}

void draw_games(Plot& plot, const Chart& chart, Marks marks) {
    const std::vector<double>& values = chart.values;
    const bool has_line = values.size() >= (chart.is_line ? 2 : fewest_for_median);
    const auto draw_points = [&] {
        for (std::size_t game = 0; game < values.size() && !(chart.is_line && has_line); ++game) {
            plot.put(plot.dot_of(game), values[game], marks.game, Role::muted);
        }
    };
    draw_points();
    for (int dot = 0; has_line && dot < plot.dots_across(); ++dot) {
        const double game = plot.game_at(dot);
        plot.put(dot,
                 std::lerp(line_at(chart, std::lround(std::floor(game))),
                           line_at(chart, std::lround(std::ceil(game))), game - std::floor(game)),
                 marks.line, Role::accent);
    }
    if (is_sparse(chart, plot.dots_across() / 2)) {
        draw_points();
    }
    for (std::size_t game = 0, best = 0; game < values.size() && chart.best != Chart::Best::none;
         ++game) {
        const double gain = values[game] - values[best];
        if (game == 0 || (chart.best == Chart::Best::lowest ? gain < 0 : gain > 0)) {
            best = game;
            plot.put(plot.dot_of(game), values[game], marks.best, Role::new_best);
        }
    }
}

Line legend_of(const Look& look, const Chart& chart, Marks marks) {
    Line legend;
    const auto add = [&](char32_t mark, Role role, const std::string& meaning) {
        legend.push_back({(legend.empty() ? "" : "   ") + unicode::encode(mark), role});
        legend.push_back({' ' + meaning, Role::muted});
    };
    if (chart.is_line) {
        add(marks.line, Role::accent, look.words("chart.running", games_in_median));
        return legend;
    }
    add(marks.game, Role::muted, look.words("chart.game"));
    if (chart.values.size() >= fewest_for_median) {
        add(marks.line, Role::accent, look.words("chart.median", games_in_median));
    }
    if (chart.best != Chart::Best::none) {
        add(marks.best, Role::new_best, look.words("chart.best"));
    }
    return legend;
}

} // namespace

void draw_chart(Canvas& canvas, const Look& look, Box box, const Chart& chart) {
    constexpr int margin = 8;
    const bool has_legend = box.height >= 8;
    const int axis = box.height >= 12 ? 1 : 0;
    const int below = axis + (has_legend ? 2 : 1); // The dates always have a row.
    const int beside =
        box.width >= 60 && !chart.best_text.empty() ? unicode::width(chart.best_text) + 1 : 0;
    if (box.width <= margin || box.height - below < 2) {
        return;
    }
    const Scale scale = scale_for(chart, box.height - below);
    const int rows = scale.steps * scale.rows_a_step + 1;
    const Box area{box.x + margin, box.y + (box.height - below - rows + 1) / 2,
                   box.width - margin - beside, rows};
    Plot plot(canvas, look, area, scale, chart.values.size());
    const Marks marks = marks_for(look, is_sparse(chart, area.width));
    draw_games(plot, chart, marks);

    const Style muted = look.theme[Role::muted];
    const int under = area.y + area.height;
    canvas.fill({area.x - 1, area.y, 1, area.height}, look.theme[Role::frame],
                look.symbols.upright);
    if (axis > 0) {
        canvas.fill({area.x, under, area.width, 1}, look.theme[Role::frame], look.symbols.across);
        canvas.put({area.x - 1, under}, look.symbols.corners[2], look.theme[Role::frame]);
    }
    if (beside > 0) {
        const double best =
            value_at_share(chart.values, chart.best == Chart::Best::highest ? 1 : 0);
        canvas.write({area.x + area.width + 1,
                      under - 1 - static_cast<int>(std::lround(scale.height_of(best)))},
                     chart.best_text, look.theme[Role::new_best]);
    }
    for (int step = 0; step <= scale.steps; step += scale.rows_a_step > 1 ? 1 : 2) {
        canvas.write(
            {box.x, under - 1 - step * scale.rows_a_step},
            unicode::right_aligned(chart.label(scale.bottom + step * scale.step), margin - 2),
            muted);
    }
    canvas.write({area.x, under + axis}, chart.first, muted);
    if (area.width > unicode::width(chart.first + chart.last)) {
        canvas.write({area.x + area.width - unicode::width(chart.last), under + axis}, chart.last,
                     muted);
    }
    if (has_legend) {
        draw_centred(canvas, look, {box.x, under + axis + 1, box.width, 1},
                     {legend_of(look, chart, marks)});
    }
}

} // namespace mines::screens

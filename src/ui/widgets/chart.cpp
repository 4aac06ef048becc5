#include "chart.hpp"

#include "unicode/width.hpp"

#include <cmath>
#include <numeric>

namespace mines::ui {
namespace {

std::vector<double> means_in_columns(std::span<const double> values, std::size_t columns) {
    std::vector<double> means(std::min(values.size(), columns));
    for (std::size_t i = 0; i < means.size(); ++i) {
        const std::size_t from = values.size() * i / means.size();
        const auto part = values.subspan(from, values.size() * (i + 1) / means.size() - from);
        means[i] =
            std::accumulate(part.begin(), part.end(), 0.0) / static_cast<double>(part.size());
    }
    return means;
}

void draw_bar(Canvas& canvas, const Look& look, Box box, double share) {
    const std::u32string_view steps = look.is_ascii() ? U"_#" : U"▁▂▃▄▅▆▇█";
    const auto in_a_row = static_cast<int>(steps.size());
    // Zero gets the lowest step, so that it differs from no game at all.
    int left = std::max(1, static_cast<int>(std::lround(share * box.height * in_a_row)));
    for (int y = box.y + box.height - 1; left > 0; --y, left -= in_a_row) {
        canvas.fill({box.x, y, box.width, 1}, look.theme[Role::bar],
                    steps[std::min(left, in_a_row) - 1]);
    }
}

} // namespace

void draw_chart(Canvas& canvas, const Look& look, Box box, const Chart& chart) {
    constexpr int margin = 8;
    const Box plot{box.x + margin, box.y, box.width - margin, box.height - 1};
    if (plot.width < 1 || plot.height < 1) {
        return;
    }
    const std::vector<double> bars = means_in_columns(chart.values, plot.width);
    const double top = std::ranges::max(bars) > 0 ? std::ranges::max(bars) : 1;
    const auto count = static_cast<int>(bars.size());
    for (int i = 0; i < count; ++i) {
        const int from = plot.width * i / count;
        const int gap = plot.width >= 3 * count ? 1 : 0;
        draw_bar(canvas, look,
                 {plot.x + from, plot.y, plot.width * (i + 1) / count - from - gap, plot.height},
                 bars[i] / top);
    }

    const Style muted = look.theme[Role::muted];
    canvas.fill({plot.x - 1, plot.y, 1, plot.height}, look.theme[Role::frame],
                look.symbols.upright);
    for (int y = 0; y < plot.height; y += 3) { // Each is the value at the top of its row.
        canvas.write(
            {box.x, plot.y + y},
            unicode::right_aligned(chart.label(top * (plot.height - y) / plot.height), margin - 2),
            muted);
    }
    canvas.write({plot.x, plot.y + plot.height}, chart.first, muted);
    if (plot.width > unicode::width(chart.first + chart.last)) {
        canvas.write({plot.x + plot.width - unicode::width(chart.last), plot.y + plot.height},
                     chart.last, muted);
    }
}

} // namespace mines::ui

#include "files.hpp"
#include "invocation.hpp"
#include "json.hpp"
#include "mines/formats/position.hpp"
#include "mines/solver/odds.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/lessons.hpp"
#include "mines/unicode/width.hpp"

namespace mines::cli {
namespace {

struct Analysis {
    PlayerView view;
    solver::Odds odds;
    std::chrono::duration<double, std::micro> spent;
    std::optional<Position> best;
};

Analysis analyse(const std::string& file) {
    try {
        PlayerView view = formats::read_position(read_file(file));
        const solver::Budget budget(solver::Budget::patient);
        const auto start = std::chrono::steady_clock::now();
        solver::Odds odds = solver::odds_of(view, budget);
        const auto spent = std::chrono::steady_clock::now() - start;
        const std::optional<Position> best =
            solver::best_reveal(view, odds.exact ? budget : solver::Budget());
        return {std::move(view), std::move(odds), spent, best};
    } catch (const Fault& fault) {
        throw fault.in_file(file);
    }
}

Json analysis_json(const std::string& file, const Analysis& analysis) {
    Json rows = Json::array();
    analysis.view.size().for_each([&](Position at) {
        rows[at.row].push_back(analysis.view.is_open(at) ? Json() : Json(analysis.odds.risk[at]));
    });
    Json json = json_of(analysis.view.level());
    json["file"] = file;
    json["probability"] = std::move(rows);
    json["exact"] = analysis.odds.exact;
    json["best"] = analysis.best ? json_of(*analysis.best) : Json();
    json["micros"] = analysis.spent.count();
    return json;
}

std::string cell_figure(const Analysis& analysis, Position at) {
    const double risk = analysis.odds.risk[at];
    if (analysis.view.is_open(at)) {
        return ".";
    }
    if (risk == 0 || risk == 1) {
        return risk == 0 ? "0" : "*";
    }
    return text::decimal(std::clamp(100 * risk, 1.0, 99.0), 0);
}

void print_analysis(const Invocation& call, const std::string& file, const Analysis& analysis) {
    const Size size = analysis.view.size();
    call.print(call.words(analysis.odds.exact ? "odds.title" : "odds.rough_title", file));
    const int margin = static_cast<int>(std::to_string(size.height).size());
    const int cell = size.width < 100 ? 3 : 5;
    for (int row = -1; row < size.height; ++row) {
        std::string line =
            unicode::right_aligned(row < 0 ? "" : std::to_string(row + 1), margin) + " |";
        for (int column = 0; column < size.width; ++column) {
            line += unicode::right_aligned(
                row < 0 ? std::to_string(column + 1) : cell_figure(analysis, {row, column}), cell);
        }
        call.print(line);
    }
    if (analysis.best) {
        call.print(call.words(
            "odds.best", text::cell_text(call.words, *analysis.best),
            text::risk_text(call.words, analysis.odds.risk[*analysis.best], analysis.odds.exact)));
    }
}

} // namespace

int odds_command(const Invocation& call) {
    return call.for_each_operand([&](const std::string& file) {
        const Analysis analysis = analyse(file);
        if (call.arguments.has("--json")) {
            call.print(line_of(analysis_json(file, analysis)));
        } else {
            print_analysis(call, file, analysis);
        }
    });
}

} // namespace mines::cli

#include "mines/solver/odds.hpp"

#include "commands.hpp"
#include "front/commands/json.hpp"
#include "front/commands/sources.hpp"
#include "game/words/explanations.hpp"
#include "game/words/figures.hpp"
#include "library/unicode/width.hpp"
#include "mines/formats/position.hpp"

#include <cmath>

namespace mines::commands {
namespace {

struct Findings {
    PlayerView view;
    solver::Odds odds;
    std::chrono::duration<double, std::micro> spent;
    std::optional<Position> best;
};

Findings analyse(const Invocation& call, const std::string& file, std::optional<Shape> shape) {
    try {
        PlayerView view = formats::read_position(call.read(file), shape.value_or(Shape::square));
        check_shape(view.size(), shape);
        const solver::Budget budget(solver::Budget::patient);
        const auto start = std::chrono::steady_clock::now();
        solver::Analysis analysis(view, budget);
        solver::Odds odds = analysis.odds();
        const auto spent = std::chrono::steady_clock::now() - start;
        const std::optional<Position> best = analysis.best_reveal();
        return {std::move(view), std::move(odds), spent, best};
    } catch (const Fault& fault) {
        throw fault.in_file(file);
    }
}

Json findings_json(const std::string& file, const Findings& findings) {
    Json rows = Json::array();
    findings.view.size().for_each([&](Position at) {
        rows[at.row].push_back(findings.view.is_open(at) ? Json() : Json(findings.odds.risk[at]));
    });
    Json json = json_of(findings.view.level());
    json["file"] = file;
    json["probability"] = std::move(rows);
    json["exact"] = findings.odds.exact;
    json["best"] = findings.best ? json_of(*findings.best) : Json();
    json["micros"] = findings.spent.count();
    return json;
}

std::string cell_figure(const Findings& findings, Position at) {
    const double risk = findings.odds.risk[at];
    if (findings.view.is_open(at)) {
        return ".";
    }
    if (risk == 0 || risk == 1) {
        return risk == 0 ? "0" : "*";
    }
    return std::to_string(std::lrint(std::clamp(100 * risk, 1.0, 99.0)));
}

void print_findings(const Invocation& call, const std::string& file, const Findings& findings) {
    const Size size = findings.view.size();
    call.print(call.words(findings.odds.exact ? "odds.title" : "odds.rough_title", file));
    const int margin = static_cast<int>(std::to_string(size.height).size());
    const int cell = staggered_width(size.shape, size.width < 100 ? 3 : 5);
    for (int row = -1; row < size.height; ++row) {
        std::string line =
            unicode::right_aligned(row < 0 ? "" : std::to_string(row + 1), margin) + " |";
        line.append(row >= 0 && is_indented(size.shape, row) ? cell / 2 : 0, ' ');
        for (int column = 0; column < size.width; ++column) {
            line += unicode::right_aligned(
                row < 0 ? std::to_string(column + 1) : cell_figure(findings, {row, column}), cell);
        }
        call.print(line);
    }
    if (findings.best) {
        call.print(call.words(
            "odds.best", words::cell_text(call.words, *findings.best),
            words::risk_text(call.words, findings.odds.risk[*findings.best], findings.odds.exact)));
    }
}

} // namespace

int odds_command(const Invocation& call) {
    const std::optional<Shape> shape = call.arguments.shape();
    return call.for_each_operand([&](const std::string& file) {
        const Findings findings = analyse(call, file, shape);
        if (call.arguments.has("--json")) {
            call.print(line_of(findings_json(file, findings)));
        } else {
            print_findings(call, file, findings);
        }
    });
}

} // namespace mines::commands

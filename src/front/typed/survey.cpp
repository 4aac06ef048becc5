#include "survey.hpp"

#include "compass.hpp"
#include "game/words/explanations.hpp"
#include "game/words/figures.hpp"
#include "mines/solver/odds.hpp"

namespace mines::typed {

std::string face_text(const words::Words& words, const ShownBoard& board, Position at) {
    switch (board.face_at(at)) {
    case Face::covered: return words("face.covered");
    case Face::flag: return words("face.flag");
    case Face::question: return words("face.question");
    case Face::exploded:
    case Face::mine: return words("face.mine");
    case Face::wrong_flag: return words("face.wrong_flag");
    case Face::open: break;
    }
    const int number = board.view().number_at(at);
    return number == 0 ? words("face.blank") : std::to_string(number);
}

std::string lone_face_text(const words::Words& words, const ShownBoard& board, Position at) {
    const Face face = board.face_at(at);
    if (face == Face::flag || face == Face::mine || face == Face::exploded) {
        return words(face == Face::flag ? "face.a_flag" : "face.a_mine");
    }
    return face_text(words, board, at);
}

std::string look_text(const words::Words& words, const ShownBoard& board, Position at) {
    std::vector<std::string> around;
    for (const Direction& direction : compass) {
        if (const std::optional<Position> beside = direction.from(at, board.size())) {
            around.push_back(words("speech.figure", words("compass." + std::string(direction.name)),
                                   face_text(words, board, *beside)));
        }
    }
    return words.sentences(std::array{
        words("survey.cell", words::cell_text(words, at), lone_face_text(words, board, at)),
        words("speech.sentence", words.list(around))});
}

std::string line_text(const words::Words& words, const ShownBoard& board, const Command& line) {
    const bool is_row = line.kind == Command::Kind::row;
    const int length = is_row ? board.size().width : board.size().height;
    const auto cell = [&](int i) {
        return is_row ? Position{line.at.row, i} : Position{i, line.at.column};
    };
    const auto face = [&](int i) { return face_text(words, board, cell(i)); };
    std::vector<std::string> runs;
    for (int first = 0, end = 1; first < length; first = end++) {
        const std::string what = face(first);
        while (end < length && face(end) == what) {
            ++end;
        }
        // Two numbers in a row would be heard as one.
        const char* const run = what.size() == 1 ? "survey.run_of_numbers" : "survey.run";
        runs.push_back(end - first == 1 ? words("survey.run_one", end, end,
                                                lone_face_text(words, board, cell(first)))
                                        : words(run, first + 1, end, what));
    }
    return words(is_row ? "survey.row" : "survey.column",
                 (is_row ? line.at.row : line.at.column) + 1, words.list(runs));
}

std::string odds_text(const words::Words& words, const ShownBoard& board, const Command& question) {
    constexpr std::size_t most_named = 3;
    constexpr double rounding = 1e-9;
    const PlayerView& view = board.view();
    if (question.kind == Command::Kind::odds && view.is_open(question.at)) {
        return words("survey.is_open");
    }
    const solver::Odds odds = solver::odds_of(view);
    if (question.kind == Command::Kind::odds) {
        return words("survey.risk", words::risk_text(words, odds.risk[question.at], odds.exact));
    }
    double least = 1;
    std::vector<Position> safest;
    view.size().for_each([&](Position at) {
        if (!view.is_open(at) && odds.risk[at] < least + rounding) {
            if (odds.risk[at] < least - rounding) {
                safest.clear();
            }
            least = std::min(least, odds.risk[at]);
            safest.push_back(at);
        }
    });
    const std::size_t named = std::min(safest.size(), most_named);
    return words(safest.size() > named ? "survey.safest_and_more" : "survey.safest",
                 words::risk_text(words, least, odds.exact),
                 words::places_text(words, std::span(safest).first(named)), safest.size() - named);
}

std::string size_text(const words::Words& words, const ShownBoard& board) {
    return words("survey.size", board.size().height, board.size().width, board.mines_left());
}

std::optional<Position> NumberTour::next(const ShownBoard& board, Position from) {
    const PlayerView& view = board.view();
    std::optional<Position> nearest;
    const auto rank = [&](Position at) {
        return std::pair(std::ranges::binary_search(visited_, at),
                         distance({}, view.size().step_between(from, at)));
    };
    view.size().for_each([&](Position at) {
        if (view.is_open(at) && !board.unflagged_around(at).empty() &&
            (!nearest || rank(at) < rank(*nearest))) {
            nearest = at;
        }
    });
    if (nearest && rank(*nearest).first) {
        start_over();
    }
    if (nearest) {
        visited_.insert(std::ranges::upper_bound(visited_, *nearest), *nearest);
    }
    return nearest;
}

} // namespace mines::typed

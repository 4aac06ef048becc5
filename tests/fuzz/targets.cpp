#include "targets.hpp"

#include "front/typed/solo_seat.hpp"
#include "game/play/dealer.hpp"
#include "mines/core/metrics.hpp"
#include "mines/formats/game_id.hpp"
#include "mines/formats/position.hpp"
#include "mines/formats/replays.hpp"
#include "mines/solver/odds.hpp"
#include "platform/terminal/decoder.hpp"

#include <sstream>

namespace mines::test {
namespace {

const words::Words& english() {
    static const words::Words words;
    return words;
}

/// Whatever is read must be playable, and must survive being written and read again.
void check_source(const formats::Source& source) {
    const Recording& game = source.recording;
    const Game end = game_at_end(game);
    require(result_of(game, end).time >= Millis{});
    try {
        if (const Shape shape = end.size().shape; shape != Shape::square) {
            require(formats::read_position(formats::write_position(end), shape) == end.view());
            return;
        }
        require(*formats::read_game_id(formats::game_id_of(game)).layout == *game.layout);
        const Game again = game_at_end(formats::read_rawvf(formats::write_rawvf(source)).recording);
        require(again.view() == end.view() && again.status() == end.status());
    } catch (const Fault&) {
        std::abort();
    }
}

/// By the length, so that the same seeds serve for all three.
Shape shape_for(std::string_view bytes) {
    return all_shapes[bytes.size() % all_shapes.size()];
}

void fuzz_keys(std::string_view bytes) {
    std::vector<canvas::Input> whole;
    std::vector<canvas::Input> split;
    terminal::Decoder().read(bytes, whole);
    terminal::Decoder decoder;
    decoder.read(bytes.substr(0, bytes.size() / 2), split);
    decoder.read(bytes.substr(bytes.size() / 2), split);
    require(whole == split);
}

void fuzz_lines(std::string_view bytes) {
    store::Profile profile({}, "ada"); // With no folder, nothing is saved.
    const settings::Settings settings;
    play::Solo solo(profile, settings);
    solo.session = std::make_unique<play::Session>(
        profile, play::new_game({standard_levels_in(shape_for(bytes))[0]}, 1));
    std::istringstream in{std::string(bytes)};
    std::ostringstream out;
    typed::TypedLines lines(std::make_shared<std::istringstream>(std::move(in)));
    typed::Dialogue console{lines, out, english(), profile, settings};
    typed::play_by_lines(console, solo);
    require(out.str().find('\x1B') == std::string::npos);
}

} // namespace

void fuzz(std::string_view target, std::string_view bytes) {
    try {
        if (target == "keys") {
            fuzz_keys(bytes);
        } else if (target == "requests") {
            fuzz_requests(bytes);
        } else if (target == "news") {
            fuzz_news(bytes);
        } else if (target == "lines") {
            fuzz_lines(bytes);
        } else if (target == "mine") {
            const solver::Odds odds = solver::odds_of(
                formats::read_position(bytes, shape_for(bytes)), solver::Budget(1'000'000));
            require(std::ranges::all_of(odds.risk.values(),
                                        [](double risk) { return risk >= 0 && risk <= 1; }));
        } else if (target == "board") { // Its view is read first, since it may have no layout.
            fuzz("mine", bytes);
            check_source(formats::read_source(".board", bytes));
        } else if (target == "id") {
            check_source({formats::read_game_id(bytes)});
        } else { // The name of a format, or "txt" to have it guessed.
            check_source(formats::read_source('.' + std::string(target), bytes, shape_for(bytes)));
        }
    } catch (const Fault& fault) {
        require(english().explain(fault).find_first_of("\n\x1B") == std::string::npos);
    }
}

} // namespace mines::test

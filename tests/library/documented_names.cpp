// Uses the names in docs/library.md, through the installed headers alone. With the example, it is
// all that a release promises to programs. It must go on working unchanged.
#include <mines/core/fault.hpp>
#include <mines/core/recording.hpp>
#include <mines/formats/plain_board.hpp>

#include <iostream>

namespace {

using namespace mines;

const ShownBoard& after_one_mine(Game& game, const std::shared_ptr<const Layout>& layout) {
    game.lay(layout);
    game.play({Verb::reveal, {0, 0}});
    return game;
}

bool names_its_fault() {
    try {
        (void)parse_level("nonsense");
    } catch (const Fault& fault) {
        return std::string_view(fault.what()) == "level.unknown";
    }
    return false;
}

} // namespace

int main() try {
    const Level level{{3, 2}, 1};
    const Size size = level.size;
    const auto layout = std::make_shared<const Layout>(formats::read_plain_board("*..\n...\n"));
    bool holds = size.around({0, 0}).size() == 3 && names_its_fault();
    for (const auto& [mode, origin] :
         {std::pair{Mode::race, Origin::race}, {Mode::coop, Origin::coop}}) {
        Game game(level, false, mode);
        const Recording recording{.rules = {.level = level},
                                  .origin = origin,
                                  .layout = layout,
                                  .log = {{.move = {Verb::reveal, {0, 0}}}}};
        holds =
            holds && after_one_mine(game, layout).hits() == 1 && game_at_end(recording).hits() == 1;
    }
    return holds ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

// Nobody can peek.

#include "library/unicode/typed.hpp"
#include "support/network.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using namespace std::chrono_literals;

constexpr Level secret_level{{12, 10}, 18};
constexpr Position secret_start{5, 6};

/// Shuffles the mines among the cells that nothing on this board touches.
Layout twin_of(const Layout& layout, const ShownBoard& seen, Random& random) {
    MineMap mines(layout.size());
    std::vector<Position> hidden;
    layout.size().for_each([&](Position at) {
        mines[at] = layout.is_mine(at) ? 1 : 0;
        const auto is_open = [&](Position cell) { return seen.view().is_open(cell); };
        if (!is_open(at) && seen.face_at(at) != Face::exploded &&
            layout.size().around(at, is_open).empty()) {
            hidden.push_back(at);
        }
    });
    for (int i = static_cast<int>(hidden.size()) - 1; i > 0; --i) {
        std::swap(mines[hidden[i]], mines[hidden[random.below(i + 1)]]);
    }
    return Layout(mines);
}

/// The same words but for what a rival has cleared, which is all that may differ.
std::string without_rivals_progress(std::string_view heard) {
    std::string rest;
    for (const std::string_view line : unicode::split(heard, "\n")) {
        together::ServerMessage news = together::read_server_message(line);
        if (auto* const table = std::get_if<mines::Table>(&news);
            table != nullptr && table->players.size() > 1) {
            CHECK(encode(news) == std::string(line) + '\n'); // No key has gone unread.
            table->players[1].opened = 0;
            rest += encode(news);
        } else if (const auto* const progress = std::get_if<together::SeatProgress>(&news);
                   progress == nullptr || progress->seat == 0) {
            rest += line;
        }
    }
    return rest;
}

struct PlaySetup {
    std::string heard;
    std::string overheard; // By a watcher.
    together::ClientBoard board;
};

/// The player drops and comes back on the way, and a rival opens ground that the player has not.
PlaySetup sit_at(const Layout& layout, Mode mode, Seed seed) {
    Party party({.board = recording_of(layout, secret_start)});
    together::Client& player = party.open({mode, secret_level, 2});
    together::Client& rival = party.join({.name = "bob"});
    party.join({.name = "cy", .watches = true});
    Random random(seed);
    for (int move = 0; move < 6 && party.table().lives() > 1; ++move) {
        const Position at = secret_level.size.position_of(random.below(secret_level.size.area()));
        player.play({move % 3 == 0 ? Verb::flag : Verb::reveal, at}, party.network.now);
        party.pass(0s);
        party.pass(6s);
    }
    secret_level.size.for_each([&](Position at) {
        if (mode == Mode::race && at.row < 3 && !layout.is_mine(at)) {
            rival.play({Verb::reveal, at}, party.network.now);
        }
    });
    Network::cut(*party.network.wires[0]);
    party.pass(1s);
    REQUIRE(player.can_move());
    REQUIRE_FALSE(party.table().is_decided);
    const auto& wires = party.network.wires;
    return {wires[0]->heard + wires.at(3)->heard, wires[2]->heard, player.view().board()};
}

} // namespace

TEST_CASE("two boards that agree on what a player has opened give that player the same messages") {
    int twins = 0;
    for (Seed seed = 0; seed < 24; ++seed) {
        Random random(seed);
        const Mode mode = seed % 2 == 0 ? Mode::race : Mode::coop;
        const Layout layout(lay_mines(secret_level, FirstClick::opening, secret_start, random));
        const PlaySetup first = sit_at(layout, mode, seed);
        const Layout twin = twin_of(layout, first.board, random);
        const PlaySetup second = sit_at(twin, mode, seed);
        twins += twin == layout ? 0 : 1;
        CHECK(without_rivals_progress(first.heard) == without_rivals_progress(second.heard));
        CHECK(without_rivals_progress(first.overheard) ==
              without_rivals_progress(second.overheard));
    }
    CHECK(twins >= 20);
}

TEST_CASE("a match's board comes from the lobby's entropy, and has its opening made") {
    const auto opening = [](Seed seed) {
        Party party({}, seed);
        const together::Client& client = party.open({Mode::race, expert, 2}, {bot_rival(1)});
        return client.view().board().view();
    };
    CHECK(opening(1) == opening(1));
    CHECK(opening(1) != opening(2));
    CHECK(opening(1).number_at(expert.size.centre()) == 0);
}

} // namespace mines::test

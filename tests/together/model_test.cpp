// The referee under seeded delays, interleavings and drops, beside a model that knows only the
// rules.

#include "library/unicode/typed.hpp"
#include "support/network.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

using namespace std::chrono_literals;

/// Takes the moves in the order that they reach the lobby.
class MatchModel {
public:
    struct Ground {
        std::set<Position> open;
        std::set<Position> hit;
        std::map<Position, std::pair<int, Millis>> flags; // Whose, and since when.
    };

    MatchModel(const Layout& layout, Position start, Mode mode, int seats)
        : thaws(seats), layout_(layout), is_coop_(mode == Mode::coop), grounds_(seats) {
        for (Ground& ground : grounds_) {
            open(ground, start);
        }
    }

    Ground& ground_of(int seat) { return grounds_[is_coop_ ? 0 : seat]; }

    void take(int seat, together::Play play, Millis now) {
        using Act = together::Play::Act;
        Ground& ground = ground_of(seat);
        if (now < thaws[seat] || is_cleared(ground) || (is_coop_ && ground.hit.size() >= 3)) {
            return;
        }
        const std::size_t hits = ground.hit.size();
        const auto flag = ground.flags.find(play.at);
        if (play.act == Act::flag && is_covered(ground, play.at)) {
            ground.flags[play.at] = {seat, now};
        } else if (play.act == Act::unflag && flag != ground.flags.end() &&
                   (flag->second.first == seat || now - flag->second.second >= 500ms)) {
            ground.flags.erase(flag);
        } else if (play.act == Act::reveal) {
            open(ground, play.at);
        } else if (play.act == Act::chord && ground.open.contains(play.at)) {
            chord(ground, play.at);
        }
        thaws[seat] = ground.hit.size() > hits && !is_coop_ ? now + 5s : thaws[seat];
        winner = !winner && !is_coop_ && is_cleared(ground) ? seat : winner;
    }

    [[nodiscard]] bool is_cleared(const Ground& ground) const {
        return std::ssize(ground.open) == layout_.size().area() - layout_.level().mines;
    }

    std::vector<Millis> thaws;
    std::optional<int> winner;

private:
    static bool is_covered(const Ground& ground, Position at) {
        return !ground.open.contains(at) && !ground.hit.contains(at) && !ground.flags.contains(at);
    }

    void open(Ground& ground, Position at) {
        if (is_covered(ground, at)) {
            (layout_.is_mine(at) ? ground.hit : ground.open).insert(at);
            for (const Position next :
                 layout_.is_zero(at) ? layout_.size().around(at) : Neighbours()) {
                open(ground, next);
            }
        }
    }

    void chord(Ground& ground, Position at) {
        const auto is_marked = [&](Position cell) {
            return ground.hit.contains(cell) || ground.flags.contains(cell);
        };
        if (layout_.size().around(at, is_marked).size() == layout_.number_at(at)) {
            for (const Position next : layout_.size().around(at)) {
                open(ground, next);
            }
        }
    }

    const Layout& layout_;
    bool is_coop_;
    std::vector<Ground> grounds_;
};

/// Mostly right, so that matches get finished.
Move some_move(const Layout& layout, const ShownBoard& board, Random& random) {
    const Position at = layout.size().position_of(random.below(layout.size().area()));
    if (board.view().is_open(at)) {
        return {random.below(2) == 0 ? Verb::chord : Verb::flag, at};
    }
    const bool is_wrongly_flagged = board.face_at(at) == Face::flag && !layout.is_mine(at);
    const bool flags = (layout.is_mine(at) || is_wrongly_flagged) != (random.below(12) == 0);
    return {flags ? Verb::flag : Verb::reveal, at};
}

void check_board(const together::Client& client, MatchModel& model, const Layout& layout) {
    INFO(std::string(client.fault().value_or(Fault("")).cause));
    REQUIRE_FALSE(client.fault());
    REQUIRE(client.view().unanswered().empty());
    const MatchModel::Ground& ground = model.ground_of(*client.view().table()->you);
    const ShownBoard& board = client.view().board();
    int differences = 0;
    layout.size().for_each([&](Position at) {
        Face face =
            ground.flags.contains(at) || model.is_cleared(ground) ? Face::flag : Face::covered;
        face = ground.hit.contains(at) ? Face::exploded : face;
        face = ground.open.contains(at) ? Face::open : face;
        differences +=
            board.face_at(at) != face ||
                    (face == Face::open && board.view().number_at(at) != layout.number_at(at))
                ? 1
                : 0;
    });
    CHECK(differences == 0);
    CHECK(client.view().table()->winner == model.winner);
}

/// Says whether the match was decided.
bool run_beside_model(Seed seed) {
    Random random(seed);
    const Mode mode = seed % 2 == 0 ? Mode::race : Mode::coop;
    const Level level{{8, 6, all_shapes[seed % 3]}, 10};
    const int seats = 2 + random.below(3);
    const Layout layout(lay_mines(level, FirstClick::opening, {0, 0}, random));
    Party party({.board = recording_of(layout, Position{0, 0})}, seed);
    MatchModel model(layout, {0, 0}, mode, seats);
    std::map<together::ConnectionId, int> seat_on_wire;
    party.network.overhear = [&](const Network::Wire& wire, std::string_view bytes) {
        for (const std::string_view line : unicode::split(bytes, "\n")) {
            const together::ClientMessage request = together::read_client_message(line);
            if (const auto* const hello = std::get_if<together::Hello>(&request)) {
                seat_on_wire[wire.id] = hello->name[0] - 'a';
            } else if (const auto* const play = std::get_if<together::Play>(&request)) {
                model.take(seat_on_wire.at(wire.id), *play,
                           std::chrono::floor<Millis>(party.network.now.time_since_epoch()));
            }
        }
    };
    party.open({mode, level, seats});
    for (int seat = 1; seat < seats; ++seat) {
        party.join({.name = {static_cast<char>('a' + seat)}});
    }
    party.network.delay = [&] { return Millis(random.below(300)); };
    for (int step = 0; step < 400 && party.table().phase != Phase::over; ++step) {
        together::Client& client = *std::next(party.clients.begin(), random.below(seats));
        client.play(some_move(layout, client.view().board(), random), party.network.now);
        Network::Wire& wire =
            *party.network.wires[random.below(static_cast<int>(party.network.wires.size()))];
        if (random.below(30) == 0 && !party.table().is_decided) {
            Network::cut(wire);
        }
        party.network.now += Millis(random.below(120));
        party.step();
    }
    for (int second = 0; second < 6; ++second) {
        party.pass(1s);
    }
    for (const together::Client& client : party.clients) {
        INFO("seed ", seed);
        check_board(client, model, layout);
    }
    return party.table().is_decided;
}

} // namespace

TEST_CASE("whatever the network does, every client ends with the model's board and winner") {
    int decided = 0;
    for (Seed seed = 0; seed < 24; ++seed) {
        decided += run_beside_model(seed) ? 1 : 0;
    }
    CHECK(decided >= 16);
}

} // namespace mines::test

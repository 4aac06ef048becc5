#include "support/replay_files.hpp"

#include "mines/formats/replays.hpp"

#include <numeric>

namespace mines::test {
namespace {

using namespace std::string_literals;

struct FileEvent {
    int code; // 1 for a move, then a press and a release for left, right and middle.
    int time;
    int x;
    int y;
};
using FileEvents = std::vector<FileEvent>;

/// A name in GBK, with an escape sequence in it.
constexpr std::string_view hostile_name = "\xC9\xA8\xC0\xD7\x1B[2J";

std::string big_endian(std::size_t value, int length) {
    std::string bytes;
    while (length-- > 0) {
        bytes += static_cast<char>(value >> (8 * length));
    }
    return bytes;
}

std::string bytes_of(std::initializer_list<int> values) {
    return {values.begin(), values.end()};
}

FileEvents events_of(const Recording& recording, int wander) {
    FileEvents events;
    for (const Entry& entry : recording.log) {
        FileEvent event{1, static_cast<int>(entry.move.elapsed.count()),
                        entry.move.at.column * 16 + 3, entry.move.at.row * 16 + 12};
        events.insert(events.end(), events.empty() ? 0 : wander, event);
        event.code = 2 + 2 * static_cast<int>(entry.move.verb);
        events.push_back(event);
        ++event.code;
        events.push_back(event);
    }
    return events;
}

std::string mine_list(const Layout& layout, bool for_avf) {
    std::string bytes;
    layout.size().for_each([&](Position at) {
        if (layout.is_mine(at)) {
            bytes +=
                for_avf ? bytes_of({at.row + 1, at.column + 1}) : bytes_of({at.column, at.row});
        }
    });
    return bytes;
}

std::string avf_file(const Layout& layout, const FileEvents& events) {
    constexpr std::array codes{0, 1, 3, 5, 9, 17, 33, 65};
    const auto [size, mines] = layout.level();
    std::string bytes = bytes_of({52, 9, 9, 9, 9, 6, size.width - 1, size.height - 1}) +
                        big_endian(mines, 2) + mine_list(layout, true) + "[x\x7F.[3|B1T1.00]...";
    for (const FileEvent& event : events) {
        const int seconds = event.time / 1000 + 1;
        bytes += bytes_of({codes[event.code], event.x >> 8, seconds, event.x,
                           event.time % 1000 / 10, event.y >> 8, seconds >> 8, event.y});
    }
    return bytes + std::string(8, '\0') + "cs=" + std::string(16, 'c');
}

std::string evf_file(const Layout& layout, const FileEvents& events, int version) {
    const auto [size, mines] = layout.level();
    std::string bytes = bytes_of({version, 0, 0, size.height, size.width}) + big_endian(mines, 2) +
                        '\x10' + std::string(version == 4 ? 8 + 18 : 7, '\0') +
                        std::string(hostile_name) + std::string(version == 4 ? 6 : 8, '\0') +
                        layout.bitmap();
    FileEvent last{};
    bytes += version == 4 ? "\0\1metric\0"s : "";
    for (const FileEvent& event : events) {
        if (version == 4) {
            bytes += event.time == last.time
                         ? ""
                         : "\xFF" + big_endian(event.time - last.time, 2) + "\x64\0\0\0"s;
            bytes += bytes_of({event.code, 0}) + big_endian(event.x - last.x, 2) +
                     big_endian(event.y - last.y, 2);
        } else {
            bytes += big_endian(event.code, 1) + big_endian(event.time, 3) +
                     big_endian(event.x, 2) + big_endian(event.y, 2);
        }
        last = event;
    }
    return bytes + (version == 4 ? "\0\0\0"s : "\xFF");
}

std::string rmv_file(const Layout& layout, const FileEvents& events, int version) {
    const auto [size, mines] = layout.level();
    const std::string player = bytes_of({0, 1, hostile_name.size()}).append(hostile_name);
    const std::string board = bytes_of({0, 0, 0, 0, size.width, size.height}) +
                              big_endian(mines, 2) + mine_list(layout, false);
    const std::string properties = bytes_of({0, 0, 0, 3, 0, 0, 16});
    std::string log;
    for (const FileEvent& event : std::span(events).subspan(1)) {
        log += big_endian(event.code, 1) + big_endian(event.time, 3) + '\0' +
               big_endian(event.x + (version == 1 ? 12 : 0), 2) +
               big_endian(event.y + (version == 1 ? 56 : 0), 2);
    }
    log += "\x11\0\0\0"s;
    return "*rmv" + big_endian(version, 2) + std::string(8, '\0') + big_endian(player.size(), 2) +
           big_endian(board.size(), 2) + big_endian(0, 2) + big_endian(properties.size(), 2) +
           std::string(version == 2 ? 2 : 0, '\0') + big_endian(log.size(), 4) + big_endian(0, 2) +
           player + board + properties + log;
}

/// Version 0.97. The order of the bits is that of the key 60590, from the format's worked example.
std::string mvf_file(const Layout& layout, const FileEvents& events) {
    constexpr std::string_view digits = "1455566604553889736215198161708371653276";
    std::vector<int> order(digits.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int place) { return digits[place]; });

    const auto [size, mines] = layout.level();
    std::string list = mine_list(layout, false);
    std::ranges::for_each(list, [](char& byte) { ++byte; });
    std::string bytes = "\x11M" + std::string(25, 'x') + '5' + std::string(46 + 8, 'x') + '\1' +
                        std::string(13 + 1, '\0') + bytes_of({size.width, size.height}) +
                        big_endian(mines, 2) + list +
                        big_endian(hostile_name.size(), 1).append(hostile_name) +
                        big_endian(60590, 2) + big_endian(events.size(), 3);
    for (const FileEvent& event : events) {
        constexpr std::array<std::uint64_t, 8> buttons{0, 0, 4, 0, 1, 0, 2, 0};
        const auto field = [](int value, int shift) {
            return static_cast<std::uint64_t>(value) << shift;
        };
        const std::uint64_t plain = buttons[event.code] | field(event.y, 3) | field(event.x, 12) |
                                    field(event.time % 1000 / 10, 21) |
                                    field(event.time / 1000, 28);
        std::uint64_t stored = 0;
        for (std::size_t bit = 0; bit < order.size(); ++bit) {
            stored |= (plain >> bit & 1) << order[bit];
        }
        const std::string sample = big_endian(stored, 5);
        bytes.append(sample.rbegin(), sample.rend());
    }
    return bytes;
}

} // namespace

Recording random_game(Level level, Seed seed, int most_moves, bool question_marks) {
    Random random(seed);
    Recording recording = recording_of(Layout(lay_mines(level, FirstClick::safe, {}, random)));
    recording.rules.question_marks = question_marks;
    Game game = game_at_start(recording);
    for (Move move; !game.is_over() && std::ssize(recording.log) < most_moves;) {
        recording.log.push_back({.move = move});
        recording.clicks.count(move.verb);
        game.play(move);
        move = {static_cast<Verb>(random.below(3)),
                level.size.position_of(random.below(level.size.area())),
                move.elapsed + Millis(10 * random.below(90))};
        const auto is_mine = [&](Position at) { return recording.layout->is_mine(at); };
        if (std::ranges::any_of(game.targets_of(move), is_mine) &&
            random.below(most_moves / 10 + 1) > 0) {
            move.verb = Verb::flag; // Most games should last a while.
        }
    }
    return recording;
}

Recording lattice_game(int side) {
    Random random(1);
    MineMap mines({side, side});
    std::vector<Entry> log;
    mines.size().for_each([&](Position at) {
        if (at.row % 2 == 1 && at.column % 2 == 1) {
            log.push_back({.move = {Verb::reveal, at}});
        } else {
            mines[at] = static_cast<std::uint8_t>(random.below(2));
        }
    });
    Recording game = recording_of(Layout(mines));
    game.log = log;
    return game;
}

std::map<std::string, std::string> replay_files(const Recording& recording, int wander) {
    const Layout& layout = *recording.layout;
    const FileEvents events = events_of(recording, wander);
    std::map<std::string, std::string> files{{"game.avf", avf_file(layout, events)},
                                             {"game3.evf", evf_file(layout, events, 3)},
                                             {"game4.evf", evf_file(layout, events, 4)},
                                             {"game1.rmv", rmv_file(layout, events, 1)},
                                             {"game2.rmv", rmv_file(layout, events, 2)},
                                             {"game.rawvf", formats::write_rawvf({recording})}};
    constexpr int most_mvf_side = 32;
    if (std::max(layout.size().width, layout.size().height) <= most_mvf_side) {
        files["game.mvf"] = mvf_file(layout, events);
    }
    return files;
}

} // namespace mines::test

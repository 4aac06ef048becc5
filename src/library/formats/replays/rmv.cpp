#include "dates.hpp"
#include "library/formats/bytes.hpp"
#include "mines/formats/replays.hpp"
#include "mouse_events.hpp"

#include <utility>

namespace mines::formats {
namespace {

struct RmvSections {
    int version;
    Bytes board;
    Bytes flags;
    Bytes properties;
    Bytes events;
};

RmvSections take_sections(Bytes& file) {
    if (file.take(4) != "*rmv") {
        throw Fault("file.not_format", "RMV").at_byte(0);
    }
    const int version = file.u16();
    if (version != 1 && version != 2) {
        throw Fault("file.bad_version", "RMV", version, "1-2").at_byte(4);
    }
    file.take((version == 2 ? 2 : 0) + 4); // The writer, and a file size that real files get wrong.
    const int result = version == 1 ? file.u16() : 0;
    const int program = file.u16();
    const int player = file.u16();
    const int board = file.u16();
    const int flags = file.u16();
    const int properties = file.u16();
    const int extensions = version == 2 ? file.u16() : 0;
    const std::size_t events = file.number(4);
    const int checksum = file.u16();

    file.take(result + program + player);
    RmvSections sections{version, file.section(board), file.section(flags),
                         file.section(properties), file};
    file.take(extensions);
    sections.events = file.section(events);
    file.take(checksum);
    return sections;
}

void take_preset_flags(Bytes flags, int cell_size, Mouse& mouse) {
    for (int count = flags.rest().empty() ? 0 : flags.u16(); count > 0; --count) {
        const std::int64_t column = flags.u8();
        const std::int64_t row = flags.u8();
        mouse.feed({MouseAction::preset_flag, {}, column * cell_size, row * cell_size});
    }
}

MouseEvent take_rmv_event(Bytes& events, int version, int code) {
    const Millis time(events.u24());
    events.take(1); // The buttons held, which the state machine knows.
    if (version == 2) {
        return {static_cast<MouseAction>(code), time, events.i16(), events.i16()};
    }
    // Version 1 measures from the corner of the window.
    return {static_cast<MouseAction>(code), time, events.u16() - 12, events.u16() - 56};
}

void take_rmv_events(Bytes events, int version, Mouse& mouse) {
    bool is_first = true;
    for (int code = events.u8(); code < 15 || code > 17;
         code = events.u8()) { // Those end the game.
        if (code >= 1 && code <= 7) {
            const MouseEvent event = take_rmv_event(events, version, code);
            if (std::exchange(is_first, false)) { // Recording starts after the first press.
                mouse.feed({MouseAction::left_down, event.time, event.x, event.y});
            }
            mouse.feed(event);
        } else if (code == 0 && version == 1) { // A timestamp.
            events.take(4);
        } else if (code >= 9 &&
                   code <= (version == 2 ? 28 : 27)) { // A cell's look, or a short move.
            events.take(2);
        } else {
            throw Fault("file.bad_event", code).at_byte(events.offset() - 1);
        }
    }
}

} // namespace

Source read_rmv(std::string_view bytes) {
    Bytes file(bytes);
    RmvSections sections = take_sections(file);
    Bytes& board = sections.board;
    const std::optional<Date> date =
        date_from_microseconds(std::uint64_t{board.number(4)} * 1'000'000);
    const Level level{{board.u8(), board.u8()}, board.u16()};
    Layout layout = take_mine_list(board, level, MineOrder::column_then_row_from_0);

    const std::string_view properties = sections.properties.rest();
    const auto property = [&](std::size_t index, int otherwise) {
        return index < properties.size() ? static_cast<unsigned char>(properties[index])
                                         : otherwise;
    };
    const MouseRules rules{.cell_size = sections.version == 2 ? property(6, 16) : 16,
                           .marks = property(0, 0) != 0};
    return sections.properties.placing([&] {
        Mouse mouse(std::move(layout), rules);
        take_preset_flags(sections.flags, rules.cell_size, mouse);
        take_rmv_events(sections.events, sections.version, mouse);
        return dated(std::move(mouse).finish(property(2, 0)), date);
    });
}

} // namespace mines::formats

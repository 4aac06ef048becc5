#include "dates.hpp"
#include "library/formats/bytes.hpp"
#include "library/formats/limits.hpp"
#include "mines/formats/replays.hpp"
#include "mouse_events.hpp"

namespace mines::formats {
namespace {

constexpr int last_mouse_code = 12;

Layout take_bitmap(Bytes& file, Level level) {
    const std::size_t offset = file.offset();
    const MineMap mines = from_bitmap(level.size, file.take(bitmap_length(level.size)));
    if (const auto found = std::ranges::count(mines.values(), 1); found != level.mines) {
        throw Fault("file.wrong_mines", level.mines, found).at_byte(offset);
    }
    return file.placing([&] { return playable(mines); });
}

/// Of the player and the program, only the time of play is read.
std::optional<Date> take_details(Bytes& file, int version, int summary) {
    if (version < 4) {
        file.skip_texts(4);
        const std::string_view start = file.rest().substr(0, file.rest().find('\0'));
        file.skip_texts(version >= 2 ? 4 : 3);
        return date_in(start);
    }
    constexpr int converted = 0x08;
    file.take(2); // The country.
    const std::uint64_t high = file.number(4);
    const std::uint64_t start = high << 32 | file.number(4);
    file.take(8); // The end.
    file.skip_texts((summary & converted) != 0 ? 6 : 4);
    file.take(file.u16());
    return date_from_microseconds(start);
}

void take_absolute_events(Bytes& file, Mouse& mouse) {
    constexpr int end_without_checksum = 255;
    constexpr std::size_t checksum_length = 32;
    for (int code = file.u8(); code != end_without_checksum; code = file.u8()) {
        if (code == 0) {
            file.take(checksum_length);
            return;
        }
        if (code > last_mouse_code) {
            throw Fault("file.bad_event", code).at_byte(file.offset() - 1);
        }
        mouse.feed({static_cast<MouseAction>(code), Millis(file.u24()), file.u16(), file.u16()});
    }
}

/// What follows the time in an event that is not the mouse's.
void skip_payload(Bytes& file, int code) {
    if (code >= 100 && code <= 121) { // A cell's appearance.
        file.take(2);
    } else if (code == 200) { // A number of the writer's own.
        file.take(2 + 8);
    } else if (code == 201) { // A text of the writer's own.
        file.take(2);
        file.skip_texts(1);
    } else if ((code < 81 || code > 83) && code != 99) { // The game's state has no payload.
        throw Fault("file.bad_event", code).at_byte(file.offset() - 2);
    }
}

void take_relative_events(Bytes& file, Mouse& mouse) {
    constexpr int long_wait = 255;
    file.skip_texts(file.u16());
    MouseEvent event;
    for (int code = file.u8(); code != 0; code = file.u8()) {
        event.time += Millis(code == long_wait ? file.u16() : file.u8());
        if (code <= last_mouse_code) {
            event.action = static_cast<MouseAction>(code);
            event.x += file.i16();
            event.y += file.i16();
            mouse.feed(event);
        } else if (code != long_wait) {
            skip_payload(file, code);
        }
    }
    file.take(file.u16()); // The checksum.
}

} // namespace

Source read_evf(std::string_view bytes) {
    Bytes file(bytes);
    const int version = file.u8();
    if (version > 4) {
        throw Fault("file.bad_version", "EVF", version, "0-4").at_byte(0);
    }
    const int summary = file.u8();
    file.take(version >= 3 ? 1
                           : 0); // Writers disagree on its bit for question marks, and have none.
    Level level;
    level.size.height = file.u8();
    level.size.width = file.u8();
    level.mines = file.u16();
    file.placing([&] { check_level(level); });
    const int cell_size = file.u8();
    const int mode = file.u16();
    file.take(2 + (version == 4 ? 4 : 3)); // Its claims of 3BV and time.
    const std::optional<Date> date = take_details(file, version, summary);

    return file.placing([&] {
        Mouse mouse(take_bitmap(file, level), {.cell_size = cell_size});
        version == 4 ? take_relative_events(file, mouse) : take_absolute_events(file, mouse);
        return dated(std::move(mouse).finish(mode), date);
    });
}

} // namespace mines::formats

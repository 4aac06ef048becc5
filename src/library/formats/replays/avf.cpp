#include "dates.hpp"
#include "library/formats/bytes.hpp"
#include "library/unicode/typed.hpp"
#include "mines/formats/replays.hpp"
#include "mouse_events.hpp"

namespace mines::formats {
namespace {

Level take_avf_level(Bytes& bytes) {
    if (bytes.u8() == 0) {
        throw Fault("file.unread_format", "FreeSweeper AVF").at_byte(0);
    }
    bytes.take(4);
    switch (const int level = bytes.u8()) {
    case 3: return world_beginner;
    case 4: return intermediate;
    case 5: return expert;
    case 6: return {{bytes.u8() + 1, bytes.u8() + 1}, bytes.u16()};
    default: throw Fault("file.bad_level", level).at_byte(bytes.offset() - 1);
    }
}

/// Skips to where `matches` holds. The lengths of the opaque stretches are not recorded.
template <class Test>
void skip_until(Bytes& bytes, Test matches) {
    while (!matches(Bytes(bytes).take(3))) {
        bytes.take(1);
    }
}

/// The first field with three dots, in "[2|18.10.2022.20:15:35:6606|...]". Early versions have no
/// year.
std::optional<Date> avf_date(std::string_view details) {
    for (const std::string_view field :
         unicode::split(details.substr(0, std::min<std::size_t>(details.find(']'), 200)), "|")) {
        if (std::ranges::count(field, '.') == 3) {
            return date_in(field);
        }
    }
    return std::nullopt;
}

MouseAction avf_action(int code, std::size_t offset) {
    switch (code) {
    case 1: return MouseAction::move;
    case 3: return MouseAction::left_down;
    case 5:
    case 21: return MouseAction::left_up;
    case 9: return MouseAction::right_down;
    case 17:
    case 145: return MouseAction::right_up;
    case 33: return MouseAction::middle_down;
    case 65:
    case 193: return MouseAction::middle_up;
    case 11: return MouseAction::shift_left_down;
    default: throw Fault("file.bad_event", code).at_byte(offset);
    }
}

} // namespace

Source read_avf(std::string_view bytes) {
    constexpr char marks_on = 17;
    constexpr std::size_t checksum_length = 16;
    Bytes file(bytes);
    const Level level = take_avf_level(file);
    Layout layout = take_mine_list(file, level, MineOrder::row_then_column_from_1);

    skip_until(file, [](std::string_view at) {
        return at[0] == '[' && at[1] >= '0' && at[1] <= '3' && at[2] == '|';
    });
    Mouse mouse(std::move(layout), {.marks = bytes[file.offset() - 2] == marks_on});
    const std::optional<Date> date = avf_date(file.rest());
    skip_until(file, [](std::string_view at) { return at[0] == ']'; });
    file.take(1);
    skip_until(file, [](std::string_view at) { return (at[1] == 0 || at[1] == 1) && at[2] == 1; });

    while (true) {
        const std::size_t offset = file.offset();
        std::array<int, 8> field{}; // The halves of its numbers are interleaved.
        std::ranges::generate(field, [&] { return file.u8(); });
        const int seconds = field[6] << 8 | field[2];
        if (seconds == 0) {
            break;
        }
        mouse.feed({avf_action(field[0], offset), Millis((seconds - 1) * 1000 + field[4] * 10),
                    field[1] << 8 | field[3], field[5] << 8 | field[7]});
    }
    skip_until(file, [](std::string_view at) { return at == "cs="; });
    file.take(3 + checksum_length);
    return dated(std::move(mouse).finish(), date);
}

} // namespace mines::formats

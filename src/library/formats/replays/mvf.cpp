// Minesweeper Clone stores samples of the mouse, not events, and since 0.97 shuffles their bits.

#include "dates.hpp"
#include "library/formats/bytes.hpp"
#include "library/formats/limits.hpp"
#include "library/unicode/formatted.hpp"
#include "library/unicode/typed.hpp"
#include "mines/formats/replays.hpp"
#include "mouse_events.hpp"

#include <cmath>
#include <numeric>

namespace mines::formats {
namespace {

struct MouseSample {
    Millis time{};
    int x = 0;
    int y = 0;
    std::array<bool, 3> is_down{}; ///< Left, right and middle.
};

/// Feeds the mouse what changes from each sample to the next.
class SampleFeeder {
public:
    explicit SampleFeeder(Mouse& mouse) : mouse_(mouse) {}

    void feed(MouseSample sample) {
        using enum MouseAction;
        constexpr std::array presses{left_down, right_down, middle_down};
        constexpr std::array releases{left_up, right_up, middle_up};
        sample.time = std::max(sample.time, last_.time);
        for (const bool down : {true, false}) {
            for (std::size_t button = 0; button < presses.size(); ++button) {
                if (sample.is_down[button] == down && last_.is_down[button] != down) {
                    mouse_.feed(
                        {(down ? presses : releases)[button], sample.time, sample.x, sample.y});
                }
            }
        }
        last_ = sample;
    }

    [[nodiscard]] const MouseSample& last() const { return last_; }

private:
    Mouse& mouse_;
    MouseSample last_;
};

/// Where each plain bit of a sample is stored. Only doubles and rounding give the program's digits.
std::vector<int> bit_order(int key, std::size_t sample_bytes) {
    const double a = std::sqrt(key);
    const double b = std::sqrt(key + 1000);
    const double c = std::sqrt(a + 1000);
    const double d = std::sqrt(b + 1000);
    const std::array values{std::cos(c + 1000), std::sin(std::sqrt(b)),
                            std::cos(c),        std::sin(std::sqrt(a) + 1000),
                            std::cos(d),        std::sin(d)};
    std::string digits;
    for (const double value : std::span(values).first(sample_bytes)) {
        digits += unicode::formatted("{:08}", std::llround(std::abs(value) * 1e8)).substr(0, 8);
    }
    std::vector<int> order(digits.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int place) { return digits[place]; });
    return order;
}

MouseSample unscrambled(std::string_view bytes, const std::vector<int>& order) {
    const auto bits = [&](int first, int count) {
        int value = 0;
        for (int i = 0; i < count; ++i) {
            const int place = order[first + i];
            value |= (static_cast<unsigned char>(bytes[place / 8]) >> (place % 8) & 1) << i;
        }
        return value;
    };
    const std::array is_down{bits(2, 1) != 0, bits(0, 1) != 0, bits(1, 1) != 0};
    if (bytes.size() == 5) {
        return {Millis(10 * bits(21, 7) + 1000 * bits(28, 10)), bits(12, 9), bits(3, 9), is_down};
    }
    constexpr int border = 32;
    return {Millis(bits(25, 22)), bits(14, 11) - border, bits(3, 11) - border, is_down};
}

Level take_mvf_level(Bytes& file) {
    return {{file.u8(), file.u8()}, file.u16()};
}

/// The body of 0.97 has samples of five bytes, and that of the 2006 and 2007 releases six.
Source read_scrambled(Bytes file, std::size_t sample_bytes, bool knows_layout) {
    constexpr int first_practice_mode = 3;
    const int month = file.u8();
    const int day = std::max(1, file.u8()); // The 2007 release writes 0 at times.
    const std::optional<Date> date =
        date_from_fields({file.u16(), month, day, file.u8(), file.u8(), file.u8()});
    file.take(1); // The level's name.
    const int mode = file.u8();
    file.take(sample_bytes == 5 ? 13 : 3); // The program's own figures.
    const bool marks = file.u8() != 0;
    const Level level = take_mvf_level(file);
    Mouse mouse(take_mine_list(file, level, MineOrder::column_then_row_from_1),
                {.marks = marks, .clock_starts_at_zero = true});
    file.take(file.u8()); // The player's name.
    const std::vector<int> order = bit_order(file.u16(), sample_bytes);
    SampleFeeder feeder(mouse);
    for (Bytes samples = file.section(file.u24() * sample_bytes); !samples.rest().empty();) {
        feeder.feed(unscrambled(samples.take(sample_bytes), order));
    }
    return dated(std::move(mouse).finish(
                     knows_layout || mode >= first_practice_mode ? known_layout_mode : 0),
                 date);
}

Millis take_mvf_time(Bytes& file) {
    const Millis seconds = std::chrono::seconds(file.u16());
    return seconds + Millis(10 * file.u8());
}

/// The trailer's length is not stored, so the version is guessed from the file's last bytes.
std::size_t trailer_length(std::string_view bytes) {
    const auto from_end = [&](std::size_t back, std::size_t count) {
        return bytes.substr(bytes.size() - std::min(back, bytes.size()), count);
    };
    if (!unicode::is_digits(from_end(1, 1)) && !unicode::is_digits(from_end(22, 1))) {
        return 125;
    }
    return from_end(13, 3) == "   " ? 113 : 13;
}

/// Reads versions up to 0.96. They store no count, so the samples end where they stop making sense.
Source read_headerless(std::string_view bytes) {
    constexpr std::size_t sample_bytes = 8;
    Bytes file(bytes);
    const Level level = take_mvf_level(file);
    if (level.size != Size{8, 8} && level.size != intermediate.size && level.size != expert.size) {
        throw Fault("file.not_format", "MVF").at_byte(0);
    }
    Layout layout = take_mine_list(file, level, MineOrder::column_then_row_from_0);
    Mouse mouse(std::move(layout), {.marks = file.u8() != 0, .clock_starts_at_zero = true});
    const std::size_t trailer = trailer_length(bytes);
    Bytes(file).take(trailer);
    Bytes samples = file.section(file.rest().size() - trailer);
    const Millis stated = take_mvf_time(file);

    SampleFeeder feeder(mouse);
    while (samples.rest().size() >= sample_bytes) {
        const Millis time = take_mvf_time(samples);
        if (time < feeder.last().time || time > stated) {
            break;
        }
        const int buttons = samples.u8();
        feeder.feed({time,
                     samples.u16(),
                     samples.u16(),
                     {(buttons & 1) != 0, (buttons & 4) != 0, (buttons & 2) != 0}});
    }
    feeder.feed({feeder.last().time, feeder.last().x, feeder.last().y});
    // With no count to check, only the ending shows that the file is whole.
    if (!mouse.game().is_over()) {
        throw Fault("file.cut_off").at_byte(bytes.size());
    }
    return std::move(mouse).finish();
}

} // namespace

Source read_mvf(std::string_view bytes) {
    constexpr std::size_t year_digit = 27;
    Bytes file(bytes);
    if (bytes.starts_with(std::string_view("\0\0", 2))) {
        file.take(7);
        return read_scrambled(file, 5, false);
    }
    if (!bytes.starts_with(mvf_signature)) {
        return read_headerless(bytes);
    }
    const char year = Bytes(file).take(year_digit + 1).back();
    if (year < '5' || year > '8') {
        throw Fault("file.not_format", "MVF").at_byte(year_digit);
    }
    const bool is_later = year == '6' || year == '7';
    file.take(is_later ? 71 : 74);
    return read_scrambled(file, is_later ? 6 : 5, year == '8');
}

} // namespace mines::formats

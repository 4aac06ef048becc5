#include "dates.hpp"

#include "mines/unicode/typed.hpp"

namespace mines::formats {
namespace {

using namespace std::chrono;

// Outside these, a field holds something else or was never set.
constexpr sys_days earliest_date = 1990y / 1 / 1;
constexpr sys_days latest_date = 2200y / 1 / 1;

std::optional<Date> if_plausible(Date date) {
    return date >= earliest_date && date < latest_date ? std::optional(date) : std::nullopt;
}

std::vector<std::uint64_t> numbers_in(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c < '0' || c > '9'; }, ' ');
    std::vector<std::uint64_t> numbers;
    for (const std::string_view digits : unicode::split(text, " ")) {
        numbers.push_back(unicode::to_number<std::uint64_t>(digits).value_or(0));
    }
    return numbers;
}

} // namespace

std::optional<Date> date_from_microseconds(std::uint64_t since_1970) {
    return if_plausible(Date(Millis(since_1970 / 1000)));
}

std::optional<Date> date_from_fields(std::array<int, 6> fields) {
    const auto [y, m, d, hour, minute, second] = fields;
    if (y > 9999 || m > 12 || d > 31 || hour > 23 || minute > 59 || second > 60 ||
        !(year(y) / m / d).ok()) {
        return std::nullopt;
    }
    return if_plausible(sys_days(year(y) / m / d) + hours(hour) + minutes(minute) +
                        seconds(second));
}

std::optional<Date> date_in(std::string_view text) {
    const std::vector<std::uint64_t> numbers = numbers_in(std::string(text.substr(0, 80)));
    if (numbers.size() == 1) { // Microseconds, milliseconds or seconds: at most one is plausible.
        for (const std::uint64_t scale : {1, 1000, 1'000'000}) {
            if (const auto date = numbers[0] < (~0ULL / scale)
                                      ? date_from_microseconds(numbers[0] * scale)
                                      : std::nullopt) {
                return date;
            }
        }
    }
    std::array<int, 6> fields{};
    for (std::size_t i = 0; i < std::min(fields.size(), numbers.size()); ++i) {
        fields[i] = static_cast<int>(std::min<std::uint64_t>(numbers[i], 99'999));
    }
    if (fields[2] > fields[0] && fields[2] > 31) {
        std::swap(fields[0], fields[2]);
    }
    return date_from_fields(fields);
}

} // namespace mines::formats

#include "dates.hpp"

#include "library/unicode/typed.hpp"

#include <ctime>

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

/// "z", "utc", "+08:00", "-0530" or "gmt+8". An empty text states none.
std::optional<minutes> offset_in(const std::string& zone) {
    if (zone.empty()) {
        return std::nullopt;
    }
    std::vector<std::uint64_t> numbers = numbers_in(zone);
    numbers.resize(2);
    const std::uint64_t length = numbers[0] > 24 ? numbers[0] / 100 % 24 * 60 + numbers[0] % 100
                                                 : numbers[0] * 60 + numbers[1] % 60;
    return minutes(length) * (zone.find('-') == std::string::npos ? 1 : -1);
}

} // namespace

std::optional<Date> date_from_microseconds(std::uint64_t since_1970) {
    return if_plausible(Date(Millis(since_1970 / 1000)));
}

std::optional<Date> date_from_fields(std::array<int, 6> fields, std::optional<minutes> offset) {
    const auto [y, m, d, hour, minute, second] = fields;
    if (y > 9999 || m > 12 || d > 31 || hour > 23 || minute > 59 || second > 60 ||
        !(year(y) / m / d).ok()) {
        return std::nullopt;
    }
    if (offset) {
        return if_plausible(sys_days(year(y) / m / d) + hours(hour) + minutes(minute) +
                            seconds(second) - *offset);
    }
    std::tm local{.tm_sec = second,
                  .tm_min = minute,
                  .tm_hour = hour,
                  .tm_mday = d,
                  .tm_mon = m - 1,
                  .tm_year = y - 1900,
                  .tm_isdst = -1};
    return if_plausible(Date(seconds(std::mktime(&local))));
}

std::optional<Date> date_in(std::string_view written) {
    const std::string text = unicode::folded(written.substr(0, 80));
    const std::size_t time = std::min(text.find(':'), text.size());
    const std::size_t zone = std::min({text.find_first_of("+-z", time), text.find("utc", time),
                                       text.find("gmt", time), text.size()});
    const std::vector<std::uint64_t> numbers = numbers_in(text.substr(0, zone));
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
    if (const bool is_pm = text.find("pm", time) != std::string::npos;
        is_pm || text.find("am", time) != std::string::npos) {
        fields[3] = fields[3] % 12 + (is_pm ? 12 : 0);
    }
    return date_from_fields(fields, offset_in(text.substr(zone)));
}

} // namespace mines::formats

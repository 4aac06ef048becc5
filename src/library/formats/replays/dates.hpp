#pragma once

#include "mines/formats/source.hpp"

/// When a game was played. A date is never a reason to refuse a file, so a bad one is just absent.
namespace mines::formats {

[[nodiscard]] std::optional<Date> date_from_microseconds(std::uint64_t since_1970);

/// Year, month, day, hour, minute and second. Without an offset from UTC, they are local time.
[[nodiscard]] std::optional<Date> date_from_fields(std::array<int, 6> fields,
                                                   std::optional<std::chrono::minutes> offset = {});

/// A count since 1970, or a date with its year first or third, and perhaps a time and a zone.
[[nodiscard]] std::optional<Date> date_in(std::string_view written);

[[nodiscard]] inline Source dated(Source source, std::optional<Date> date) {
    source.date = date;
    return source;
}

} // namespace mines::formats

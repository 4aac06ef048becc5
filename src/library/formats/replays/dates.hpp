#pragma once

#include "mines/formats/source.hpp"

/// These functions read when a game was played. A bad date is just left out, and is not an error.
namespace mines::formats {

[[nodiscard]] std::optional<Date> date_from_microseconds(std::uint64_t since_1970);

/// Takes year, month, day, hour, minute and second, in local time unless `offset` is given.
[[nodiscard]] std::optional<Date> date_from_fields(std::array<int, 6> fields,
                                                   std::optional<std::chrono::minutes> offset = {});

/// Reads a Unix timestamp, or a date like "2022-10-18" or "18.10.2022" with optional time and zone.
[[nodiscard]] std::optional<Date> date_in(std::string_view written);

[[nodiscard]] inline Source dated(Source source, std::optional<Date> date) {
    source.date = date;
    return source;
}

} // namespace mines::formats

#include "mines/formats/replays.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

std::optional<Date> date_of_stamp(const std::string& stamp) {
    return formats::read_rawvf("Timestamp: " + stamp + "\nBoard:\n0*0\nEvents:\n").date;
}

} // namespace

TEST_CASE("a replay's stated offset is kept") {
    for (const char* stamp :
         {"2021-11-20T22:42:35+08:00", "2021-11-20T14:42:35.120Z", "2021-11-20 09:12:35 -0530",
          "20.11.2021 14:42:35 UTC", "2021/11/20 10:42:35 PM GMT+8", "1637419355"}) {
        CAPTURE(stamp);
        CHECK(date_of_stamp(stamp) == Date(std::chrono::seconds(1637419355)));
    }
    CHECK_FALSE(date_of_stamp("last Saturday"));
    CHECK_FALSE(date_of_stamp("11/26/2022 23:43:29"));
}

} // namespace mines::test

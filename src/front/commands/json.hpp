#pragma once

#include "mines/core/deal.hpp"

#include <nlohmann/json.hpp>

namespace mines::commands {

using Json = nlohmann::ordered_json;

/// One line of ASCII, so that no stored or imported text can act on a terminal.
[[nodiscard]] inline std::string line_of(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

[[nodiscard]] inline Json json_of(Position at) {
    return {at.row + 1, at.column + 1};
}

[[nodiscard]] inline Json grade_json(Dealing dealing) {
    return is_grade(dealing) ? Json(rules_of(dealing).name) : Json();
}

[[nodiscard]] inline Json json_of(Level level) {
    return {{"level", name_of(level)},
            {"shape", name_of(level.size.shape)},
            {"width", level.size.width},
            {"height", level.size.height},
            {"mines", level.mines}};
}

} // namespace mines::commands

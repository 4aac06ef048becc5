#pragma once

#include "mines/core/deal.hpp"
#include "mines/settings/keymap.hpp"

#include <string>

namespace mines::settings {

struct Settings {
    std::string theme = "dark";
    std::string language = "en";
    bool ascii = false;
    bool mouse = true;
    bool question_marks = false;
    FirstClick first_click = FirstClick::opening;
    Keymap keys;

    bool operator==(const Settings&) const = default;
};

} // namespace mines::settings

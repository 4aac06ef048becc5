#include "mines/settings/settings.hpp"

#include "mines/unicode/typed.hpp"
#include "mines/unicode/utf8.hpp"
#include "mines/unicode/width.hpp"

namespace mines::settings {

bool is_player_name(std::string_view name) {
    return !unicode::trimmed(unicode::printable(name)).empty() &&
           unicode::decode(name).size() <= longest_player_name;
}

Rules rules_for(const Settings& settings, Level level) {
    return {level, settings.first_click, settings.question_marks, settings.no_guess};
}

} // namespace mines::settings

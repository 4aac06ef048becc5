#include "text_field.hpp"

#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {

TextField::TextField(std::size_t longest, std::string_view start)
    : longest_(longest), characters_(unicode::decode(start)) {}

void TextField::take(canvas::Key key) {
    const auto character = static_cast<char32_t>(key);
    if (key == canvas::Key::backspace && !characters_.empty()) {
        characters_.pop_back();
    } else if (key == canvas::control('u')) {
        characters_.clear();
    } else if (key < canvas::Key::up && !unicode::is_control(character) &&
               characters_.size() < longest_) {
        characters_ += character;
    }
}

void TextField::paste(std::string_view text) {
    characters_ += unicode::decode(unicode::printable(text));
    characters_.resize(std::min(characters_.size(), longest_));
}

std::string TextField::text() const {
    return unicode::encode(characters_);
}

std::string TextField::shown(int columns) const {
    std::size_t first = characters_.size();
    while (first > 0 && unicode::width(characters_[first - 1]) < columns) {
        columns -= unicode::width(characters_[--first]);
    }
    return unicode::encode(characters_.substr(first)) + '_';
}

} // namespace mines::screens

#include "names.hpp"

#include "game/settings/settings.hpp"
#include "game/words/words.hpp"
#include "library/unicode/formatted.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

namespace mines::club {
namespace {

constexpr int widest_name = 24; // docs/ssh.md states this.

/// Unicode gives the empty Braille cell and the null notehead no property that says they are blank.
bool is_blank(char32_t sign) {
    return std::u32string_view(U" \u1680\u2028\u2029\u2800\U0001D159").find(sign) !=
           std::u32string_view::npos;
}

/// Each Cyrillic or Greek letter that looks like a Latin one, in either case, and then that one.
char32_t latin_twin_of(char32_t letter) {
    constexpr std::u32string_view pairs =
        U"аaвbеeкkмmнhоoрpсcтtуyхxѕsіiјjһhԁdԛqԝwӏlүyαaβbεeζzηhιiκkμmνnοoρpτtυyχxıi‐-‒-–-—-−-’'";
    const std::size_t at = letter < 0x80 ? std::u32string_view::npos : pairs.find(letter);
    return at == std::u32string_view::npos ? letter : pairs[at + 1];
}

bool is_invisible(char32_t sign) {
    const std::u32string shown = unicode::decode(unicode::caseless(unicode::encode(sign)));
    return shown.empty() || unicode::is_control(sign) ||
           (sign != U' ' && sign != U'\u3000' && is_blank(shown[0]));
}

bool mixes_alphabets(const std::string& name) {
    const std::u32string letters = unicode::decode(unicode::caseless(name));
    const auto has = [&](std::initializer_list<std::pair<char32_t, char32_t>> blocks) {
        return std::ranges::any_of(blocks, [&](const auto& block) {
            return std::ranges::any_of(letters, [&](char32_t one) {
                return one >= block.first && one <= block.second &&
                       unicode::is_letter_or_digit(one);
            });
        });
    };
    return has({{U'a', U'z'}, {0xC0, 0x2AF}, {0x1E00, 0x1EFF}}) &&
           has({{0x370, 0x52F}, {0x1F00, 0x1FFF}, {0xA640, 0xA69F}});
}

/// A list of players can also show "Bot 1", "ada #2", a ghost or "You", so nobody may be called so.
bool passes_for_the_game(const std::string& skeleton) {
    std::string joined = skeleton;
    std::erase(joined, ' ');
    const std::string stem = joined.substr(0, joined.find_last_not_of("0123456789") + 1);
    if (stem == "bot" || (stem.ends_with('#') && stem != joined) || joined == "best" ||
        joined == "host" || joined == "minesweeper") {
        return true;
    }
    return std::ranges::any_of(words::languages(), [&](const std::string& language) {
        const words::Words words(language);
        std::string ghost = skeleton_of(words("match.ghost", ""));
        std::erase(ghost, ' ');
        return joined == skeleton_of(words("match.you")) || joined.ends_with(ghost);
    });
}

} // namespace

std::string skeleton_of(std::string_view name) {
    std::u32string signs = unicode::decode(unicode::caseless(unicode::printable(name)));
    for (char32_t& sign : signs) {
        sign = is_blank(sign) ? U' ' : latin_twin_of(sign);
    }
    const std::string text = unicode::encode(signs);
    const std::vector<std::string_view> parts = unicode::split(text, " ");
    return words::joined(std::vector<std::string>(parts.begin(), parts.end()), " ");
}

bool hides_something(const std::string& name) {
    return std::ranges::any_of(unicode::decode(name), is_invisible) ||
           unicode::printable(name) != name || unicode::trimmed(name) != name;
}

std::optional<Fault> objection_to(const std::string& name) {
    const std::string skeleton = skeleton_of(name);
    if (unicode::width(skeleton) == 0) {
        return Fault("name.shows_nothing");
    }
    if (unicode::width(name) > widest_name || !settings::is_player_name(name)) {
        return Fault("name.too_long", widest_name);
    }
    if (hides_something(name)) {
        return Fault("name.has_invisible_signs");
    }
    if (mixes_alphabets(name)) {
        return Fault("name.mixes_alphabets");
    }
    if (skeleton.starts_with('-')) {
        return Fault("name.like_an_option");
    }
    return passes_for_the_game(skeleton) ? std::optional(Fault("name.like_the_game"))
                                         : std::nullopt;
}

std::string spelled_out(const std::string& name) {
    const std::u32string signs = unicode::decode(name);
    std::string text;
    const auto escape = [&](std::uint32_t unit) { text += unicode::formatted("\\u{:04x}", unit); };
    for (std::size_t i = 0; i < signs.size(); ++i) {
        const std::uint32_t sign = signs[i];
        const bool is_odd_here =
            sign == ' ' ? i == 0 || i + 1 == signs.size() : sign == '-' && i == 0;
        if (sign > 0xFFFF) {
            escape(0xD7C0 + (sign >> 10));
            escape(0xDC00 + (sign & 0x3FF));
        } else if (sign < ' ' || sign >= 0x7F || is_odd_here) {
            escape(sign);
        } else {
            text.push_back(static_cast<char>(sign));
        }
    }
    return text;
}

} // namespace mines::club

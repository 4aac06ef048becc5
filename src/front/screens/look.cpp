#include "look.hpp"

namespace mines::screens {
namespace {

constexpr Symbols unicode_symbols{U'∙',   U'⚑',     U'✱',  U'✸', U'✗',    U'▸',
                                  U'─',   U'│',     U'━',  U'┃', U"┌┐└┘", U"▴▾▸◂",
                                  U"█▒░", U"✓░▒▓█", " · ", "★",  U"╌╎↕↔"};
constexpr Symbols ascii_symbols{U'.', U'F', U'*',    U'@',    U'X',   U'>',     U'-',  U'|',
                                U'=', U'#', U"++++", U"^v><", U"#!-", U"o:+%#", " | ", "*"};

/// Every console font has the plain lines.
constexpr Symbols console_symbols = [] {
    Symbols symbols = ascii_symbols;
    symbols.across = unicode_symbols.across;
    symbols.upright = unicode_symbols.upright;
    symbols.corners = unicode_symbols.corners;
    return symbols;
}();

Symbols symbols_for(const settings::Settings& settings, canvas::Abilities abilities) {
    if (settings.ascii || !abilities.unicode) {
        return ascii_symbols;
    }
    return abilities.symbols ? unicode_symbols : console_symbols;
}

} // namespace

Look::Look(const settings::Settings& settings, const settings::Themes& themes,
           canvas::Abilities abilities, words::Words sentences)
    : words(std::move(sentences)), theme(themes.load(settings.theme, abilities.colours)),
      keys(settings.keys), symbols(symbols_for(settings, abilities)), cursor(settings.cursor),
      cell_size(settings.cell_size), dims_finished(settings.dim_finished) {}

std::optional<int> Look::difficulty_of(Key key) const {
    const bool is_free = key >= Key{U'1'} && key <= Key{U'3'} && !keys.action_of(key);
    return is_free ? std::optional(static_cast<int>(key) - '1') : std::nullopt;
}

std::string Look::label(Key key) const {
    std::string name = settings::name_of(key);
    if (name.size() == 1) {
        return name;
    }
    if (const std::string sentence = "key." + name; words.has(sentence)) {
        return words(sentence);
    }
    for (std::size_t i = 0; i < name.size(); ++i) {
        if ((i == 0 || name[i - 1] == '+') && name[i] >= 'a' && name[i] <= 'z') {
            name[i] = static_cast<char>(name[i] - 'a' + 'A');
        }
    }
    return name;
}

std::string Look::label(Action action) const {
    return label(std::span(&action, 1), 0);
}

std::string Look::label(std::span<const Action> actions, std::size_t nth) const {
    std::vector<Key> row;
    std::vector<std::string> labels;
    for (const Action action : actions) {
        if (nth < keys.keys_of(action).size()) {
            row.push_back(keys.keys_of(action)[nth]);
            labels.push_back(label(row.back()));
        }
    }
    if (row == std::vector{Key::left, Key::down, Key::up, Key::right}) {
        return words("key.arrows");
    }
    if (row == std::vector{Key::shift_left, Key::shift_down, Key::shift_up, Key::shift_right}) {
        return words("key.shift_arrows");
    }
    return words::joined(labels, " ");
}

std::string Look::tip(std::string_view sentence, Action action) const {
    return keys.keys_of(action).empty()
               ? ""
               : words(sentence, is_tapped ? words("key.button") : label(action));
}

std::string Look::tip(std::string_view sentence, Key key) const {
    return words(sentence, label(key));
}

} // namespace mines::screens

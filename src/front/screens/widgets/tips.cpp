#include "tips.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {
namespace {

Tip labelled_tip(const std::string& text, std::string label, std::vector<Key> keys, Need need) {
    std::string meaning(unicode::trimmed(text.substr(label.size())));
    return {std::move(label), std::move(meaning), std::move(keys), need};
}

/// The key is bright and its meaning dim. In the bottom row they lie on its background.
Line tip_line(const Tip& tip, int label_width, bool is_in_rim) {
    const std::u32string label = unicode::decode(tip.label);
    const std::size_t count = tip.keys.size();
    const auto role = [&](Role in_rim, Role elsewhere) {
        const Role usual = is_in_rim ? in_rim : elsewhere;
        return tip.is_on ? Role::selected : usual;
    };
    Line line;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t from = label.size() * i / count;
        line.push_back({unicode::encode(label.substr(from, label.size() * (i + 1) / count - from)),
                        role(Role::key, Role::strong), tip.keys[i]});
    }
    const int gap = std::max(0, label_width - unicode::width(tip.label)) + (label.empty() ? 0 : 1);
    line.push_back(
        {std::string(gap, ' ') + tip.meaning, role(Role::rim, Role::muted), tip.keys.back()});
    return line;
}

/// A finger has no keys, so a button names none. A tip with several is a row of small buttons.
Line button_line(const Look& look, const Tip& tip) {
    constexpr int least_width = 6;
    constexpr std::array arrows{Key::up, Key::down, Key::right, Key::left};
    Line line;
    for (const Key key : std::span(tip.keys).first(tip.keys.size() > 1 ? tip.keys.size() : 0)) {
        const auto arrow =
            static_cast<std::size_t>(std::ranges::find(arrows, key) - arrows.begin());
        line.push_back(
            {(arrow < arrows.size() ? unicode::encode(look.symbols.more[arrow]) : look.label(key)) +
                 "  ",
             {},
             key});
    }
    line.push_back({tip.meaning, {}, tip.keys.back()});
    const int spare = std::max(2, least_width - width_of(line));
    line.front().text.insert(0, spare / 2, ' ');
    line.back().text.append(spare - spare / 2, ' ');
    for (Span& span : line) {
        span.role = tip.is_on ? Role::selected : Role::button;
    }
    line.emplace_back(); // A line of one span would be wrapped and padded as a sentence.
    return line;
}

/// Each line gets a blank one under it, which is part of the same buttons.
Lines doubled(const Lines& buttons) {
    Lines lines;
    for (Line line : buttons) {
        lines.push_back(line);
        for (Span& span : line) {
            span.text.assign(unicode::width(span.text), ' ');
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

/// Empty unless they fit. Tall buttons come before more of them.
Lines button_lines(const Look& look, const std::vector<Tip>& tips, int columns, int rows) {
    Lines parts(tips.size());
    std::ranges::transform(tips, parts.begin(),
                           [&](const Tip& tip) { return button_line(look, tip); });
    const Lines lines = flowed(look, parts, " ", columns);
    const bool are_all_essential =
        std::ranges::all_of(tips, [](const Tip& tip) { return tip.need == Need::essential; });
    if (2 * std::ssize(lines) <= rows) {
        return doubled(lines);
    }
    return std::ssize(lines) <= (are_all_essential ? rows : 1) ? lines : Lines();
}

/// One line, or else none. The keys are moved closer together only when none can be spared.
Lines key_lines(const std::vector<Tip>& tips, int columns) {
    for (const char* gap : {"   ", "  "}) {
        Line line;
        for (const Tip& tip : tips) {
            line.push_back({line.empty() ? "" : gap, Role::rim});
            append(line, tip_line(tip, 0, true));
        }
        if (width_of(line) <= columns) {
            return {line};
        }
        if (std::ranges::count(tips, Need::extra, &Tip::need) > 0) {
            break;
        }
    }
    return {};
}

} // namespace

Tip tip_for(const Look& look, std::string_view sentence, Key key, Need need) {
    return labelled_tip(look.tip(sentence, key), look.label(key), {key}, need);
}

Tip tip_for(const Look& look, std::string_view sentence, Action action, Need need) {
    return tip_for(look, sentence, std::span(&action, 1), need);
}

Tip tip_for(const Look& look, std::string_view sentence, std::span<const Action> actions, Need need,
            const std::string& detail) {
    std::vector<Key> keys;
    for (const Action action : actions) {
        if (!look.keys.keys_of(action).empty()) {
            keys.push_back(look.keys.keys_of(action).front());
        }
    }
    const std::string label = unicode::printable(look.label(actions, 0));
    return labelled_tip(look.words(sentence, label, detail), label, std::move(keys), need);
}

Tip named_tip(const Look& look, std::string_view sentence, std::vector<Key> keys, Need need) {
    const std::string text = look.words(sentence);
    return labelled_tip(text, text.substr(0, text.find(' ')), std::move(keys), need);
}

Footer footer_of(const Look& look, std::vector<Tip> tips, int columns, int rows) {
    Footer footer;
    std::erase_if(tips, [](const Tip& tip) { return tip.keys.empty(); });
    while (!tips.empty() && rows > 0) {
        footer.lines =
            look.is_tapped ? button_lines(look, tips, columns, rows) : key_lines(tips, columns - 2);
        if (!footer.lines.empty()) {
            break;
        }
        const auto least = std::ranges::max_element(tips.rbegin(), tips.rend(), {}, &Tip::need);
        footer.left_out.insert(footer.left_out.begin(), *least);
        tips.erase(least.base() - 1);
    }
    return footer;
}

Lines tip_list(const std::vector<Tip>& tips) {
    int widest = 0;
    for (const Tip& tip : tips) {
        widest = std::max(widest, unicode::width(tip.label));
    }
    Lines lines;
    for (const Tip& tip : tips) {
        if (!tip.keys.empty()) {
            lines.push_back(tip_line(tip, widest + 1, false));
        }
    }
    return lines;
}

} // namespace mines::screens

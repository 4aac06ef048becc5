#include "help_chapters.hpp"

#include "front/screens/board/cursor_keys.hpp"
#include "game/settings/key_block.hpp"
#include "game/words/figures.hpp"
#include "game/words/titles.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

#include <utility>

namespace mines::screens {
namespace {

struct HelpRow {
    std::string term;
    std::string meaning;
};

/// Terms at the left, and their meanings wrapped beside them. A row with no term is left out.
void add_rows(HelpChapter& chapter, const std::vector<HelpRow>& rows, int columns) {
    int left = 0;
    for (const HelpRow& row : rows) {
        left = std::max(left, std::min(unicode::width(row.term), columns * 2 / 5) + 2);
    }
    for (const HelpRow& row : rows) {
        std::vector<std::string> terms = unicode::wrapped(row.term, left - 2);
        std::vector<std::string> meanings = unicode::wrapped(row.meaning, columns - left);
        const std::size_t height = terms.empty() ? 0 : std::max(terms.size(), meanings.size());
        terms.resize(height);
        meanings.resize(height);
        Lines& entry = chapter.entries.emplace_back();
        for (std::size_t i = 0; i < height; ++i) {
            entry.push_back({{unicode::padded(terms[i], left), Role::strong}, {meanings[i]}});
        }
    }
}

void add_paragraph(HelpChapter& chapter, const std::string& text, int columns) {
    Lines& entry = chapter.entries.emplace_back();
    for (std::string& line : unicode::wrapped(text, columns)) {
        entry.push_back({{std::move(line)}});
    }
    entry.emplace_back();
}

std::string keys_of_group(const Look& look, std::span<const Action> group) {
    std::vector<std::string> ways;
    if (group.size() == 2) { // Two actions are told apart; more read best as rows, like h j k l.
        return words::joined(
            std::array{keys_of_group(look, group.first(1)), keys_of_group(look, group.last(1))},
            " / ");
    }
    for (std::size_t nth = 0; !look.label(group, nth).empty(); ++nth) {
        ways.push_back(look.label(group, nth));
    }
    return words::joined(ways, ", ");
}

/// The rows of the key table from one action to another.
std::vector<HelpRow> key_rows(const Context& context, const Look& look, Action first, Action last) {
    std::vector<HelpRow> rows;
    std::vector<Action> group;
    const auto table = settings::actions();
    for (auto i = static_cast<std::size_t>(first); i <= static_cast<std::size_t>(last); ++i) {
        const Action action = table[i].action;
        const bool works =
            (action != Action::suspend || context.host.guest == nullptr) &&
            (action != Action::flag_mode || (context.settings.mouse && look.has_used_mouse));
        group.insert(group.end(), works ? 1 : 0, action);
        if (action == last || table[i + 1].topic != table[i].topic) {
            rows.push_back(
                {keys_of_group(look, std::exchange(group, {})), look.words(table[i].topic)});
        }
    }
    return rows;
}

HelpChapter basics(const Look& look, Shape shape, int columns) {
    constexpr std::array<const char*, all_shapes.size()> goals{"help.goal", "help.goal_hex",
                                                               "help.goal_wrap"};
    const words::Words& words = look.words;
    HelpChapter chapter{words("help.title")};
    add_paragraph(chapter, words(goals[static_cast<std::size_t>(shape)]), columns);
    add_paragraph(chapter, words("help.rules", unicode::encode(look.symbols.wrong_flag)), columns);
    add_rows(chapter,
             {{look.label(step_actions, 0), words("help.basic_move")},
              {look.label(Action::reveal), words("help.basic_reveal")},
              {look.label(Action::flag), words("help.basic_flag")},
              {look.label(Action::hint), words("help.basic_hint")},
              {look.label(Action::new_game), words("help.basic_new")},
              {look.label(Action::menu), words("help.basic_menu")},
              {look.label(Action::quit), words("help.quit")}},
             columns);
    chapter.entries.push_back({{}});
    add_paragraph(chapter, words("help.basic_more"), columns);
    return chapter;
}

HelpChapter two_hands(const Context& context, int columns) {
    HelpChapter chapter{context.look.words("help.two_hands")};
    add_paragraph(chapter, context.look.words("help.block"), columns);
    const std::string_view letters = settings::block_letters(context.settings.key_preset);
    Lines& picture =
        chapter.entries.emplace_back(3, Line{{std::string(std::max(0, columns - 9) / 2, ' ')}});
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const bool works =
            settings::block_key(context.settings, static_cast<Key>(letters[i])).has_value();
        picture[i / 3].push_back(
            {{' ', works ? letters[i] : ' ', ' '}, i == 4 ? Role::cursor : Role::button});
    }
    return chapter;
}

HelpChapter shapes_chapter(const words::Words& words, int columns) {
    HelpChapter chapter{words("help.shapes")};
    add_paragraph(chapter, words("help.about_shapes"), columns);
    add_rows(
        chapter,
        {{words("value.hex"), words.sentences(std::array{words::shape_rule(words, Shape::hex),
                                                         words("help.hex_keys")})},
         {words("value.wrap"), words.sentences(std::array{words::shape_rule(words, Shape::wrap),
                                                          words("help.wrap_keys")})}},
        columns);
    return chapter;
}

HelpChapter grades_chapter(const words::Words& words, int columns) {
    HelpChapter chapter{words("help.grades")};
    add_paragraph(chapter, words("help.about_grades"), columns);
    std::vector<HelpRow> rows(all_grades.size());
    std::ranges::transform(all_grades, rows.begin(), [&](Dealing grade) {
        return HelpRow{words::grade_title(words, grade), words::grade_text(words, grade)};
    });
    for (const Dealing dealing : {Dealing::fair, Dealing::strict}) {
        rows.push_back({words::dealing_title(words, dealing), words::grade_text(words, dealing)});
    }
    add_rows(chapter, rows, columns);
    return chapter;
}

/// Each name is a sentence, and has its meaning under the same key with "_is" added. There, {0}
/// to {7} are the keys for a hint, the odds, a retry, the review, a new board, a flag, the ID and a
/// chord.
HelpChapter glossary(const Look& look, const char* title, const std::vector<std::string>& names,
                     int columns) {
    std::vector<HelpRow> rows;
    rows.reserve(names.size());
    for (const std::string& name : names) {
        rows.push_back({look.words(name),
                        look.words(name + "_is", look.label(Action::hint), look.label(Action::odds),
                                   look.label(Action::retry), look.label(Action::review),
                                   look.label(Action::new_game), look.label(Action::flag),
                                   look.label(Action::share), look.label(Action::chord))});
    }
    HelpChapter chapter{look.words(title)};
    add_rows(chapter, rows, columns);
    return chapter;
}

} // namespace

std::vector<HelpChapter> help_chapters(const Context& context, int columns) {
    Look look = context.look;
    look.keys = settings::keys_beside_block(context.settings);
    const Shape shape =
        context.solo.session ? context.solo.session->game().size().shape : context.settings.shape;
    std::vector<HelpChapter> chapters{basics(look, shape, columns)};
    if (context.settings.key_preset != settings::KeyPreset::standard) {
        chapters.push_back(two_hands(context, columns));
    }
    add_rows(chapters.emplace_back(HelpChapter{look.words("help.board_keys")}),
             key_rows(context, look, Action::left, Action::chord), columns);
    std::vector<HelpRow> others =
        key_rows(context, look, Action::hint, settings::actions().back().action);
    others.insert(others.begin(), {"1 2 3", look.words("help.levels")});
    add_rows(chapters.emplace_back(HelpChapter{look.words("help.other_keys")}), others, columns);
    if (context.settings.mouse) {
        chapters.push_back(glossary(look, "setting.mouse",
                                    {"key.left_click", "key.right_click", "key.both_buttons",
                                     "key.middle_click", "key.wheel", "key.footer"},
                                    columns));
    }
    chapters.push_back(glossary(look, "help.figures",
                                {"figure.bbbv", "figure.speed", "figure.efficiency", "figure.zini",
                                 "figure.possible", "figure.estimate", "figure.id", "figure.bar"},
                                columns));
    chapters.push_back(
        glossary(look, "menu.learn", {"help.course", "help.drills", "help.in_replay"}, columns));
    chapters.push_back(glossary(
        look, "menu.records",
        {"help.tabs", "help.in_history", "help.charts", "help.on_leaderboard", "help.ranks"},
        columns));
    if (context.host.connector != nullptr) {
        std::vector<std::string> names;
        for (const ModeRules& mode : match_modes) {
            names.push_back("mode_help." + std::string(mode.name));
        }
        names.insert(names.end(), {"help.rivals", "help.ghosts", "help.friends", "help.after_match",
                                   "help.dropped"});
        chapters.push_back(glossary(look, "menu.together", names, columns));
    }
    chapters.push_back(grades_chapter(look.words, columns));
    chapters.push_back(shapes_chapter(look.words, columns));
    return chapters;
}

} // namespace mines::screens

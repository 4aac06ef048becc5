#pragma once

#include "game/play/seat.hpp"
#include "game/settings/settings.hpp"
#include "game/settings/theme.hpp"
#include "game/words/words.hpp"

namespace mines::screens {

using canvas::Box;
using canvas::Canvas;
using canvas::Click;
using canvas::Key;
using canvas::MouseReport;
using canvas::Point;
using canvas::Style;
using play::Seat;
using settings::Action;
using settings::CellSize;
using settings::Role;

/// Every character that has an ASCII stand-in.
struct Symbols {
    char32_t covered; ///< A dot, which stands for a cell that has nothing else to show.
    char32_t flag;
    char32_t mine;
    char32_t exploded;
    char32_t wrong_flag;
    char32_t pointer;
    char32_t across;
    char32_t upright;
    char32_t thumb_across;
    char32_t thumb_upright;
    std::u32string_view corners; ///< Top left, top right, bottom left, bottom right.
    std::u32string_view more;    ///< Up, down, right, left.
    std::u32string_view bar;     ///< Where a bar has no colour: filled, filled and late, empty.
    std::u32string_view heat;    ///< Safe, then four rising risks.
    std::string_view separator;
    std::string_view star;
    /// Edges that join: the lines across and upright, then the marks on each.
    std::u32string_view seam = U"~:~:";
};

/// How things are shown and said, for these settings on this terminal.
struct Look {
    Look(const settings::Settings& settings, const settings::Themes& themes,
         canvas::Abilities abilities, words::Words sentences);

    [[nodiscard]] bool is_ascii() const { return symbols.covered == U'.'; }

    /// The standard level that the key 1, 2 or 3 starts, from 0, unless the player has bound that
    /// key.
    [[nodiscard]] std::optional<int> difficulty_of(Key key) const;

    /// "Space", "Ctrl+C", "f".
    [[nodiscard]] std::string label(Key key) const;
    /// The first key of the action.
    [[nodiscard]] std::string label(Action action) const;
    /// The `nth` key of each action, such as "h j k l"; four arrows are named as one.
    [[nodiscard]] std::string label(std::span<const Action> actions, std::size_t nth) const;

    /// A footer's part, such as "f flag". It is empty if the action has no key.
    [[nodiscard]] std::string tip(std::string_view sentence, Action action) const;
    [[nodiscard]] std::string tip(std::string_view sentence, Key key) const;

    words::Words words;
    settings::Theme theme;
    settings::Keymap keys;
    Symbols symbols;
    settings::CursorStyle cursor;
    std::optional<CellSize> cell_size;
    bool dims_finished;
    /// The player's latest input was a tap or a click, so tips are drawn as buttons.
    bool is_tapped = false;
    bool has_used_mouse = false; ///< Until then, nothing that is only for the mouse is offered.
};

} // namespace mines::screens

#pragma once

#include "line.hpp"

/// What a screen offers, in a footer or a panel. A click on a tip presses its key.
namespace mines::screens {

struct Tip {
    std::string label; ///< "Space" or "Up/Down".
    std::string meaning;
    std::vector<Key> keys; ///< They share the label, from left to right. With none it is not shown.
    Need need = Need::essential;
    bool is_on = false; ///< The tip is a switch, and is on.
};

/// The sentence has the key's label as its first detail.
[[nodiscard]] Tip tip_for(const Look& look, std::string_view sentence, Key key,
                          Need need = Need::essential);
[[nodiscard]] Tip tip_for(const Look& look, std::string_view sentence, Action action,
                          Need need = Need::essential);
[[nodiscard]] Tip tip_for(const Look& look, std::string_view sentence,
                          std::span<const Action> actions, Need need,
                          const std::string& detail = "");
/// The sentence begins with its own name for the keys, as in "Up/Down choose".
[[nodiscard]] Tip named_tip(const Look& look, std::string_view sentence, std::vector<Key> keys,
                            Need need = Need::useful);

/// The tips take at most that many rows. After a tap they are buttons.
[[nodiscard]] Lines footer_lines(const Look& look, std::vector<Tip> tips, int columns, int rows);
/// One to a line, with the meanings lined up.
[[nodiscard]] Lines tip_list(const std::vector<Tip>& tips);

} // namespace mines::screens

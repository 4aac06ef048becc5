#pragma once

#include "line.hpp"

/// What a screen offers, in a footer or a panel. A click on a tip presses its key.
namespace mines::screens {

struct Tip {
    std::string label; ///< "Space" or "Up/Down".
    std::string meaning;
    /// A click on each part of the label presses one of these. A tip with no keys is not shown.
    std::vector<Key> keys;
    Need need = Need::essential;
    bool is_on = false; ///< The tip is a switch, and is on.
};

/// Each `tip_for` takes a sentence such as "{0} flag", where {0} stands for the name of the key.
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

/// The tips at the foot of the window.
struct Footer {
    Lines lines;
    std::vector<Tip> left_out; ///< The tips that there was no room for.
};
/// Keys take one row. After a tap they are buttons, which take at most `rows`.
[[nodiscard]] Footer footer_of(const Look& look, std::vector<Tip> tips, int columns, int rows);
/// Lists the tips one to a line, with the meanings lined up.
[[nodiscard]] Lines tip_list(const std::vector<Tip>& tips);

} // namespace mines::screens

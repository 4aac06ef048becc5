#pragma once

#include "front/screens/widgets/line.hpp"

/// The words that go with a board, in its panel or under it.
namespace mines::screens {

struct Note {
    struct Gauge {
        std::string label;
        double share = 0;
        Role role = Role::bar;
    };

    Lines parts; ///< They share a line where they can.
    Need need = Need::essential;
    bool starts_paragraph = true;
    std::optional<Gauge> gauge; ///< A gauge is drawn in place of the parts.
    bool is_wrapped = false;    ///< The parts are lines already, and are not wrapped again.
    bool is_message = false;    ///< An answer to a key, or a warning. It goes above the keys.
};

/// Makes a note with a part for each text that is not empty.
[[nodiscard]] Note note_of(const std::vector<std::string>& texts, Role role = Role::text,
                           Need need = Need::essential);
[[nodiscard]] Note note_of(const std::string& text, Role role = Role::text,
                           Need need = Need::essential);

[[nodiscard]] Note message_of(const std::string& text, Role role = Role::text,
                              Need need = Need::essential);
[[nodiscard]] Note gauge_note(Note::Gauge gauge, bool starts_paragraph);

/// Lays out the essential notes whole, and of the rest what fits in that many rows. Paragraphs are
/// set apart by the rows that are left over, the last ones first.
[[nodiscard]] Lines note_lines(const Look& look, const std::vector<Note>& notes, int columns,
                               int rows);

} // namespace mines::screens

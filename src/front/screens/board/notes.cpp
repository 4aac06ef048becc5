#include "notes.hpp"

#include "game/words/figures.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {
namespace {

Line gauge_line(const Look& look, const Note::Gauge& gauge, int columns) {
    constexpr int label_width = 11;
    constexpr int figure_width = 5;
    constexpr int widest = 36;
    Line line{{unicode::padded(gauge.label, label_width), Role::muted}};
    append(line, bar_line(look, std::min(columns, widest) - label_width - figure_width, gauge.share,
                          gauge.role));
    line.push_back(
        {unicode::right_aligned(words::cut_percent(look.words, gauge.share), figure_width)});
    return line;
}

/// Unless the note is essential, whole parts give way from its end, so that no sentence is cut.
Lines lines_of(const Look& look, const Note& note, int columns, int rows) {
    const std::string separator(look.symbols.separator);
    Lines parts = note.parts;
    Lines lines = note.is_wrapped ? parts : flowed(look, parts, separator, columns);
    if (note.gauge) {
        lines.push_back(gauge_line(look, *note.gauge, columns));
    }
    while (note.need != Need::essential && !lines.empty() && std::ssize(lines) > rows) {
        parts.resize(note.is_wrapped ? 0 : std::max<std::size_t>(parts.size(), 1) - 1);
        lines = flowed(look, parts, separator, columns);
    }
    return lines;
}

} // namespace

Note note_of(const std::vector<std::string>& texts, Role role, Need need) {
    Note note{.need = need};
    for (const std::string& text : texts) {
        if (!text.empty()) {
            note.parts.push_back({{text, role}});
        }
    }
    return note;
}

Note note_of(const std::string& text, Role role, Need need) {
    return note_of(std::vector{text}, role, need);
}

Note message_of(const std::string& text, Role role, Need need) {
    Note message = note_of(text, role, need);
    message.is_message = true;
    return message;
}

Note gauge_note(Note::Gauge gauge, bool starts_paragraph) {
    return {{}, Need::useful, starts_paragraph, std::move(gauge)};
}

Lines note_lines(const Look& look, const std::vector<Note>& notes, int columns, int rows) {
    std::vector<Lines> kept(notes.size());
    int paragraphs = 0;
    for (const Need need : {Need::essential, Need::useful, Need::extra}) {
        for (std::size_t i = 0; i < notes.size(); ++i) {
            const Note& note = notes[i];
            if (note.need != need) {
                continue;
            }
            Lines lines = lines_of(look, note, columns, rows);
            rows -= static_cast<int>(lines.size());
            paragraphs += !lines.empty() && note.starts_paragraph ? 1 : 0;
            kept[i] = std::move(lines);
        }
    }
    Lines all;
    for (std::size_t i = 0; i < notes.size(); ++i) {
        if (notes[i].starts_paragraph && !kept[i].empty() && --paragraphs < rows && !all.empty()) {
            all.emplace_back();
        }
        all.insert(all.end(), kept[i].begin(), kept[i].end());
    }
    return all;
}

} // namespace mines::screens

#include "columns.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

#include <algorithm>

namespace mines::words {
namespace {

constexpr int column_gap = 2;

/// Returns the room that is left over.
int leave_out_columns(std::vector<Column>& columns, std::vector<Cells>& rows, int room) {
    room += column_gap;
    for (const Column& column : columns) {
        room -= column.width + column_gap;
    }
    while (room < 0) {
        const auto least = std::ranges::max_element(columns, {}, &Column::gives_way);
        if (least->gives_way == 0) {
            break;
        }
        room += least->width + column_gap;
        for (Cells& row : rows) {
            row.erase(row.begin() + (least - columns.begin()));
        }
        columns.erase(least);
    }
    return room;
}

/// By ear, each figure comes after its heading, and there is no line of headings.
TableLines read_out(const Words& words, std::span<const Column> columns,
                    std::span<const Cells> rows) {
    TableLines table(1);
    for (const Cells& row : rows) {
        std::vector<std::string> parts;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (std::ranges::any_of(unicode::decode(row[i].text), unicode::is_letter_or_digit)) {
                parts.push_back(words("speech.figure", words(columns[i].heading), row[i].text));
            }
        }
        table.push_back({words("speech.sentence", words.list(parts))});
    }
    return table;
}

} // namespace

TableLines lined_up(const Words& words, std::vector<Column> columns, std::vector<Cells> rows,
                    int room, std::vector<int>* widths) {
    if (words.is_spoken()) {
        return read_out(words, columns, rows);
    }
    Cells& top = *rows.emplace(rows.begin());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        top.emplace_back(columns[i].heading != nullptr ? words(columns[i].heading) : "",
                         Tone::muted);
        for (const Cells& row : rows) {
            columns[i].width = std::max(columns[i].width, unicode::width(row[i].text));
        }
        if (widths != nullptr) {
            widths->resize(columns.size());
            columns[i].width = (*widths)[i] = std::max(columns[i].width, (*widths)[i]);
        }
    }
    const int spare = leave_out_columns(columns, rows, room);
    const int gap = column_gap + (room < any_width && spare >= std::ssize(columns) ? 1 : 0);
    for (Cells& row : rows) {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const auto align = columns[i].side == '<' ? unicode::padded : unicode::right_aligned;
            row[i].text = align(row[i].text, columns[i].width).insert(0, i > 0 ? gap : 0, ' ');
        }
    }
    return rows;
}

std::string table_text(std::span<const Cells> lines) {
    std::vector<std::string> texts;
    for (const Cells& line : lines) {
        std::string& text = texts.emplace_back();
        std::ranges::for_each(line, [&](const Cell& cell) { text += cell.text; });
        text.erase(text.find_last_not_of(' ') + 1);
    }
    return joined(texts, "\n");
}

} // namespace mines::words

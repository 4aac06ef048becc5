#pragma once

#include "words.hpp"

/// Lines cells up in columns, for the screens and the commands alike.
namespace mines::words {

/// What a cell is, for a screen that has colours.
enum class Tone : std::uint8_t { plain, muted, won, lost, best };

struct Cell {
    Cell(std::string words, Tone kind = Tone::plain) : text(std::move(words)), tone(kind) {}
    Cell(const char* words) : text(words) {}

    std::string text;
    Tone tone = Tone::plain;
};
using Cells = std::vector<Cell>;

/// The cells are padded, so that columns line up whatever the width of their characters. The first
/// line holds the headings.
using TableLines = std::vector<Cells>;

struct Column {
    const char* heading; ///< The key of a sentence, or null for none.
    char side;           ///< '<' or '>'.
    int gives_way = 0;   ///< Where room is short, the highest goes first. 0 stays.
    int width = 0;
};

/// For one page of a long table, no column is narrower than in `widths`, which is updated.
[[nodiscard]] TableLines lined_up(const Words& words, std::vector<Column> columns,
                                  std::vector<Cells> rows, int room,
                                  std::vector<int>* widths = nullptr);
[[nodiscard]] std::string table_text(std::span<const Cells> lines);

} // namespace mines::words

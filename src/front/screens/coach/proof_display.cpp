#include "proof_display.hpp"

#include "game/words/explanations.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

#include <map>

namespace mines::screens {
namespace {

using solver::ProofStep;
using Steps = std::span<const ProofStep>;

Tile tile_of_mark(const Look& look, char mark) {
    switch (mark) {
    case words::safe_mark: return {look.symbols.heat[0], Role::safe};
    case words::start_mark: return {look.symbols.pointer, Role::safe};
    case words::mine_mark: return {look.symbols.mine, Role::risk_high};
    default: return {static_cast<char32_t>(mark), mark % 2 == 1 ? Role::letter : Role::next_letter};
    }
}

/// Each "[A]" takes the look that those cells have on the board.
Line with_marks(const Look& look, const Span& span) {
    Line line;
    std::string_view rest = span.text;
    for (std::size_t at = 0;
         (at = rest.find('[')) != std::string_view::npos && at + 3 <= rest.size();
         rest.remove_prefix(at + 3)) {
        const Tile tile = tile_of_mark(look, rest[at + 1]);
        const bool has_paper = look.theme[tile.role].paper != canvas::terminal_colour;
        line.push_back({std::string(rest.substr(0, at)), span.role});
        line.push_back({unicode::encode(std::u32string{has_paper ? U' ' : U'[', tile.symbol,
                                                       has_paper ? U' ' : U']'}),
                        tile.role});
    }
    line.push_back({std::string(rest), span.role});
    return line;
}

/// A proof to be read in stretches, from `first` up to `end`. Its lead is 0, and its steps count
/// from 1.
struct Passage {
    const Look& look;
    const PageLayout& layout;
    Steps steps;
    const std::string& lead;
    const Span& close;
    Span turn; ///< It stands in for `close` until then.

    [[nodiscard]] std::size_t size() const { return steps.size() + 1; }

    [[nodiscard]] Steps part(std::size_t first, std::size_t end) const {
        return steps.first(std::max<std::size_t>(end, 1) - 1).subspan(first > 0 ? first - 1 : 0);
    }

    [[nodiscard]] Lines lines(std::size_t first, std::size_t end, bool is_airy) const {
        std::vector<std::string> texts =
            step_texts(look.words, part(first, end), words::Pointing::by_highlight, steps);
        texts.insert(texts.begin(), first == 0 ? 1 : 0, lead);
        Lines lines;
        bool has_step = false;
        const auto add = [&](const Span& sentence, std::string number) {
            const int indent = number.empty() ? 0 : 3;
            const bool follows_step = !number.empty() && std::exchange(has_step, true);
            if (!lines.empty() && !sentence.text.empty() && (is_airy || !follows_step)) {
                lines.emplace_back();
            }
            for (const Line& line :
                 sentence_lines(look, sentence, layout.note_columns() - indent)) {
                lines.push_back(
                    {{unicode::padded(std::exchange(number, ""), indent), Role::muted}});
                append(lines.back(), with_marks(look, line.front()));
            }
        };
        if (!layout.has_panel()) { // Rows are scarce, so it all runs on.
            texts.insert(texts.begin(), first > 1 ? look.words("proof.step", first) : "");
            texts.push_back(end == size() ? close.text : "");
            add({look.words.sentences(texts)}, "");
            return lines;
        }
        for (std::size_t i = first; i < end; ++i) {
            const bool is_numbered = i > 0 && steps.size() > 1;
            add({texts[i - first], is_numbered && i + 1 == end ? Role::strong : Role::text},
                is_numbered ? std::to_string(i) : "");
        }
        add(end == size() ? close : turn, "");
        return lines;
    }
};

/// The mine that went off shows through, and so does a flag unless a sentence gives the cell's
/// mark.
Tile laid_over(const Look& look, Tile mark, Tile tile, bool is_named) {
    const bool is_flag = tile.role == Role::flag || tile.role == Role::wrong_flag;
    if (mark.symbol == look.symbols.mine &&
        ((is_flag && !is_named) || tile.role == Role::exploded)) {
        mark.symbol = tile.symbol;
    } else if (mark.symbol == look.symbols.heat[0] && is_flag) {
        mark.symbol = look.symbols.wrong_flag;
    }
    if (tile.role == Role::exploded || tile.role == Role::wrong_flag) {
        mark.role = tile.role;
    }
    return mark;
}

void mark_cells(BoardPage& page, const Look& look, Steps earlier, Steps shown) {
    std::map<Position, Tile> marks;
    const auto mark = [&](const solver::Share& share) {
        for (const Position at : share.cells) {
            marks[at] = tile_of_mark(look, words::mark_of(share));
        }
    };
    for (const ProofStep& step : earlier) {
        if (step.proves_cells()) {
            mark({step.found.cells, step.found.mines});
        }
    }
    std::vector<Position> named;
    for (const ProofStep& step : shown) {
        named.insert(named.end(), step.found.cells.begin(), step.found.cells.end());
        std::ranges::for_each(step.given, mark);
        mark(step.found);
        if (step.proves_cells()) {
            marks[step.found.cells.front()].role =
                step.found.mines > 0 ? Role::risk_high : Role::safe;
        }
        if (step.clue) {
            marks[page.layout.board.turned(*step.clue)] = {
                number_tile(step.number).symbol,
                &step == &shown.back() ? Role::clue : Role::support, false};
        }
    }
    overlay(page, [&look, marks = std::move(marks), named](Position at, Tile tile) {
        const auto found = marks.find(at);
        return found == marks.end()
                   ? tile
                   : laid_over(look, found->second, tile, std::ranges::count(named, at) > 0);
    });
}

/// A narrow row of buttons has no room for Pause and New beside it.
void offer_turn(BoardPage& page, const Look& look, const Tip& turn) {
    std::erase_if(page.tips, [&](const Tip& other) { return other.keys == turn.keys; });
    for (Tip& other : page.tips) {
        const auto action = other.keys.empty() ? std::nullopt : look.keys.action_of(other.keys[0]);
        if (look.is_tapped && (action == Action::pause || action == Action::new_game)) {
            other.need = Need::useful;
        }
    }
    page.tips.push_back(turn);
}

Span pattern_name(const Look& look, const solver::Hint& hint, Reading reading) {
    return {reading.names_pattern ? words::pattern_text(look.words, hint) : "", Role::muted};
}

} // namespace

Note note_with_marks(const Look& look, const BoardPage& page, const Span& sentence, Need need) {
    Note note{.need = need, .is_wrapped = true};
    for (const Line& line : sentence_lines(look, sentence, page.layout.note_columns())) {
        note.parts.push_back(with_marks(look, line.front()));
    }
    return note;
}

void light_clues(BoardPage& page, const solver::Hint& hint) {
    overlay(page, [&hint](Position at, Tile tile) {
        if (std::ranges::count(hint.clues, at) > 0) {
            tile.role = Role::clue;
        } else if (std::ranges::count(hint.supports, at) > 0) {
            tile.role = Role::support;
        }
        return tile;
    });
}

void show_proof(BoardPage& page, const Look& look, const solver::Hint& hint, Reading reading,
                const std::string& lead, const Span& close) {
    const char* const turn = reading.key == Action::hint ? "tip.next_step" : "tip.read_on";
    // So that "the left 1" is true of an upright board.
    std::vector<ProofStep> as_shown = hint.steps;
    for (ProofStep& step : as_shown) {
        step.clue = step.clue ? std::optional(page.layout.board.turned(*step.clue)) : std::nullopt;
    }
    const Passage passage{
        look,
        page.layout,
        as_shown,
        lead,
        close,
        {look.words("proof.more", look.is_tapped
                                      ? '"' + tip_for(look, turn, reading.key).meaning + '"'
                                      : look.label(reading.key)),
         Role::accent}};
    const std::size_t count = passage.size();
    const int rows = spare_rows(look, page);
    const auto fits = [&](std::size_t first, std::size_t end) {
        return std::ssize(passage.lines(first, end, false)) <= rows;
    };
    std::size_t end = std::min<std::size_t>(count, lead.empty() ? 2 : 1);
    while (end < (reading.starts_at_one ? 2 : count) && fits(0, end + 1) &&
           words::can_show_together(passage.part(0, end + 1))) {
        ++end;
    }
    const bool is_paged = end < count;
    end += (reading.turns + (reading.starts_at_end ? count - end : 0)) % (count - end + 1);
    page.has_more_steps = end < count;
    if (page.has_more_steps || (is_paged && reading.comes_round)) {
        offer_turn(page, look, tip_for(look, end < count ? turn : "tip.first_step", reading.key));
    }
    std::size_t first = end - 1;
    while (first > 0 && fits(first - 1, end)) {
        --first;
    }
    // Earlier steps stay to be read, but where their marks clash the board shows the later ones.
    std::size_t marked = end - 1;
    while (marked > first && words::can_show_together(passage.part(marked - 1, end))) {
        --marked;
    }
    const Lines airy = passage.lines(first, end, true);
    page.notes.push_back(
        {.parts = std::ssize(airy) < rows ? airy : passage.lines(first, end, false),
         .is_wrapped = true});
    mark_cells(page, look, passage.part(0, marked), passage.part(marked, end));
    if (reading.turns > 0 && end > 1 && page.focus) { // The number may be out of sight.
        page.focus = hint.steps[end - 2].clue.value_or(*page.focus);
    }
}

void show_hint(BoardPage& page, const Look& look, const solver::Hint& hint, Reading reading,
               const std::string& lead) {
    if (hint.overflagged && !hint.wrong_flag) {
        overlay(page, [around = page.layout.board.board().around(hint.overflagged->at)](Position at,
                                                                                        Tile tile) {
            const bool is_suspect = tile.role == Role::flag && std::ranges::count(around, at) > 0;
            return is_suspect ? Tile{tile.symbol, Role::wrong_flag} : tile;
        });
    }
    show_proof(page, look, hint, reading,
               look.words.sentences(
                   std::array{lead, hint_lead(look.words, hint, words::Pointing::by_highlight)}),
               pattern_name(look, hint, reading));
}

void show_verdict(BoardPage& page, const Look& look, const Verdict& verdict, Reading reading) {
    const auto& [judgement, reason] = verdict;
    if (!reason || !reason->is_mine) {
        overlay(page, [&look, better = judgement.better,
                       proved = judgement.better_risk == 0](Position at, Tile tile) {
            const char32_t mark = proved ? look.symbols.heat[0] : look.symbols.pointer;
            const bool is_flagged = tile.symbol == look.symbols.wrong_flag;
            return at == better ? Tile{is_flagged ? tile.symbol : mark, Role::safe} : tile;
        });
    }
    const std::string lead = judgement_text(look.words, judgement, words::Pointing::by_highlight);
    if (reason) {
        show_proof(page, look, *reason, reading, lead, pattern_name(look, *reason, reading));
    } else {
        page.notes.push_back(note_of(lead));
    }
}

} // namespace mines::screens

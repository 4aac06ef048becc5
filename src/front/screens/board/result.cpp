#include "result.hpp"

#include "game/words/figures.hpp"
#include "mines/formats/game_id.hpp"

namespace mines::screens {

void show_headline(BoardPage& page, const Look& look, const Result& result) {
    page.notes.insert(page.notes.begin(),
                      note_of(words::headline(look.words, result),
                              result.status == Status::won ? Role::good : Role::bad));
}

void show_share_cleared(BoardPage& page, const Look& look, const Game& game) {
    const double share = game.share_opened();
    if (page.layout.has_panel()) {
        page.notes.push_back(gauge_note({look.words("pace.cleared"), share}, true));
    } else { // Beside the headline, which saves a row.
        page.notes.front().parts.push_back(
            {{look.words("result.cleared", words::cut_percent(look.words, share))}});
    }
}

void show_figures(BoardPage& page, const Look& look, const Result& result,
                  const Recording& recording, const Game& game, int fewest_clicks, Need need) {
    if (result.status == Status::lost) {
        show_share_cleared(page, look, game);
    }
    if (const std::optional<Millis> estimate = result.estimated_time();
        result.status == Status::lost && page.layout.has_panel() &&
        estimate >= std::chrono::seconds(1)) {
        page.notes.push_back(
            note_of(look.words("result.pace", words::clock_time(look.words, *estimate)), Role::text,
                    Need::useful));
        page.notes.back().starts_paragraph = false;
    }
    std::vector<std::string> figures = words::result_figures(look.words, result, fewest_clicks);
    if (page.layout.has_panel()) {
        figures.pop_back(); // The estimate has been given in words.
    }
    page.notes.push_back(note_of(figures, Role::text, need));

    // An ID is shown only where it fits on one line, to be copied. A daily's would spoil it.
    const int columns = page.layout.note_columns();
    if (recording.day == 0 && formats::has_game_id(game.size()) &&
        game.size().area() / 4 < columns) {
        if (const std::string id = formats::game_id_of(recording); std::ssize(id) <= columns) {
            page.notes.push_back(note_of(look.words("share.id", id), Role::muted, Need::extra));
            page.notes.back().starts_paragraph = false;
        }
    }
}

} // namespace mines::screens

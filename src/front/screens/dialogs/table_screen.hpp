#pragma once

#include "front/screens/screen.hpp"
#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/tips.hpp"
#include "game/words/tables.hpp"

namespace mines::screens {

/// Draws what surrounds a page, with the page's tips, and gives the place of a body that wants that
/// width and height.
using Frame = std::function<Box(Canvas&, std::vector<Tip>, int width, int height)>;

/// A table with a chosen row. Where the rows are games, they can be watched, retried and continued.
class TableScreen : public Screen {
public:
    /// With no frame it is a screen by itself, under its `title`.
    explicit TableScreen(Context& shared, Frame frame = nullptr)
        : context(shared), frame_(std::move(frame)) {}

    Next press(Key key, Instant now) override;
    Next click(Click click, Instant now) final;
    void scroll(int direction, Point at) final;
    [[nodiscard]] bool refuses_repeat() const final { return !warning_.empty(); }
    void draw(Canvas& canvas, Instant now) final;

protected:
    static constexpr int most_rows_shown = 300;

    [[nodiscard]] virtual words::TableLines table(int width) const = 0;
    [[nodiscard]] virtual int row_count() const { return static_cast<int>(games.size()); }
    /// Is called for Enter and for a click. `confirmed` is true for the second press that a warning
    /// asked for.
    virtual Next open_row(bool confirmed) { return open_game(Action::reveal, confirmed); }
    /// The sentence that says what Enter does to the chosen game.
    [[nodiscard]] virtual const char* enter_tip() const { return "tip.watch"; }
    virtual void after(std::optional<Action> /*action*/) {}
    Next open_game(Action action, bool confirmed);
    void rows_changed() { table_.clear(); }

    Context& context;
    std::string title;
    Line headline; ///< Stands above the table.
    std::string caption;
    std::vector<Tip> own_tips;
    std::vector<Summary> games; ///< One for each row, or none. An id of 0 is a row with no game.
    std::optional<Fault>
        fault; ///< The store's latest failure, which shows in place of the caption.
    Selection selection;
    int first_row = 0; ///< The row that `table` begins with.

private:
    [[nodiscard]] Lines headline_lines(int columns) const;
    void draw_row(Canvas& canvas, Box box, int row) const;
    [[nodiscard]] std::vector<Tip> tips() const;
    [[nodiscard]] bool is_on_a_game() const {
        return !games.empty() && games[selection.row].id != 0;
    }
    [[nodiscard]] bool can_continue() const;
    Next continue_game();

    Frame frame_;
    std::string warning_;
    std::optional<Action> to_confirm_;
    words::TableLines table_;
    int table_columns_ = 0;
};

} // namespace mines::screens

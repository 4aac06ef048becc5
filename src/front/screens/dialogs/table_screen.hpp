#pragma once

#include "front/screens/screen.hpp"
#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/tips.hpp"
#include "game/words/tables.hpp"

namespace mines::screens {

/// The colour in which a list names an outcome.
[[nodiscard]] constexpr Role role_of(Outcome outcome) {
    const Role unless_won = outcome == Outcome::lost ? Role::lost_text : Role::muted;
    return outcome == Outcome::won ? Role::won_text : unless_won;
}

/// A table with a chosen row. Where the rows are games, they can be watched, retried and continued.
class TableScreen : public Screen {
public:
    explicit TableScreen(Context& shared) : context(shared) {}

    Next press(Key key, Instant now) final;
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
    /// Enter on the chosen game leads to its ghost, and not only to its replay.
    [[nodiscard]] virtual bool offers_ghost() const { return false; }
    virtual void after(std::optional<Action> /*action*/) {}
    Next open_game(Action action, bool confirmed);
    void rows_changed() { table_.clear(); }

    Context& context;
    std::string title;
    std::string caption;
    std::vector<Tip> own_tips;
    std::vector<Summary> games;
    std::optional<Fault>
        fault; ///< The store's latest failure, which shows in place of the caption.
    Selection selection;
    int first_row = 0; ///< The row that `table` begins with.

private:
    void draw_row(Canvas& canvas, Box box, int row) const;
    [[nodiscard]] std::vector<Tip> tips() const;
    [[nodiscard]] bool can_continue() const;
    Next continue_game();

    std::string warning_;
    std::optional<Action> to_confirm_;
    words::TableLines table_;
    int table_columns_ = 0;
};

} // namespace mines::screens

#include "rivals_screen.hpp"

#include "../records/table_screen.hpp"
#include "mines/store/internal/matches.hpp"
#include "mines/text/internal/matches.hpp"

namespace mines::ui {

namespace {

class RivalsScreen final : public TableScreen {
public:
    explicit RivalsScreen(Context& shared) : TableScreen(shared) {
        rivals_ = context.keeper.attempt([&](store::Store& store) {
            return store::Matches(store).rivalries(context.keeper.player);
        });
        title = context.look.words("together.record");
        caption =
            context.look.words(rivals_.empty() ? "together.no_record" : "together.about_record");
    }

private:
    [[nodiscard]] text::Table table(int width) const override {
        return text::rivals_table(context.look.words, rivals_, width);
    }

    [[nodiscard]] int row_count() const override { return static_cast<int>(rivals_.size()); }
    Next open_row(bool /*confirmed*/) override { return {}; }

    std::vector<match::Rivalry> rivals_;
};

} // namespace

std::unique_ptr<Screen> rivals_screen(Context& context) {
    return std::make_unique<RivalsScreen>(context);
}

} // namespace mines::ui

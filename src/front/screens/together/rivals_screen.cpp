#include "front/screens/dialogs/table_screen.hpp"
#include "game/store/matches.hpp"
#include "game/words/matches.hpp"
#include "together_screens.hpp"

namespace mines::screens {

namespace {

class RivalsScreen final : public TableScreen {
public:
    explicit RivalsScreen(Context& shared) : TableScreen(shared) {
        rivals_ = context.profile
                      .ask([&](store::Store& store) {
                          return store::Matches(store).rivalries(context.profile.player);
                      })
                      .or_note(fault);
        title = context.look.words("together.record");
        caption =
            context.look.words(rivals_.empty() ? "together.no_record" : "together.about_record");
    }

private:
    [[nodiscard]] words::TableLines table(int width) const override {
        return words::rivals_table(context.look.words, rivals_, width);
    }

    [[nodiscard]] int row_count() const override { return static_cast<int>(rivals_.size()); }

    std::vector<Rivalry> rivals_;
};

} // namespace

std::unique_ptr<Screen> rivals_screen(Context& context) {
    return std::make_unique<RivalsScreen>(context);
}

} // namespace mines::screens

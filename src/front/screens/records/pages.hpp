#pragma once

#include "front/screens/dialogs/table_screen.hpp"

/// The pages under the tabs of Records. Each is made afresh for its tab and its contest.
namespace mines::screens {

/// What the player has chosen, which outlasts the pages.
struct RecordsView {
    Frame frame;
    Contest contest; ///< With the dailies joined.
    bool lists_each_bbbv = false;
    store::GameQuery games;
    int chart = 0;
    store::GameQuery leaders = store::GameQuery::leaders({});
    bool lists_every_win = false;
};

[[nodiscard]] std::unique_ptr<Screen> bests_page(Context& context, RecordsView& view);
[[nodiscard]] std::unique_ptr<Screen> games_page(Context& context, RecordsView& view);
/// Charts and advice. Games that have no verdict yet are judged while it is open.
[[nodiscard]] std::unique_ptr<Screen> progress_page(Context& context, RecordsView& view);
[[nodiscard]] std::unique_ptr<Screen> leaderboard_page(Context& context, RecordsView& view);
/// The last thirty days, with the player's result on each.
[[nodiscard]] std::unique_ptr<Screen> dailies_page(Context& context, RecordsView& view);

/// The order that follows this one, going round.
[[nodiscard]] inline store::GameOrder order_after(store::GameOrder order,
                                                  std::span<const store::GameOrder> orders) {
    return orders[(std::ranges::find(orders, order) - orders.begin() + 1) % orders.size()];
}

} // namespace mines::screens

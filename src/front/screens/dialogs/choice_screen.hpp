#pragma once

#include "front/screens/screen.hpp"
#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/tips.hpp"

#include <functional>

namespace mines::screens {

struct Choice {
    std::string name;
    std::string value;
    /// Where the choice leads. It is null for a gap between groups.
    std::function<Destination(Context&)> choose;
    /// A switch has this, which Left and Right call with -1 and 1.
    std::function<void(int)> turn;
    std::string about; ///< Is shown above the keys while this row is chosen.
    Role value_role = Role::muted;
};

[[nodiscard]] Choice switch_of(std::string name, std::string value,
                               const std::function<void(int)>& turn);
/// The index that many steps on, going round from the last to the first.
[[nodiscard]] inline int turned(std::ptrdiff_t index, int step, std::ptrdiff_t count) {
    return static_cast<int>((index + step + count) % count);
}

/// Makes a Choice's `choose` function that simply opens the destination.
template <class Where>
[[nodiscard]] auto leading_to(Where where) {
    return [where](Context&) { return where; };
}

/// A list of things to open.
class ChoiceScreen : public Screen {
public:
    explicit ChoiceScreen(Context& shared) : context(shared) {}

    Next press(Key key, Instant now) override;
    Next click(Click click, Instant now) final;
    void scroll(int direction, Point at) final;
    void draw(Canvas& canvas, Instant now) override;

protected:
    /// Handles the actions that neither move through the list nor choose from it.
    virtual Next act(Action action) { return {.close = action == Action::menu}; }
    [[nodiscard]] int count() const { return static_cast<int>(choices.size()); }
    [[nodiscard]] int choices_width() const;
    Next choose(Instant now);
    void draw_choices(Canvas& canvas, Box box);

    Context& context;
    std::vector<Choice>
        choices; ///< `enter` fills them, and is called again after a choice that opens nothing.
    Selection selection;
    std::string title;
    std::vector<Tip> more_tips;
    bool is_done = false; ///< A choice sets this to close the screen.
};

} // namespace mines::screens

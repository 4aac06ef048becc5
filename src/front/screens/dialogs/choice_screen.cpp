#include "choice_screen.hpp"

#include "front/screens/widgets/page.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {

Choice switch_of(std::string name, std::string value, const std::function<void(int)>& turn) {
    return {std::move(name), std::move(value),
            [turn](Context&) {
                turn(1);
                return nullptr;
            },
            turn};
}

Next ChoiceScreen::press(Key key, Instant now) {
    const std::optional<Action> action = list_action(context.look, key);
    if (action == Action::reveal) {
        return choose(now);
    }
    if (const auto turn = choices[selection.row].turn;
        turn && (action == Action::left || action == Action::right)) {
        turn(action == Action::left ? -1 : 1);
        enter(now);
        return {};
    }
    if (!selection.move(action, count())) {
        return action ? act(*action) : Next{};
    }
    if (!choices[selection.row].choose) {
        selection.move(action == Action::up ? action : Action::down, count());
    }
    return {};
}

Next ChoiceScreen::click(Click click, Instant now) {
    const int before = selection.row;
    if (const auto row = selection.pick(click.at); row && choices[*row].choose) {
        return choose(now);
    }
    selection.row = before;
    return {};
}

void ChoiceScreen::scroll(int direction, Point /*at*/) {
    selection.scroll(direction, count());
    if (!choices[selection.row].choose) {
        selection.row += direction < 0 ? -1 : 1;
    }
}

int ChoiceScreen::choices_width() const {
    constexpr int margins = 7;
    int width = 41;
    for (const Choice& choice : choices) {
        width = std::max(width, unicode::width(choice.name + choice.value) + margins);
    }
    return width;
}

void ChoiceScreen::draw(Canvas& canvas, Instant /*now*/) {
    const Look& look = context.look;
    std::vector tips{named_tip(look, "tip.choose", {Key::up, Key::down}),
                     tip_for(look, "tip.open", Key::enter)};
    tips.push_back(choices[selection.row].turn
                       ? named_tip(look, "tip.change", {Key::left, Key::right})
                       : Tip());
    tips.insert(tips.end(), more_tips.begin(), more_tips.end());
    tips.push_back(tip_for(look, "tip.back", Key::escape));
    context.remark = context.remark.empty() ? choices[selection.row].about : context.remark;
    draw_choices(canvas, draw_page(canvas, context, title, tips, choices_width(),
                                   std::min(count(), std::max(8, canvas.height() - 6))));
}

void ChoiceScreen::draw_choices(Canvas& canvas, Box box) {
    selection.draw(canvas, context.look, box, count(), [&](int row, int y) {
        draw_choice(canvas, context.look, {box.x, y, box.width, 1}, choices[row].name,
                    choices[row].value, row == selection.row, choices[row].value_role);
    });
}

Next ChoiceScreen::choose(Instant now) {
    Destination chosen = choices[selection.row].choose(context);
    if (leads_nowhere(chosen)) {
        enter(now);
    }
    return {is_done, std::move(chosen)};
}

} // namespace mines::screens

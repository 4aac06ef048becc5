#include "help_screen.hpp"

#include "mines/unicode/width.hpp"
#include "widgets.hpp"

#include <utility>

namespace mines::ui {
namespace {

struct HelpLine {
    std::string keys;
    std::string meaning;
};

HelpLine help_line(const Context& context, std::span<const Action> group, std::string_view topic) {
    const Look& look = context.look;
    std::vector<std::string> ways;
    if (group.size() == 2) { // Two actions are told apart; more read best as rows, like h j k l.
        for (const Action& action : group) {
            ways.push_back(help_line(context, {&action, 1}, topic).keys);
        }
        return {text::joined(ways, " / "), look.words(topic)};
    }
    for (std::size_t nth = 0; !look.label(group, nth).empty(); ++nth) {
        ways.push_back(look.label(group, nth));
    }
    for (const auto& [action, click] : {std::pair{Action::reveal, "key.left_click"},
                                        {Action::flag, "key.right_click"},
                                        {Action::chord, "key.middle_click"}}) {
        if (group.front() == action && context.settings.mouse) {
            ways.push_back(look.words(click));
        }
    }
    return {text::joined(ways, ", "), look.words(topic)};
}

std::vector<HelpLine> help_lines(const Context& context) {
    std::vector<HelpLine> lines;
    std::vector<Action> group;
    const auto table = settings::actions();
    for (std::size_t i = 0; i < table.size(); ++i) {
        group.push_back(table[i].action);
        if (i + 1 == table.size() || table[i + 1].topic != table[i].topic) {
            lines.push_back(help_line(context, group, table[i].topic));
            group.clear();
        }
    }
    return lines;
}

class HelpScreen final : public Screen {
public:
    explicit HelpScreen(const Context& context)
        : look_(context.look), lines_(help_lines(context)) {}

    Next press(Key key, Instant /*now*/) override {
        const std::optional<Action> action = list_action(look_, key);
        if (hidden_ > 0 && (action == Action::up || action == Action::down)) {
            first_ = std::clamp(first_ + (action == Action::up ? -1 : 1), 0, hidden_);
            return {};
        }
        return {.close = true};
    }

    Next click(Click /*click*/, Instant /*now*/) override { return {.close = true}; }

    void draw(Canvas& canvas, Instant /*now*/) override {
        int left = 0;
        int right = 0;
        for (const HelpLine& line : lines_) {
            left = std::max(left, unicode::width(line.keys) + 2);
            right = std::max(right, unicode::width(line.meaning));
        }
        right = std::clamp(canvas.width() - left, std::min(right, 12), right);
        std::vector<HelpLine> rows;
        for (HelpLine line : lines_) {
            for (std::string& part : unicode::wrapped(line.meaning, right)) {
                rows.push_back({std::exchange(line.keys, ""), std::move(part)});
            }
        }
        const std::vector<std::string> goal =
            unicode::wrapped(look_.words("help.goal"), canvas.width());
        const int top = static_cast<int>(goal.size()) + 1;
        const int height = top + static_cast<int>(rows.size());
        const bool scrolls = height + 2 > canvas.height();
        const Box body = draw_page(
            canvas, look_, look_.words("help.title"),
            {scrolls ? look_.words("tip.scroll") : "", look_.tip("tip.back", Key::escape)},
            left + right, height);
        hidden_ = height - body.height;
        first_ = std::min(first_, hidden_);
        for (int y = 0; y < body.height; ++y) {
            if (const int row = first_ + y - top; row >= 0) {
                canvas.write({body.x, body.y + y}, rows[row].keys, look_.theme[Role::strong]);
                canvas.write({body.x + left, body.y + y}, rows[row].meaning);
            } else if (row < -1) {
                canvas.write_centred(body.y + y, goal[first_ + y]);
            }
        }
    }

private:
    const Look& look_;
    std::vector<HelpLine> lines_;
    int first_ = 0;
    int hidden_ = 0;
};

} // namespace

std::unique_ptr<Screen> help_screen(Context& context) {
    return std::make_unique<HelpScreen>(context);
}

} // namespace mines::ui

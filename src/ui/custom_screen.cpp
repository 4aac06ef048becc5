#include "custom_screen.hpp"

#include "game_screen.hpp"
#include "mines/text/figures.hpp"
#include "mines/unicode/typed.hpp"
#include "widgets.hpp"

namespace mines::ui {
namespace {

constexpr std::array field_names{"custom.width", "custom.height", "custom.mines"};
constexpr int field_count = 3;
constexpr std::size_t longest_value = 7;

class CustomScreen final : public Screen {
public:
    explicit CustomScreen(Context& context) : context_(context) {
        const Level level =
            is_standard(context.last_level) ? Level{{24, 16}, 70} : context.last_level;
        values_ = {std::to_string(level.size.width), std::to_string(level.size.height),
                   std::to_string(level.mines)};
    }

    Next press(Key key, Instant /*now*/) override {
        std::string& value = values_[selection_.row];
        if (key >= Key{U'0'} && key <= Key{U'9'}) {
            value.resize(editing_ ? std::min(value.size(), longest_value - 1) : 0);
            value += static_cast<char>(key);
            editing_ = true;
            return {};
        }
        if (key == Key::backspace || key == Key::del) {
            value.resize(value.empty() ? 0 : value.size() - 1);
            editing_ = true;
            return {};
        }
        editing_ = false;
        const std::optional<Action> action = list_action(context_.look, key);
        if (action == Action::left || action == Action::right) {
            const int number = unicode::to_number<int>(value).value_or(0);
            value = std::to_string(std::max(0, number + (action == Action::left ? -1 : 1)));
        } else if (action == Action::reveal) {
            return submit();
        }
        selection_.move(action, field_count);
        return {.close = action == Action::menu};
    }

    Next click(Click click, Instant /*now*/) override {
        editing_ = false;
        selection_.pick(click.at);
        return {};
    }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const Box body =
            draw_page(canvas, look, look.words("custom.title"),
                      {look.words("tip.type"), look.words("tip.choose"),
                       look.tip("tip.start", Key::enter), look.tip("tip.back", Key::escape)},
                      30, field_count + 3);
        const Reading reading = read();
        selection_.draw(body, field_count, [&](int row, int y) {
            draw_choice(canvas, look, {body.x, y, body.width, 1}, look.words(field_names[row]),
                        values_[row], row == selection_.row);
            if (row == reading.bad_field) {
                canvas.write({body.x + body.width + 1, y}, " ! ", look.theme[Role::warning]);
            }
        });
        draw_paragraph(canvas,
                       {.y = body.y + field_count + 1, .height = body.height - field_count - 1},
                       reading.remark, look.theme[reading.level ? Role::text : Role::warning]);
    }

private:
    struct Reading {
        std::optional<Level> level;
        int bad_field = -1;
        std::string remark;
    };

    [[nodiscard]] Reading read() const {
        const text::Words& words = context_.look.words;
        int field = 0;
        try {
            Level level;
            level.size.width = parse_width(values_[field]);
            level.size.height = parse_height(values_[++field]);
            level.mines = parse_mines(values_[++field], level.size);
            const double density = static_cast<double>(level.mines) / level.size.area();
            return {.level = level, .remark = words("custom.density", text::percent(density))};
        } catch (const Fault& fault) {
            return {.bad_field = field, .remark = words.explain(fault)};
        }
    }

    Next submit() {
        const Reading reading = read();
        if (!reading.level) {
            selection_.row = reading.bad_field;
            return {};
        }
        return {.close = true, .open = start_game(context_, *reading.level)};
    }

    Context& context_;
    std::array<std::string, field_count> values_;
    Selection selection_;
    bool editing_ = false; // The first digit typed in a field replaces its value.
};

} // namespace

std::unique_ptr<Screen> custom_screen(Context& context) {
    return std::make_unique<CustomScreen>(context);
}

} // namespace mines::ui

#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/words/figures.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "menu_screens.hpp"

namespace mines::screens {
namespace {

constexpr std::array field_names{"custom.width", "custom.height", "custom.mines"};
constexpr int field_count = 3;
constexpr std::size_t longest_value = 7;
constexpr int more_offset = longest_value + 3; // From the arrow before a value to the one after.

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
        if (key == Key{U'x'} && editing_) { // Every game ID begins with a width and an x.
            return {true, game_id_screen(context_, value + 'x')};
        }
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
            add_to_value(action == Action::left ? -1 : 1);
        } else if (action == Action::reveal) {
            return submit();
        }
        selection_.move(action, field_count);
        return {.close = action == Action::menu};
    }

    std::optional<Next> paste(std::string_view text) override {
        const std::string typed = unicode::folded(text);
        if (typed.size() > longest_value || !(typed.empty() || unicode::is_digits(typed))) {
            return Next{true, open_game_id(context_, text)};
        }
        values_[selection_.row] = typed;
        return Next();
    }

    [[nodiscard]] bool takes_key(Key key) const override { return key == Key{U'x'} && editing_; }

    Next click(Click click, Instant /*now*/) override {
        editing_ = false;
        if (selection_.pick(click.at)) {
            const int x = click.at.x - less_x_;
            if (std::abs(x) <= 1 || x >= more_offset - 1) {
                add_to_value(x <= 1 ? -1 : 1);
            }
        }
        return {};
    }

    void scroll(int direction, Point at) override {
        editing_ = false;
        selection_.pick(at);
        add_to_value(-direction);
    }

    void draw(Canvas& canvas, Instant /*now*/) override {
        constexpr int remark_rows = 3;
        const Look& look = context_.look;
        const Box body = draw_page(canvas, context_, title(),
                                   {named_tip(look, "tip.choose", {Key::up, Key::down}),
                                    named_tip(look, "tip.change", {Key::left, Key::right}),
                                    tip_for(look, "tip.start", Key::enter),
                                    tip_for(look, "tip.back", Key::escape)},
                                   30, field_count + 1 + remark_rows);
        const Reading reading = read();
        less_x_ = body.x + body.width - 3 - more_offset;
        selection_.draw(canvas, look, body, field_count, [&](int row, int y) {
            const std::string stepper = unicode::encode(look.symbols.more[3]) + ' ' +
                                        unicode::right_aligned(values_[row], longest_value) + ' ' +
                                        unicode::encode(look.symbols.more[2]);
            draw_choice(canvas, look, {body.x, y, body.width, 1}, look.words(field_names[row]),
                        stepper, row == selection_.row);
            if (row == reading.bad_field) {
                canvas.write({body.x + body.width + 1, y}, " ! ", look.theme[Role::warning]);
            }
        });
        draw_under(canvas, look, body, std::min(remark_rows, body.height - field_count),
                   sentence_lines(look,
                                  {reading.remark, reading.level ? Role::text : Role::warning},
                                  text_columns(canvas.width())));
    }

private:
    struct Reading {
        std::optional<Level> level;
        int bad_field = -1;
        std::string remark;
    };

    [[nodiscard]] std::string title() const {
        return words::shaped_title(context_.look.words, context_.settings.shape,
                                   context_.look.words("custom.title"));
    }

    [[nodiscard]] Reading read() const {
        const words::Words& words = context_.look.words;
        int field = 0;
        try {
            const Shape shape = context_.settings.shape;
            Level level{{.shape = shape}};
            level.size.width = parse_width(values_[field], shape);
            level.size.height = parse_height(values_[++field], shape);
            level.mines = parse_mines(values_[++field], level.size);
            const double density = static_cast<double>(level.mines) / level.size.area();
            return {.level = level,
                    .remark = words.sentences(
                        std::array{words("custom.density", words::percent(words, density)),
                                   words("tip.type"), words("custom.or_paste")})};
        } catch (const Fault& fault) {
            return {.bad_field = field, .remark = words.explain(fault)};
        }
    }

    void add_to_value(int step) {
        constexpr int most = 9'999'999;
        std::string& value = values_[selection_.row];
        value =
            std::to_string(std::clamp(unicode::to_number<int>(value).value_or(0) + step, 0, most));
    }

    Next submit() {
        const Reading reading = read();
        if (!reading.level) {
            selection_.row = reading.bad_field;
            return {};
        }
        return {.close = true, .open = Request{request::Kind::play, reading.level}};
    }

    Context& context_;
    std::array<std::string, field_count> values_;
    Selection selection_;
    int less_x_ = 0;       // Where the arrows before the values were drawn.
    bool editing_ = false; // The first digit typed in a field replaces its value.
};

} // namespace

std::unique_ptr<Screen> custom_screen(Context& context) {
    return std::make_unique<CustomScreen>(context);
}

} // namespace mines::screens

#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/page.hpp"
#include "library/unicode/typed.hpp"
#include "settings_screens.hpp"

#include <utility>

namespace mines::screens {
namespace {

class KeysScreen final : public Screen {
public:
    explicit KeysScreen(Context& context) : context_(context) {}

    Next press(Key key, Instant /*now*/) override {
        if (std::exchange(listening_, false) && (!context_.key_was_clicked || key == Key::escape)) {
            toggle(static_cast<Key>(unicode::narrowed(static_cast<char32_t>(key))));
            return {};
        }
        if (key == Key::backspace || key == Key::del) {
            rebind(settings::Keymap().keys_of(chosen().action));
            return {};
        }
        const std::optional<Action> action = list_action(context_.look, key);
        listening_ = action == Action::reveal;
        selection_.move(action, count());
        return {.close = action == Action::menu};
    }

    Next click(Click click, Instant /*now*/) override {
        listening_ = selection_.pick(click.at).has_value();
        return {};
    }

    void scroll(int direction, Point /*at*/) override {
        listening_ = false;
        selection_.scroll(direction, count());
    }

    [[nodiscard]] bool takes_any_key() const override { return listening_; }

    void draw(Canvas& canvas, Instant /*now*/) override {
        constexpr int remark_rows = 2;
        const Look& look = context_.look;
        const int columns = text_columns(canvas.width());
        const Box body = draw_page(
            canvas, context_, look.words("setting.keys"),
            {named_tip(look, "tip.choose", {Key::up, Key::down}),
             tip_for(look, "tip.bind", Key::enter), tip_for(look, "tip.reset", Key::backspace),
             tip_for(look, "tip.back", Key::escape)},
            std::min(54, columns - 2), std::min(canvas.height() - 6, count() + 1 + remark_rows));
        const Box list{body.x, body.y, body.width, std::max(1, body.height - 1 - remark_rows)};
        selection_.draw(canvas, look, list, count(), [&](int row, int y) {
            const settings::ActionInfo& info = settings::actions()[row];
            std::vector<std::string> labels;
            for (const Key key : look.keys.keys_of(info.action)) {
                labels.push_back(look.label(key));
            }
            draw_choice(canvas, look, {list.x, y, list.width, 1}, title_of(info.action),
                        words::joined(labels, "  "), row == selection_.row);
        });
        Span remark{look.words("settings.place", selection_.row + 1, count()), Role::muted};
        if (listening_ || !context_.notices.empty()) {
            remark = {listening_ ? look.words("settings.press_key") : context_.notices.front(),
                      Role::warning};
        }
        draw_under(canvas, look, body, remark_rows, sentence_lines(look, remark, columns));
    }

private:
    [[nodiscard]] static int count() { return static_cast<int>(settings::actions().size()); }
    [[nodiscard]] const settings::ActionInfo& chosen() const {
        return settings::actions()[selection_.row];
    }
    [[nodiscard]] std::string title_of(Action action) const {
        return context_.look.words(
            "action." + std::string(settings::actions()[static_cast<std::size_t>(action)].name));
    }

    void toggle(Key key) {
        std::vector<Key> keys = context_.settings.keys.keys_of(chosen().action);
        if (key == Key::escape || settings::key_named(settings::name_of(key)) != key) {
            return; // The file could not hold it.
        }
        if (std::erase(keys, key) == 0) {
            keys.push_back(key);
        }
        rebind(std::move(keys));
    }

    void rebind(std::vector<Key> keys) {
        for (const Key key : keys) {
            if (const auto owner = context_.settings.keys.action_of(key);
                owner && owner != chosen().action) {
                context_.notices = {context_.look.words(
                    "settings.key_taken", context_.look.label(key), title_of(*owner))};
                return;
            }
        }
        context_.change(chosen(), std::move(keys));
    }

    Context& context_;
    Selection selection_;
    bool listening_ = false;
};

} // namespace

std::unique_ptr<Screen> keys_screen(Context& context) {
    return std::make_unique<KeysScreen>(context);
}

} // namespace mines::screens

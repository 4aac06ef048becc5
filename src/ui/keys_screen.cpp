#include "keys_screen.hpp"

#include "mines/unicode/typed.hpp"
#include "widgets.hpp"

#include <utility>

namespace mines::ui {
namespace {

class KeysScreen final : public Screen {
public:
    explicit KeysScreen(Context& context) : context_(context) {}

    Next press(Key key, Instant /*now*/) override {
        if (std::exchange(listening_, false)) {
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

    [[nodiscard]] bool takes_any_key() const override { return listening_; }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const Box body =
            draw_page(canvas, look, look.words("setting.keys"),
                      {look.words("tip.choose"), look.tip("tip.bind", Key::enter),
                       look.tip("tip.reset", Key::backspace), look.tip("tip.back", Key::escape)},
                      54, std::clamp(canvas.height() - 4, 1, count() + 3));
        const Box list{body.x, body.y, body.width, std::max(1, body.height - 3)};
        selection_.draw(list, count(), [&](int row, int y) {
            const settings::ActionInfo& info = settings::actions()[row];
            std::vector<std::string> labels;
            for (const Key key : look.keys.keys_of(info.action)) {
                labels.push_back(look.label(key));
            }
            draw_choice(canvas, look, {list.x, y, list.width, 1}, title_of(info.action),
                        text::joined(labels, "  "), row == selection_.row);
        });
        const Box below{.y = list.y + list.height + 1, .height = body.height - list.height - 1};
        if (listening_ || !context_.notices.empty()) {
            draw_paragraph(canvas, below,
                           listening_ ? look.words("settings.press_key") : context_.notices.front(),
                           look.theme[Role::warning]);
        } else {
            draw_paragraph(canvas, below, look.words("settings.place", selection_.row + 1, count()),
                           look.theme[Role::muted]);
        }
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

} // namespace mines::ui

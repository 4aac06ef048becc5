#include "join_screen.hpp"

#include "front/screens/widgets/page.hpp"
#include "front/screens/widgets/text_field.hpp"
#include "together/wire/address.hpp"

namespace mines::screens {

namespace {

class JoinScreen final : public Screen {
public:
    explicit JoinScreen(Context& context) : context_(context) {}

    Next press(Key key, Instant /*now*/) override {
        mistake_.clear();
        if (key != Key::enter && key != Key::tab) {
            field_.take(key);
            return {.close = key == Key::escape};
        }
        try {
            const together::Invitation invitation = together::parse_invitation(field_.text());
            return {true, ToTable{{context_.host.connector->remote(invitation),
                                   {.code = invitation.code, .watches = key == Key::tab}}}};
        } catch (const Fault& fault) {
            mistake_ = context_.look.words.explain(fault);
            return {};
        }
    }

    std::optional<Next> paste(std::string_view text) override {
        mistake_.clear();
        field_.paste(text);
        return Next();
    }

    [[nodiscard]] bool takes_any_key() const override { return true; }
    /// A click of the middle or right button is how many terminals paste.
    [[nodiscard]] bool wants_mouse() const override { return false; }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const int columns = text_columns(canvas.width(), paragraph_columns);
        Lines lines = sentence_lines(look, {look.words("together.paste")}, columns);
        lines.insert(lines.end(), {{}, {{field_.shown(columns), Role::strong}}, {}});
        const int rows = static_cast<int>(lines.size()) + 2;
        std::ranges::move(sentence_lines(look, {mistake_, Role::warning}, columns),
                          std::back_inserter(lines));
        const Box body =
            draw_page(canvas, context_, look.words("together.join_line"),
                      {tip_for(look, "tip.join", Key::enter), tip_for(look, "tip.watch", Key::tab),
                       tip_for(look, "tip.back", Key::escape)},
                      columns, std::max(rows, static_cast<int>(lines.size())));
        draw_centred(canvas, look, body, lines);
    }

private:
    Context& context_;
    TextField field_{400};
    std::string mistake_;
};

} // namespace

std::unique_ptr<Screen> join_screen(Context& context) {
    return std::make_unique<JoinScreen>(context);
}

} // namespace mines::screens

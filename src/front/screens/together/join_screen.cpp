#include "front/screens/dialogs/paste_screen.hpp"
#include "together/wire/address.hpp"
#include "together_screens.hpp"

namespace mines::screens {

namespace {

class JoinScreen final : public PasteScreen {
public:
    explicit JoinScreen(Context& shared)
        : PasteScreen(shared, shared.look.words("together.join_line"),
                      shared.look.words("together.paste"),
                      {tip_for(shared.look, "tip.join", Key::enter),
                       tip_for(shared.look, "tip.watch", Key::tab)},
                      TextField(400)) {}

    /// A click of the middle or right button is how many terminals paste.
    [[nodiscard]] bool wants_mouse() const override { return false; }

private:
    Destination submit(const std::string& line, Key key) override {
        const together::Invitation invitation = together::parse_invitation(line);
        return ToTable{{context.host.connector->remote(invitation),
                        {.code = invitation.code, .watches = key == Key::tab}}};
    }
};

} // namespace

std::unique_ptr<Screen> join_screen(Context& context) {
    return std::make_unique<JoinScreen>(context);
}

} // namespace mines::screens

#include "front/screens/dialogs/paste_screen.hpp"
#include "library/unicode/typed.hpp"
#include "menu_screens.hpp"
#include "mines/formats/game_id.hpp"

namespace mines::screens {

namespace {

constexpr std::size_t longest_game_id = longest_side * longest_side / 2;

/// A long ID is pasted with line ends in it, so Enter on a part of one only says what it lacks.
class GameIdScreen final : public PasteScreen {
public:
    GameIdScreen(Context& shared, std::string_view start)
        : PasteScreen(shared, shared.look.words("custom.id_title"),
                      shared.look.words("custom.id_is_practice"),
                      {tip_for(shared.look, "tip.start", Key::enter)},
                      TextField(longest_game_id, start)) {}

private:
    /// "20x20/50" is no ID, but someone who types it here means that level.
    Destination submit(const std::string& line, Key /*key*/) override {
        const std::string typed = unicode::folded(line);
        if (typed.find(':') == std::string::npos && typed.find('/') != std::string::npos &&
            !formats::looks_like_web_address(typed) && !formats::looks_like_game_id(typed)) {
            return Request{request::Kind::play, parse_level(typed)};
        }
        return Request{.kind = request::Kind::play,
                       .board =
                           formats::read_game_id(typed.substr(0, typed.find_first_of("\"'`")))};
    }
};

} // namespace

std::unique_ptr<Screen> game_id_screen(Context& context, std::string_view start) {
    return std::make_unique<GameIdScreen>(context, start);
}

Destination open_game_id(Context& context, std::string_view text) {
    auto field = game_id_screen(context, "");
    field->paste(text);
    Next next = field->press(Key::enter, {});
    return leads_nowhere(next.open) ? std::move(field) : std::move(next.open);
}

} // namespace mines::screens

#include "club/keys.hpp"
#include "dialogs.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/words/tables.hpp"
#include "library/unicode/width.hpp"
#include "mines/formats/game_id.hpp"

namespace mines::screens {
namespace {

class ShareScreen final : public Screen {
public:
    /// `title` and `how` are the keys of sentences.
    ShareScreen(const Context& context, const char* title, const char* how, std::string text)
        : context_(context), title_(title), how_(how), text_(std::move(text)),
          keeps_mouse_(context.key_was_clicked) {}

    Next press(Key /*key*/, Instant /*now*/) override { return {.close = true}; }
    [[nodiscard]] bool wants_mouse() const override { return keeps_mouse_; }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const int columns = text_columns(canvas.width(), paragraph_columns);
        const bool fits =
            std::ssize(text_) <= std::max(100, canvas.width() * (canvas.height() - 12));
        const std::string how = look.words.sentences(
            std::array{look.words(how_), keeps_mouse_ ? look.words("share.select") : ""});
        const Lines prose =
            sentence_lines(look, {fits ? how : look.words("share.too_long")}, columns);
        const std::vector<std::string> id = unicode::wrapped(fits ? text_ : "", canvas.width());
        const int top = static_cast<int>(prose.size()) + 1;

        const Box body = draw_page(canvas, context_, look.words(title_),
                                   {tip_for(look, "tip.back", Key::escape)}, canvas.width(),
                                   top + static_cast<int>(id.size()));
        draw_centred(canvas, look, body, prose);
        for (int y = top; y < body.height;
             ++y) { // From edge to edge, so that it copies as one word.
            canvas.write({(canvas.width() - unicode::width(id.front())) / 2, body.y + y},
                         id[y - top], look.theme[Role::strong]);
        }
    }

private:
    const Context& context_;
    const char* title_;
    const char* how_;
    std::string text_;
    bool keeps_mouse_; // Whoever came by a click needs it to go back. Others can select with it.
};

} // namespace

std::unique_ptr<Screen> share_screen(Context& context, const Recording& recording) {
    return std::make_unique<ShareScreen>(context, "share.title", "share.how",
                                         formats::game_id_of(recording));
}

std::unique_ptr<Screen> share_screen(Context& context, const play::DailyResult& daily) {
    return std::make_unique<ShareScreen>(context, "share.title_daily", "share.how_daily",
                                         words::daily_line(context.look.words, *daily.first_try,
                                                           daily.place, daily.players,
                                                           daily.streak));
}

std::unique_ptr<Screen> link_screen(Context& context) {
    const auto code = context.profile.ask([&](store::Store& store) {
        return club::Keys(store).offer_link_by_key(context.host.guest->key);
    });
    if (code.fault) {
        context.notices = {context.look.words.explain(*code.fault)};
        return nullptr;
    }
    return std::make_unique<ShareScreen>(context, "setting.link", "club.link_for_guest",
                                         context.look.words("club.code", code.value));
}

} // namespace mines::screens

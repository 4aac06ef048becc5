#include "dialogs.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/words/tables.hpp"
#include "library/unicode/width.hpp"
#include "mines/formats/game_id.hpp"

namespace mines::screens {
namespace {

class ShareScreen final : public Screen {
public:
    ShareScreen(const Context& context, std::string text, bool is_daily)
        : context_(context), text_(std::move(text)), is_daily_(is_daily),
          keeps_mouse_(context.key_was_clicked) {}

    Next press(Key /*key*/, Instant /*now*/) override { return {.close = true}; }
    [[nodiscard]] bool wants_mouse() const override { return keeps_mouse_; }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const int columns = text_columns(canvas.width(), paragraph_columns);
        const bool fits = is_daily_ || std::ssize(text_) <= canvas.width() * (canvas.height() - 12);
        const std::string how =
            look.words.sentences(std::array{look.words(is_daily_ ? "share.how_daily" : "share.how"),
                                            keeps_mouse_ ? look.words("share.select") : ""});
        const Lines prose =
            sentence_lines(look, {fits ? how : look.words("share.too_long")}, columns);
        const std::vector<std::string> id = unicode::wrapped(fits ? text_ : "", canvas.width());
        const int top = static_cast<int>(prose.size()) + 1;

        const Box body =
            draw_page(canvas, context_, look.words(is_daily_ ? "share.title_daily" : "share.title"),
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
    std::string text_;
    bool is_daily_;
    bool keeps_mouse_; // Whoever came by a click needs it to go back. Others can select with it.
};

} // namespace

std::unique_ptr<Screen> share_screen(Context& context, const Recording& recording) {
    return std::make_unique<ShareScreen>(context, formats::game_id_of(recording), false);
}

std::unique_ptr<Screen> share_screen(Context& context, const play::DailyResult& daily) {
    return std::make_unique<ShareScreen>(context,
                                         words::daily_line(context.look.words, *daily.first_try,
                                                           daily.place, daily.players,
                                                           daily.streak),
                                         true);
}

} // namespace mines::screens

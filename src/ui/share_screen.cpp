#include "share_screen.hpp"

#include "mines/formats/game_id.hpp"
#include "mines/unicode/width.hpp"
#include "widgets.hpp"

namespace mines::ui {
namespace {

class ShareScreen final : public Screen {
public:
    ShareScreen(const Context& context, std::string id) : look_(context.look), id_(std::move(id)) {}

    Next press(Key /*key*/, Instant /*now*/) override { return {.close = true}; }
    [[nodiscard]] bool wants_mouse() const override { return false; }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const bool fits = std::ssize(id_) <= canvas.width() * (canvas.height() - 8);
        std::vector<std::string> lines =
            unicode::wrapped(look_.words(fits ? "share.how" : "share.too_long"), canvas.width());
        lines.emplace_back();
        const auto prose = std::ssize(lines);
        std::ranges::move(unicode::wrapped(fits ? id_ : "", canvas.width()),
                          std::back_inserter(lines));

        const Box body = draw_page(canvas, look_, look_.words("share.title"),
                                   {look_.tip("tip.back", Key::escape)}, canvas.width(),
                                   static_cast<int>(lines.size()));
        for (int y = 0; y < body.height; ++y) {
            if (y >= prose && std::ssize(id_) > canvas.width()) {
                canvas.write({0, body.y + y}, lines[y], look_.theme[Role::strong]);
            } else {
                canvas.write_centred(body.y + y, lines[y],
                                     look_.theme[y < prose ? Role::text : Role::strong]);
            }
        }
    }

private:
    const Look& look_;
    std::string id_;
};

} // namespace

std::unique_ptr<Screen> share_screen(Context& context, const Recording& recording) {
    return std::make_unique<ShareScreen>(context, formats::game_id_of(recording));
}

} // namespace mines::ui

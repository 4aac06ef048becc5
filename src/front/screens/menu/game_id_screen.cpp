#include "game_id_screen.hpp"

#include "front/screens/widgets/page.hpp"
#include "front/screens/widgets/text_field.hpp"
#include "game/play/dealer.hpp"
#include "library/unicode/typed.hpp"
#include "mines/formats/game_id.hpp"

namespace mines::screens {

namespace {

constexpr std::size_t longest_game_id = longest_side * longest_side / 2;

class GameIdScreen final : public Screen {
public:
    GameIdScreen(Context& context, std::string_view start)
        : context_(context), field_(longest_game_id, start) {}

    /// A long ID is pasted with line ends in it, so Enter on a part of one only says what it lacks.
    Next press(Key key, Instant /*now*/) override {
        mistake_.clear();
        if (key != Key::enter) {
            field_.take(key);
            return {.close = key == Key::escape};
        }
        try {
            Recording board = read();
            board.rules.question_marks = context_.settings.question_marks;
            return {true, context_.start(std::move(board))};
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

    void draw(Canvas& canvas, Instant /*now*/) override {
        constexpr int rows = 4;
        const Look& look = context_.look;
        const int columns = text_columns(canvas.width(), paragraph_columns);
        Lines lines{{{field_.shown(columns), Role::strong}}, {}};
        const Span remark = mistake_.empty() ? Span{look.words("custom.id_is_practice")}
                                             : Span{mistake_, Role::warning};
        std::ranges::move(sentence_lines(look, remark, columns), std::back_inserter(lines));
        const Box body = draw_page(
            canvas, context_, look.words("custom.id_title"),
            {tip_for(look, "tip.start", Key::enter), tip_for(look, "tip.back", Key::escape)},
            columns, std::max(rows, static_cast<int>(lines.size())));
        draw_centred(canvas, look, body, lines);
    }

private:
    /// "20x20/50" is no ID, but someone who types it here means that level.
    [[nodiscard]] Recording read() const {
        const std::string typed = unicode::folded(field_.text());
        if (typed.find(':') == std::string::npos && typed.find('/') != std::string::npos &&
            !formats::looks_like_web_address(typed) && !formats::looks_like_game_id(typed)) {
            return play::new_game(settings::rules_for(context_.settings, parse_level(typed)));
        }
        return formats::read_game_id(typed.substr(0, typed.find_first_of("\"'`")));
    }

    Context& context_;
    TextField field_;
    std::string mistake_;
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

#pragma once

#include "front/screens/screen.hpp"
#include "front/screens/widgets/page.hpp"
#include "front/screens/widgets/text_field.hpp"

namespace mines::screens {

/// A screen that takes one line, which is usually pasted. A mistake in the line is explained under
/// it, and the line can then be mended.
class PasteScreen : public Screen {
public:
    /// `about` stands above the line. Each tip's key submits it.
    PasteScreen(Context& shared, std::string title, std::string about, std::vector<Tip> tips,
                TextField field)
        : context(shared), title_(std::move(title)), about_(std::move(about)),
          tips_(std::move(tips)), field_(std::move(field)) {}

    Next press(Key key, Instant /*now*/) final {
        mistake_.clear();
        if (std::ranges::none_of(tips_,
                                 [key](const Tip& tip) { return tip.keys.front() == key; })) {
            field_.take(key);
            return {.close = key == Key::escape};
        }
        try {
            return {true, submit(field_.text(), key)};
        } catch (const Fault& fault) {
            mistake_ = context.look.words.explain(fault);
            return {};
        }
    }

    std::optional<Next> paste(std::string_view text) final {
        mistake_.clear();
        field_.paste(text);
        return Next();
    }

    [[nodiscard]] bool takes_any_key() const final { return true; }

    void draw(Canvas& canvas, Instant /*now*/) final {
        const Look& look = context.look;
        const int columns = text_columns(canvas.width(), paragraph_columns);
        Lines lines = sentence_lines(look, {about_}, columns);
        lines.insert(lines.end(), {{}, {{field_.shown(columns), Role::strong}}, {}});
        const int rows = static_cast<int>(lines.size()) + 2; // A mistake must not move the line.
        std::ranges::move(sentence_lines(look, {mistake_, Role::warning}, columns),
                          std::back_inserter(lines));
        std::vector<Tip> tips = tips_;
        tips.push_back(tip_for(look, "tip.back", Key::escape));
        draw_centred(canvas, look,
                     draw_page(canvas, context, title_, tips, columns,
                               std::max(rows, static_cast<int>(lines.size()))),
                     lines);
    }

protected:
    /// Where the line leads. Throws a Fault for a mistake in it.
    virtual Destination submit(const std::string& line, Key key) = 0;

    Context& context;

private:
    std::string title_;
    std::string about_;
    std::vector<Tip> tips_;
    TextField field_;
    std::string mistake_;
};

} // namespace mines::screens

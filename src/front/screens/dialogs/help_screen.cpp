#include "dialogs.hpp"
#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/page.hpp"
#include "help_chapters.hpp"

namespace mines::screens {
namespace {

struct HelpPage {
    std::string title;
    Lines lines;
};

/// Each chapter starts a page, and runs on to more where the window is low.
std::vector<HelpPage> help_pages(const Context& context, int columns, std::size_t rows) {
    std::vector<HelpPage> pages;
    for (const HelpChapter& chapter : help_chapters(context, columns)) {
        pages.push_back({chapter.title});
        for (const Lines& entry : chapter.entries) {
            for (const Line& line : entry) {
                const std::size_t used = pages.back().lines.size();
                const std::size_t needed =
                    &line == entry.data() ? entry.size() - (entry.back().empty() ? 1 : 0) : 1;
                if (line.empty() && used >= rows) { // A gap is not worth a page.
                    continue;
                }
                if (used > 0 && used + needed > rows) {
                    pages.push_back({chapter.title});
                }
                pages.back().lines.push_back(line);
            }
        }
    }
    return pages;
}

class HelpScreen final : public Screen {
public:
    HelpScreen(const Context& context, std::string chapter)
        : context_(context), first_chapter_(std::move(chapter)) {}

    Next press(Key key, Instant /*now*/) override {
        switch (list_action(context_.look, key).value_or(Action::menu)) {
        case Action::down:
        case Action::right:
        case Action::last_row: scroll(1, {}); return {};
        case Action::up:
        case Action::left:
        case Action::first_row: scroll(-1, {}); return {};
        default: return {.close = true};
        }
    }

    /// The key that opens it closes it too.
    [[nodiscard]] bool takes_key(Key key) const override {
        return context_.look.keys.action_of(key) == Action::help;
    }

    Next click(Click /*click*/, Instant /*now*/) override { return {.close = true}; }
    void scroll(int direction, Point /*at*/) override { page_ = std::max(0, page_ + direction); }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const int columns = text_columns(canvas.width(), paragraph_columns);
        const std::vector<HelpPage> pages =
            help_pages(context_, columns, std::max(1, canvas.height() - (look.is_tapped ? 5 : 4)));
        if (const auto first =
                std::ranges::find(pages, std::exchange(first_chapter_, {}), &HelpPage::title);
            first != pages.end()) {
            page_ = static_cast<int>(first - pages.begin());
        }
        page_ = std::min(page_, static_cast<int>(pages.size()) - 1);
        // Every page has the same place, so that the footer stays under the mouse.
        std::size_t height = 0;
        for (const HelpPage& page : pages) {
            height = std::max(height, page.lines.size());
        }
        const HelpPage& page = pages[page_];
        const Box body = draw_page(
            canvas, context_, look.words("help.page", page.title, page_ + 1, pages.size()),
            {named_tip(look, "tip.scroll", {Key::up, Key::down}, Need::essential),
             tip_for(look, "tip.back", Key::escape)},
            columns, static_cast<int>(height));
        for (int y = 0; y < std::min(body.height, static_cast<int>(page.lines.size())); ++y) {
            draw_line(canvas, look, {body.x, body.y + y}, page.lines[y]);
        }
    }

private:
    const Context& context_;
    std::string first_chapter_; // Until the pages have been laid out.
    int page_ = 0;
};

} // namespace

std::unique_ptr<Screen> help_screen(Context& context, std::string chapter) {
    return std::make_unique<HelpScreen>(context, std::move(chapter));
}

} // namespace mines::screens

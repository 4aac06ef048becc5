#include "front/screens/board/sample_board.hpp"
#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/page.hpp"
#include "front/screens/widgets/text_field.hpp"
#include "game/words/titles.hpp"
#include "library/unicode/typed.hpp"
#include "settings_screens.hpp"

namespace mines::screens {
namespace {

/// The rows are the table's settings, and then the way to the keys.
class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(Context& context) : context_(context), table_(context.setting_table()) {
        // The name comes last, and in a kiosk not at all.
        std::ranges::stable_partition(table_, [](const auto& one) { return one.name != "player"; });
        if (context.host.guest != nullptr) {
            table_.pop_back();
        }
    }

    Next press(Key key, Instant /*now*/) override {
        if (name_) {
            edit_name(key);
            return {};
        }
        const std::optional<Action> action = list_action(context_.look, key);
        if (action == Action::reveal || action == Action::right || action == Action::left) {
            return activate(action == Action::left ? -1 : 1);
        }
        selection_.move(action, count());
        return {.close = action == Action::menu};
    }

    std::optional<Next> paste(std::string_view text) override {
        if (!name_) {
            return std::nullopt;
        }
        name_->paste(text);
        return Next();
    }

    Next click(Click click, Instant /*now*/) override {
        return !name_ && selection_.pick(click.at)
                   ? activate(click.button == canvas::Button::right ? -1 : 1)
                   : Next{};
    }

    void scroll(int direction, Point /*at*/) override {
        if (!name_) {
            selection_.scroll(direction, count());
        }
    }

    [[nodiscard]] bool takes_any_key() const override { return name_.has_value(); }

    void draw(Canvas& canvas, Instant /*now*/) override {
        constexpr int least_rows = 10; // Of the list, which scrolls to leave the sample room.
        constexpr int preview_width = 29;
        const Look& look = context_.look;
        const int columns = text_columns(canvas.width(), paragraph_columns);
        const bool failed = !context_.notices.empty();
        const Lines about = sentence_lines(
            look, failed ? Span{context_.notices.front(), Role::warning} : Span{about_row()},
            columns);
        const int remark =
            canvas.height() < least_rows + 6
                ? 0
                : std::max(columns < paragraph_columns ? 3 : 2, static_cast<int>(about.size())) + 1;
        const int room = canvas.height() - 4 - remark;
        const int beside =
            canvas.width() >= sample_width + preview_width + 6 ? preview_width + 4 : 0;
        const int above =
            beside > 0 ? 0
                       : sample_rows(canvas.width(),
                                     std::max(room - count(), room >= least_rows + 3 ? 3 : 0));
        const Box body =
            draw_page(canvas, context_, look.words("menu.settings"),
                      {name_ ? tip_for(look, "tip.done", Key::enter)
                             : named_tip(look, "tip.choose", {Key::up, Key::down}),
                       name_ ? Tip() : named_tip(look, "tip.change", {Key::left, Key::right}),
                       tip_for(look, "tip.back", Key::escape)},
                      sample_width + beside, above + count() + remark);
        const Box list{body.x, body.y + above, body.width - beside, body.height - above - remark};
        draw_sample_board(canvas, look,
                          beside > 0 ? Box{body.x + body.width - preview_width, list.y,
                                           preview_width, list.height}
                                     : Box{body.x, body.y, body.width, above - 1},
                          true);
        selection_.draw(canvas, look, list, count(), [&](int row, int y) {
            draw_choice(canvas, look, {list.x, y, list.width, 1},
                        look.words("setting." + name_at(row)), value_at(row),
                        row == selection_.row);
        });
        draw_under(canvas, look, body, remark - 1, about);
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(table_.size()) + 1; }
    [[nodiscard]] bool is_keys(int row) const { return row == count() - 1; }
    [[nodiscard]] std::string name_at(int row) const {
        return is_keys(row) ? "keys" : std::string(table_[row].name);
    }

    [[nodiscard]] std::string about_row() const {
        const std::string name = name_at(selection_.row);
        if (name == "no_guess" && context_.settings.dealing != Dealing::plain) {
            return words::grade_text(context_.look.words, context_.settings.dealing);
        }
        return context_.look.words(
            context_.host.guest != nullptr && name == "theme" ? "about.kiosk" : "about." + name);
    }

    [[nodiscard]] std::string value_at(int row) const {
        if (is_keys(row)) {
            return "";
        }
        if (table_[row].choices.empty()) {
            return name_ ? name_->shown(19) : context_.profile.player;
        }
        const words::Words& words = context_.look.words;
        const std::string value = table_[row].get(context_.settings);
        if (table_[row].name == "language" && value != "auto") {
            return words::Words(value)(value == words.language() ? "language.own_name"
                                                                 : "language.english_name");
        }
        return context_.value_title(table_[row]);
    }

    Next activate(int step) {
        if (is_keys(selection_.row)) {
            return {.open = keys_screen(context_)};
        }
        const settings::SettingInfo& setting = table_[selection_.row];
        if (setting.choices.empty()) {
            name_.emplace(settings::longest_player_name, context_.settings.player);
        } else {
            context_.turn(setting, step);
        }
        return {};
    }

    void edit_name(Key key) {
        name_->take(key);
        if (key == Key::enter) {
            context_.change(table_[selection_.row], std::string(unicode::trimmed(name_->text())));
        }
        if (key == Key::enter || key == Key::escape) {
            name_.reset();
        }
    }

    Context& context_;
    std::vector<settings::SettingInfo> table_;
    Selection selection_;
    std::optional<TextField> name_; // While it is being typed.
};

} // namespace

std::unique_ptr<Screen> settings_screen(Context& context) {
    return std::make_unique<SettingsScreen>(context);
}

} // namespace mines::screens

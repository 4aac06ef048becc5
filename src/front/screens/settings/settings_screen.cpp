#include "front/screens/board/sample_board.hpp"
#include "front/screens/dialogs/dialogs.hpp"
#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/page.hpp"
#include "front/screens/widgets/text_field.hpp"
#include "game/words/titles.hpp"
#include "library/unicode/typed.hpp"
#include "settings_screens.hpp"

namespace mines::screens {
namespace {

/// The rows of the screen. A name that begins with "group." is a heading, and "keys" leads to the
/// screen of keys.
constexpr auto settings_rows = std::to_array<std::string_view>({"group.look",
                                                                "theme",
                                                                "language",
                                                                "symbols",
                                                                "cell_size",
                                                                "cursor",
                                                                "effects",
                                                                "",
                                                                "group.rules",
                                                                "no_guess",
                                                                "shape",
                                                                "first_click",
                                                                "question_marks",
                                                                "",
                                                                "group.aids",
                                                                "pace",
                                                                "figures",
                                                                "dim_finished",
                                                                "staged_hints",
                                                                "assists",
                                                                "",
                                                                "group.controls",
                                                                "keys",
                                                                "key_preset",
                                                                "quick_restart",
                                                                "mouse",
                                                                "confirm_taps",
                                                                "",
                                                                "group.you",
                                                                "spoken",
                                                                "player"});

bool is_heading(int row) {
    return settings_rows[row].empty() || settings_rows[row].starts_with("group.");
}

class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(Context& context) : context_(context), table_(context.setting_table()) {
        selection_.row = 1;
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
        leave_heading(action == Action::up ? -1 : 1);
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
        const int before = selection_.row;
        if (name_ || !selection_.pick(click.at) || is_heading(selection_.row)) {
            selection_.row = before;
            return {};
        }
        return activate(click.button == canvas::Button::right ? -1 : 1);
    }

    void scroll(int direction, Point /*at*/) override {
        if (!name_) {
            selection_.scroll(direction, count());
            leave_heading(selection_.row == 0 ? 1 : direction);
        }
    }

    [[nodiscard]] bool takes_any_key() const override { return name_.has_value(); }

    void draw(Canvas& canvas, Instant /*now*/) override {
        constexpr int least_rows = 10; // The list scrolls, so that the explanation has room.
        constexpr int list_width = 41;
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
        const Point room{std::min(canvas.width() - list_width - 8, 60),
                         canvas.height() - 5 - remark};
        const bool has_sample = room.x >= 21 && room.y >= 7;
        if (has_sample) {
            sample_.arrange({{7, 7, context_.settings.shape}, 7}, room,
                            look.cell_size.value_or(CellSize{6, 3}));
        }
        const int beside = has_sample ? sample_.size().x + 5 : 0;
        const Box body =
            draw_page(canvas, context_, look.words("menu.settings"),
                      {name_ ? tip_for(look, "tip.done", Key::enter)
                             : named_tip(look, "tip.choose", {Key::up, Key::down}),
                       name_ ? Tip() : named_tip(look, "tip.change", {Key::left, Key::right}),
                       tip_for(look, "tip.back", Key::escape)},
                      list_width + beside, count() + remark);
        const Box list{body.x, body.y, body.width - beside, body.height - remark};
        if (has_sample) {
            sample_.draw(canvas, look, {list.x + list.width + 5, list.y + 1}, true);
        }
        selection_.keeps_above = is_heading(selection_.row - 1) ? 1 : 0;
        selection_.draw(canvas, look, list, count(), [&](int row, int y) {
            if (!is_heading(row)) {
                draw_choice(canvas, look, {list.x, y, list.width, 1},
                            look.words("setting." + name_at(row)), value_at(row),
                            row == selection_.row);
            } else if (!settings_rows[row].empty()) {
                canvas.write({list.x + 1, y}, look.words(settings_rows[row]),
                             look.theme[Role::accent]);
            }
        });
        draw_under(canvas, look, body, remark - 1, about);
    }

private:
    /// The name comes last. A guest may not change it, and a club's member links a key there
    /// instead.
    [[nodiscard]] int count() const {
        const club::Guest* const guest = context_.host.guest;
        return static_cast<int>(settings_rows.size()) -
               (guest != nullptr && guest->key.empty() ? 1 : 0);
    }
    [[nodiscard]] bool is_link(int row) const {
        return context_.host.guest != nullptr && settings_rows[row] == "player";
    }
    [[nodiscard]] std::string name_at(int row) const {
        return is_link(row) ? "link" : std::string(settings_rows[row]);
    }
    [[nodiscard]] static bool is_keys(int row) { return settings_rows[row] == "keys"; }
    [[nodiscard]] const settings::SettingInfo& setting_at(int row) const {
        return *std::ranges::find(table_, settings_rows[row], &settings::SettingInfo::name);
    }

    void leave_heading(int step) {
        while (is_heading(selection_.row)) {
            selection_.row = (selection_.row + step + count()) % count();
        }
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
        if (is_keys(row) || is_link(row)) {
            return "";
        }
        if (setting_at(row).choices.empty()) {
            return name_ ? name_->shown(19) : context_.profile.player;
        }
        const words::Words& words = context_.look.words;
        const std::string value = setting_at(row).get(context_.settings);
        if (setting_at(row).name == "language" && value != "auto") {
            return words::Words(value)(value == words.language() ? "language.own_name"
                                                                 : "language.english_name");
        }
        return context_.value_title(setting_at(row));
    }

    Next activate(int step) {
        if (is_keys(selection_.row)) {
            return {.open = keys_screen(context_)};
        }
        if (is_link(selection_.row)) {
            return {.open = link_screen(context_)};
        }
        const settings::SettingInfo& setting = setting_at(selection_.row);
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
            context_.change(setting_at(selection_.row),
                            std::string(unicode::trimmed(name_->text())));
        }
        if (key == Key::enter || key == Key::escape) {
            name_.reset();
        }
    }

    Context& context_;
    std::vector<settings::SettingInfo> table_;
    Selection selection_;
    SampleBoard sample_;
    std::optional<TextField> name_; // While it is being typed.
};

} // namespace

std::unique_ptr<Screen> settings_screen(Context& context) {
    return std::make_unique<SettingsScreen>(context);
}

} // namespace mines::screens

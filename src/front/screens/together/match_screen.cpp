#include "front/screens/board/ending_guard.hpp"
#include "front/screens/widgets/list.hpp"
#include "game/settings/key_block.hpp"
#include "game/store/matches.hpp"
#include "match_page.hpp"
#include "terms_screen.hpp"
#include "together_screens.hpp"
#include "waiting_page.hpp"

namespace mines::screens {

namespace {

class MatchScreen final : public Screen {
public:
    MatchScreen(Context& context, ToTable table) : context_(context), to_(std::move(table)) {}

    void enter(Instant now) override {
        if (!seat_) {
            seat_.emplace(context_, std::move(to_.request), now);
        }
    }

    void leave(Instant /*now*/) override { seat_->live.stop(); }
    void hang_up() override { seat_->session.hang_up(); }
    [[nodiscard]] bool is_watching() const override { return seat_->session.is_watching(); }

    void tick(Instant now) override {
        if (const std::optional<Terms> terms = std::exchange(chosen_terms_, std::nullopt)) {
            seat_->ask_for(*terms, now);
        }
        seat_->catch_up(now);
        if (seat_->session.fault() && !seat_->view().table() && to_.throws_refusal) {
            throw Fault(*seat_->session.fault());
        }
        if (std::exchange(was_playing_, seat_->is_playing()) && !was_playing_) {
            guard_.raise(now);
        }
    }

    /// A match must not start unseen, nor a seat be lost unwarned.
    bool tick_under(Instant now) override {
        const auto calls = [&] {
            const bool is_known = seat_->view().table().has_value();
            return std::array{is_known && table().phase == Phase::countdown,
                              is_known && table().phase == Phase::playing,
                              is_known && seat_->may_lose_seat()};
        };
        const auto before = calls();
        tick(now);
        return !std::ranges::equal(calls(), before, std::less_equal());
    }

    Next press(Key key, Instant now) override {
        tick(now);
        seat_->live.idle = {};
        const bool confirmed = !std::exchange(prompt_, {}).empty();
        if (is_waiting()) {
            return press_while_waiting(key, now);
        }
        const bool is_held_off = guard_.holds(now) && !context_.key_was_clicked;
        const std::optional<Action> action = seat_->live.action_of(key);
        if (seat_->live.move_cursor(key) || (is_held_off && key == Key::enter)) {
            return {};
        }
        if (key == Key::enter && !seat_->is_playing()) {
            return act(Action::new_game, false, now);
        }
        return seat_->live.act(key, now) || !action ? Next{} : act(*action, confirmed, now);
    }

    Next point(const MouseReport& report, Instant now) override {
        if (has_board()) {
            seat_->live.point(report, now);
        }
        return {};
    }

    void draw(Canvas& canvas, Instant now) override {
        if (is_waiting()) {
            draw_waiting(canvas, context_, *seat_);
        } else if (has_board()) {
            seat_->live.draw(canvas, match_page(context_, *seat_, canvas, prompt_, now));
        } else {
            draw_bars(canvas, context_, *seat_, now);
        }
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override {
        const auto wake = sooner(seat_->session.wake_at(), seat_->live.next_frame(now));
        if (is_waiting() || seat_->session.fault() || table().phase == Phase::over) {
            return wake;
        }
        constexpr Millis second{1000};
        const Millis clock = seat_->view().clock(now) + countdown_time;
        return sooner(wake, now + std::max(second - clock % second, Millis(20)));
    }

    [[nodiscard]] std::string help_chapter() const override {
        return context_.look.words("menu.together");
    }

    /// A suspended player would be dropped, and a suspended host would stop the match for all.
    [[nodiscard]] bool takes_key(Key key) const override {
        return context_.look.keys.action_of(key) == Action::suspend ||
               (has_board() && settings::block_key(context_.settings, key));
    }

    /// The line for a friend has to be selected and copied.
    [[nodiscard]] bool wants_mouse() const override {
        return !is_waiting() || seat_->session.route().address.empty() || seat_->session.fault();
    }

private:
    [[nodiscard]] const Table& table() const { return seat_->table(); }

    [[nodiscard]] bool is_waiting() const {
        return !seat_->view().table() || table().phase == Phase::waiting ||
               (table().phase == Phase::over && table().you && !seat_->view().takes_part());
    }

    [[nodiscard]] bool has_board() const {
        return !is_waiting() && (table().you || table().rules().shows_board_to_watchers);
    }

    Next press_while_waiting(Key key, Instant now) {
        const std::optional<Action> action = list_action(context_.look, key);
        const int digit = static_cast<int>(key) - '0';
        if (seat_->view().me() != nullptr && table().you == table().leader()) {
            if (digit >= 1 && digit <= best_bot) {
                seat_->session.ask(bot_rival(digit), now);
            } else if (action == Action::share) {
                add_ghost(now);
            } else if (context_.look.keys.action_of(key) == Action::odds) {
                return choose_terms();
            } else if (action == Action::reveal) {
                seat_->session.ask(together::TableCommand::start, now);
            }
        }
        return {.close = action == Action::menu};
    }

    Next choose_terms() {
        return {.open = terms_screen(context_, table(),
                                     [this](const Terms& terms) { chosen_terms_ = terms; })};
    }

    /// The player's own first, then the fastest who is not at the table yet.
    void add_ghost(Instant now) try {
        store::Profile& profile = context_.profile;
        std::vector<Summary> wins = profile
                                        .ask([&](store::Store& store) {
                                            return store::Matches(store).ghosts(
                                                table().terms.level, context_.settings.dealing);
                                        })
                                        .or_throw();
        std::ranges::stable_partition(
            wins, [&](const Summary& win) { return win.player == profile.player; });
        const auto win = std::ranges::find_if(wins, [&](const Summary& one) {
            return std::ranges::none_of(table().players, [&](const Player& player) {
                return player.kind == Player::Kind::ghost && player.name == one.player;
            });
        });
        if (win == wins.end()) {
            throw Fault("together.no_more_ghosts");
        }
        seat_->session.ask(play::ghost_of_game(profile, *win), now);
    } catch (const Fault& fault) {
        context_.remark = context_.look.words.explain(fault);
    }

    Next act(Action action, bool confirmed, Instant now) {
        const std::optional<MatchRecord>& record = seat_->view().record();
        const bool has_own_boards = !table().rules().shares_board;
        switch (action) {
        case Action::menu: return {.close = confirmed || !asks_before_leaving()};
        case Action::new_game: ask_for_rematch(now); return {};
        case Action::retry:
        case Action::review:
            if (!record) {
                remark(seat_->is_playing() && table().is_decided ? "match.stop_first"
                                                                 : "match.after_all_finish");
                return {};
            }
            if (has_own_boards && (action == Action::retry || !seat_->view().takes_part())) {
                return {.open = side_by_side_screen(context_, *record)};
            }
            return {.open = ToReplay{record->board_of(table().you.value_or(0))}};
        case Action::pause:
            table().is_decided && seat_->is_playing()
                ? seat_->session.ask(together::TableCommand::stop, now)
                : remark("match.no_help");
            return {};
        case Action::hint:
            remark(seat_->session.point(seat_->cursor(), now) ? "match.pointed" : "match.no_help");
            return {};
        case Action::odds:
            if (seat_->may_change_terms()) {
                return choose_terms();
            }
            [[fallthrough]];
        default: remark("match.no_help"); return {};
        }
    }

    void remark(const char* sentence) { seat_->live.idle = {context_.look.words(sentence)}; }

    /// Only where other people would be let down.
    bool asks_before_leaving() {
        const bool has_company =
            std::ranges::count_if(table().players, [](const Player& one) {
                return one.kind == Player::Kind::person && one.presence != Player::Presence::gone;
            }) > 1;
        const bool is_host = seat_->session.route().is_hosted_here;
        if (has_company && table().phase == Phase::playing && !seat_->session.fault() &&
            (is_host || (seat_->is_playing() && !table().is_decided))) {
            prompt_ = context_.look.tip(is_host ? "match.confirm_close" : "match.confirm_leave",
                                        Action::menu);
        }
        return !prompt_.empty();
    }

    void ask_for_rematch(Instant now) {
        if (!table().you) {
            remark("match.only_watching");
        } else if (const std::optional<Fault> refusal = context_.profile.over_quota(now)) {
            seat_->live.idle = {context_.look.words.explain(*refusal)};
        } else if (table().is_decided) {
            seat_->session.ask(together::TableCommand::rematch, now);
        }
    }

    Context& context_;
    ToTable to_; // Its request is used up when the screen opens.
    std::optional<MatchSeat> seat_;
    std::optional<Terms> chosen_terms_;
    std::string prompt_;
    bool was_playing_ = false;
    EndingGuard guard_;
};

} // namespace

std::unique_ptr<Screen> match_screen(Context& context, ToTable table) {
    return std::make_unique<MatchScreen>(context, std::move(table));
}

} // namespace mines::screens

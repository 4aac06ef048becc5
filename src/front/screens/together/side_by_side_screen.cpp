#include "front/screens/board/board_view.hpp"
#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/words/figures.hpp"
#include "game/words/matches.hpp"
#include "library/unicode/formatted.hpp"
#include "library/unicode/width.hpp"
#include "mines/core/playback.hpp"
#include "together_screens.hpp"

namespace mines::screens {

namespace {

class SideBySideScreen final : public Screen {
public:
    SideBySideScreen(Context& context, MatchRecord record)
        : context_(context), table_(std::move(record.table)) {
        for (const int seat : table_.standings()) {
            sides_.push_back({seat, Playback(std::move(record.boards[seat]))});
        }
        // The reader's own board is always on the first page, beside the winner's.
        std::ranges::stable_partition(sides_, [this](const Side& side) {
            return side.seat == table_.you || side.seat == table_.winner;
        });
    }

    void enter(Instant now) override { since_ = now; }

    void tick(Instant now) override {
        if (since_) {
            const auto passed = std::chrono::floor<Millis>(now - *since_);
            *since_ += passed;
            seek(time_ + passed * speed_);
        }
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override {
        return since_ ? std::optional(now + Millis(100)) : std::nullopt;
    }

    Next press(Key key, Instant now) override {
        constexpr Millis step{2000};
        constexpr int fastest = 32;
        tick(now);
        const std::optional<Action> action = list_action(context_.look, key);
        switch (action.value_or(Action::repaint)) {
        case Action::reveal:
        case Action::pause:
            seek(time_ < table_.clock ? time_ : Millis{});
            since_ = since_ ? std::nullopt : std::optional(now);
            break;
        case Action::left: seek(time_ - step); break;
        case Action::right: seek(time_ + step); break;
        case Action::first_column: seek({}); break;
        case Action::last_column: seek(table_.clock); break;
        case Action::up: --first_; break;
        case Action::down: ++first_; break;
        case Action::faster: speed_ = std::min(2 * speed_, fastest); break;
        case Action::slower: speed_ = std::max(speed_ / 2, 1); break;
        default: break;
        }
        return {.close = action == Action::menu};
    }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const Geometry board = geometry_for({canvas.width(), std::max(3, canvas.height() - 5)});
        const Point size{board.bounds().width + gap, board.bounds().height + 1};
        const int abreast = std::clamp((canvas.width() + gap) / size.x, 1, count());
        const int rows =
            std::clamp((canvas.height() - 4) / size.y, 1, (count() + abreast - 1) / abreast);
        const int shown = std::min(count(), abreast * rows);
        first_ = std::clamp(first_, 0, count() - shown);
        const Box body = draw_page(
            canvas, context_,
            unicode::formatted("{}  {} / {}", words::terms_title(look.words, table_.terms),
                               words::clock_time(context_.look.words, time_),
                               words::clock_time(context_.look.words, table_.clock)),
            tips(shown), abreast * size.x - gap, rows * size.y);
        for (int i = 0; i < shown; ++i) {
            draw_side(canvas, sides_[first_ + i], board,
                      {body.x + i % abreast * size.x, body.y + i / abreast * size.y});
        }
    }

private:
    static constexpr int gap = 2;

    struct Side {
        int seat;
        Playback playback;
        BoardView view;
    };

    [[nodiscard]] int count() const { return static_cast<int>(sides_.size()); }

    void seek(Millis time) {
        time_ = std::clamp(time, Millis{}, table_.clock);
        since_ = time_ < table_.clock ? since_ : std::nullopt;
        for (Side& side : sides_) {
            const std::vector<Entry>& log = side.playback.recording().log;
            const auto next = std::ranges::upper_bound(
                log, time_, {}, [](const Entry& entry) { return entry.move.elapsed; });
            side.playback.seek(static_cast<int>(next - log.begin()));
        }
    }

    /// The largest cells with which all the boards, or else two, stand whole beside each other.
    [[nodiscard]] Geometry geometry_for(Point room) const {
        const Size size = table_.terms.level.size;
        for (const int abreast : {count(), 2}) {
            for (const CellSize cell : {CellSize{4, 2}, CellSize{3, 1}, CellSize{2, 1}}) {
                const Point whole = Geometry::room_for(size, cell);
                if (abreast * (whole.x + gap) - gap <= room.x && whole.y <= room.y) {
                    return {size, cell, room};
                }
            }
        }
        return {size, {1, 1}, {(room.x - gap) / 2, room.y}};
    }

    void draw_side(Canvas& canvas, Side& side, Geometry board, Point corner) const {
        const Look& look = context_.look;
        const Game& game = side.playback.game();
        const int width = board.bounds().width;
        const std::string figure =
            game.is_over() ? words::exact_time(context_.look.words, game.time())
                           : words::cut_percent(context_.look.words,
                                                1.0 * game.cells_opened() / table_.safe_cells());
        const int room = std::max(1, width - unicode::width(figure) - 3);
        const std::string name =
            unicode::formatted("{} {}", table_.place_of(side.seat),
                               words::seat_title(look.words, table_, side.seat, room));
        draw_line(canvas, look, {corner.x + 1, corner.y},
                  {{unicode::padded(unicode::shortened(name, room), room + 1),
                    side.seat == table_.you ? Role::strong : Role::accent},
                   {figure}});
        const Position latest =
            side.playback.entry(std::max(0, side.playback.position() - 1)).move.at;
        board.move_to({corner.x, corner.y + 1});
        side.view.arrange(board, latest);
        side.view.draw(
            canvas, look, [&](Position at) { return tile_of(look, game, at); },
            game.is_over() ? std::nullopt : std::optional(latest));
    }

    [[nodiscard]] std::vector<Tip> tips(int shown) const {
        const Look& look = context_.look;
        return {tip_for(look, since_ ? "tip.pause" : "tip.play", Action::reveal),
                named_tip(look, "tip.step", {Key::left, Key::right}),
                shown < count() ? named_tip(look, "tip.other_sides", {Key::up, Key::down}) : Tip(),
                tip_for(look, "tip.speed", std::array{Action::faster, Action::slower}, Need::useful,
                        std::to_string(speed_)),
                tip_for(look, "tip.back", Key::escape)};
    }

    Context& context_;
    Table table_;
    std::vector<Side> sides_;
    Millis time_{};
    std::optional<Instant> since_; // While it plays: when `time_` was right.
    int speed_ = 1;
    int first_ = 0;
};

} // namespace

std::unique_ptr<Screen> side_by_side_screen(Context& context, MatchRecord record) {
    return std::make_unique<SideBySideScreen>(context, std::move(record));
}

} // namespace mines::screens

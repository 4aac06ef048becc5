#include "front/screens/widgets/chart.hpp"
#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/learn/advice.hpp"
#include "game/learn/judging.hpp"
#include "game/learn/progress.hpp"
#include "game/words/explanations.hpp"
#include "game/words/figures.hpp"
#include "game/words/tables.hpp"
#include "library/unicode/width.hpp"
#include "records_screens.hpp"
#include "time_cost_chart.hpp"

namespace mines::screens {
namespace {

using learn::Measure;

/// The measures, the best time for each 3BV, and where the time goes.
constexpr std::array tab_names{"progress.time",     "progress.speed",    "progress.efficiency",
                               "progress.win_rate", "progress.mistakes", "progress.by_bbbv",
                               "progress.slow"};
constexpr int tab_count = tab_names.size();
constexpr int best_times_tab = learn::all_measures.size();

std::string axis_label(const words::Words& words, Measure measure, double value) {
    switch (measure) {
    case Measure::time: return words::clock_time(words, Millis(std::llround(value) * 1000));
    case Measure::efficiency:
    case Measure::win_rate: return words::percent(words, value);
    default: return words::decimal(words, value, measure == Measure::speed ? 2 : 0);
    }
}

Chart chart_of(const words::Words& words, Measure measure,
               const std::vector<learn::Sample>& samples) {
    Chart chart{
        .is_line = measure == Measure::win_rate,
        .steps = {0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5, 1, 2, 5},
        .label = [words, measure](double value) { return axis_label(words, measure, value); }};
    if (measure == Measure::time) {
        chart.best = Chart::Best::lowest;
        chart.steps = {1, 2, 5, 10, 15, 30, 60, 120, 300};
    } else if (measure == Measure::mistakes) {
        chart.steps = {1, 2, 5};
    } else if (measure != Measure::win_rate) {
        chart.best = Chart::Best::highest;
    }
    std::ranges::transform(samples, std::back_inserter(chart.values), &learn::Sample::value);
    if (!samples.empty()) {
        chart.first = words::date_text(words, samples.front().date);
        chart.last = words::date_text(words, samples.back().date);
        const auto [least, most] = std::ranges::minmax(chart.values);
        if (measure == Measure::time) {
            chart.best_text = words::exact_time(words, Millis(std::llround(least * 1000)));
        } else if (chart.best == Chart::Best::highest) {
            chart.best_text = axis_label(words, measure, most);
        }
    }
    return chart;
}

/// Why a tab has nothing to show.
constexpr std::array<const char*, tab_count> reasons_for_nothing{
    "progress.no_wins",     "progress.no_wins", "progress.no_wins", "progress.none_played",
    "progress.none_judged", "progress.no_wins", "game.thinking"};

class ProgressScreen final : public Screen {
public:
    ProgressScreen(Context& context, const Contest& part)
        : context_(context), part_(part),
          games_(context.profile
                     .ask([&](store::Store& store) {
                         return store::Learning(store, context.profile.player).figures(part);
                     })
                     .or_note(fault_)),
          judge_(
              context.profile, context.worker, [this](int most) { return next_to_judge(most); },
              [this](std::span<const store::Verdicts> judged, Instant now) {
                  take_verdicts(judged, now);
              }) {
        sum_up();
    }

    Next press(Key key, Instant /*now*/) override {
        const std::optional<Action> action = list_action(context_.look, key);
        if (const int digit = static_cast<int>(key) - '1';
            !action && digit >= 0 && digit < tab_count) {
            show_tab(digit);
        } else if (action == Action::left || action == Action::right) {
            show_tab((tab_ + (action == Action::left ? tab_count - 1 : 1)) % tab_count);
        } else if (const auto game = game_to_open(); game && action == Action::reveal) {
            return open_game(*game);
        } else if (action == Action::drill) {
            // Someone who skipped a look needs their own positions, not the first lesson's.
            const bool is_known = advice_.pattern && tier_of(*advice_.pattern) == 1;
            return {.open = drill_of({is_known ? std::nullopt : advice_.pattern, is_known})};
        }
        if (row_count() > 0) {
            rows_.move(action, row_count());
        }
        return {.close = action == Action::menu};
    }

    void scroll(int direction, Point /*at*/) override {
        if (row_count() > 0) {
            rows_.scroll(direction, row_count());
        }
    }

    /// Judging starts after the first frame, so that the screen opens at once.
    void tick(Instant /*now*/) override {
        if (std::exchange(is_drawn_, true)) {
            judge_.go_on();
            time_games();
        }
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override {
        return (progress_.unjudged > 0 && !judge_.is_finished()) || !timing_
                   ? std::optional(now + Millis(100))
                   : std::nullopt;
    }

    void leave(Instant /*now*/) override { judge_.stop(); }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        Box body = draw_page(
            canvas, context_, look.words("progress.title", words::part_title(look.words, part_)),
            {named_tip(look, "tip.other_chart", {Key::left, Key::right}),
             game_to_open()
                 ? tip_for(look, row_count() > 0 ? "tip.watch" : "tip.watch_best", Key::enter)
                 : Tip(),
             tip_for(look, "tip.drill", Action::drill, Need::useful),
             tip_for(look, "tip.back", Key::escape)},
            text_columns(canvas.width(), canvas.width()),
            canvas.height() - (canvas.height() > 24 ? 6 : 5));
        const Lines tabs = flowed(look, tab_lines(), " ", body.width);
        const Lines summary = summary_lines(body.width);
        const int gap = body.height >= 14 ? 1 : 0;
        const int above = static_cast<int>(tabs.size()) + gap;
        const int below =
            std::min(static_cast<int>(summary.size()), std::max(0, body.height - above - 4));
        draw_centred(canvas, look, body, tabs);
        draw_under(canvas, look, body, below, summary);
        body = {body.x, body.y + above, body.width, body.height - above - below - gap};
        if (tab_ > best_times_tab && time_) {
            draw_centred(canvas, look, body, time_cost_lines(look, *time_, body.width));
        } else if (chart_.values.empty() && row_count() == 0) {
            const Fault reason = fault_.value_or(Fault(reasons_for_nothing[tab_]));
            const Lines lines =
                sentence_lines(look, {look.words.explain(reason), Role::muted}, body.width);
            const int top = std::max(0, (body.height - static_cast<int>(lines.size())) / 2);
            draw_centred(canvas, look, {body.x, body.y + top, body.width, body.height - top},
                         lines);
        } else {
            tab_ < best_times_tab ? draw_chart(canvas, look, body, chart_)
                                  : draw_best_times(canvas, body);
        }
    }

private:
    void show_tab(int tab) {
        tab_ = tab;
        chart_ = {};
        best_of_chart_.reset();
        if (tab < best_times_tab) {
            const Measure measure = learn::all_measures[tab];
            const std::vector<learn::Sample> samples = learn::samples_of(measure, games_);
            chart_ = chart_of(context_.look.words, measure, samples);
            if (!samples.empty() && chart_.best != Chart::Best::none) {
                best_of_chart_ = chart_.best == Chart::Best::lowest
                                     ? std::ranges::min(samples, {}, &learn::Sample::value).game
                                     : std::ranges::max(samples, {}, &learn::Sample::value).game;
            }
        }
    }

    void sum_up() {
        progress_ = learn::progress_in(games_);
        const std::vector<store::GameFigures> latest = learn::games_to_advise_on(games_);
        advice_ = learn::advice_from(
            latest,
            context_.profile
                .ask([&](store::Store& store) {
                    return store::Learning(store, context_.profile.player).mistakes_in(latest);
                })
                .or_empty(),
            time_.value_or(learn::TimeCosts()));
        show_tab(tab_);
    }

    void time_games() {
        if (timing_) {
            return;
        }
        timing_ = context_.worker.submit(
            [games = learn::games_to_time(context_.profile, games_)](
                const play::Worker::Stop* stop) { return learn::time_costs_of(games, stop); },
            [this](learn::TimeCosts time, Instant) {
                time_ = std::move(time);
                sum_up();
            });
    }

    /// The newest games are judged first.
    std::vector<GameId> next_to_judge(int most) {
        batch_.clear();
        std::vector<GameId> ids;
        for (auto game = games_.rbegin() + judged_from_end_;
             game != games_.rend() && std::ssize(ids) < most; ++game) {
            if (!game->loss) {
                batch_.push_back(&*game);
                ids.push_back(game->id);
            }
            judged_from_end_ += ids.empty() ? 1 : 0;
        }
        return ids;
    }

    void take_verdicts(std::span<const store::Verdicts> judged, Instant now) {
        for (std::size_t i = 0; i < judged.size(); ++i) {
            batch_[i]->loss = judged[i].loss;
            if (judged[i].is_readable) {
                batch_[i]->blunders = judged[i].blunders;
                batch_[i]->flags = judged[i].flags;
            }
        }
        // A slow link should not be sent a new chart for every batch.
        unsummed_ += static_cast<int>(judged.size());
        if (now >= next_sum_at_ || unsummed_ >= progress_.unjudged || judge_.is_finished()) {
            next_sum_at_ = now + std::chrono::seconds(1);
            unsummed_ = 0;
            sum_up();
        }
    }

    [[nodiscard]] Lines tab_lines() const {
        Lines tabs;
        for (int i = 0; i < tab_count; ++i) {
            const std::string name = context_.look.words(tab_names[i]);
            tabs.push_back({{' ' + name + ' ', i == tab_ ? Role::selected : Role::text,
                             static_cast<Key>('1' + i)},
                            {}});
        }
        return tabs;
    }

    [[nodiscard]] std::string advice_text() const {
        constexpr std::array sentences{"progress.play_more",        "progress.work_on_patience",
                                       "progress.work_on_care",     "progress.work_on_pattern",
                                       "progress.work_on_guessing", "progress.work_on_efficiency",
                                       "progress.work_on_speed",    "progress.work_on_time"};
        const words::Words& words = context_.look.words;
        return words(sentences[static_cast<std::size_t>(advice_.kind)], advice_.games,
                     advice_.figure,
                     advice_.pattern ? words::pattern_title(words, *advice_.pattern) : "",
                     words::decimal(words, advice_.seconds, 1));
    }

    [[nodiscard]] Lines summary_lines(int columns) const {
        const Look& look = context_.look;
        const words::Words& words = look.words;
        Lines parts;
        if (progress_.best_speed) {
            parts.push_back(
                {{words("progress.best_speed", words::decimal(words, progress_.best_speed, 2))}});
        }
        for (const auto& [sentence, figure] :
             {std::pair{"progress.mastery", progress_.mastery},
              {"progress.no_flags", progress_.wins_without_flags}}) {
            if (figure) {
                parts.push_back({{words(sentence, *figure)}});
            }
        }
        std::vector<std::string> losses;
        for (const auto& [loss, sentence] : {std::pair{Loss::blunder, "loss.blunder"},
                                             {Loss::poor_guess, "loss.poor_guess"},
                                             {Loss::bad_luck, "loss.bad_luck"},
                                             {Loss::opening_gamble, "loss.opening_gamble"}}) {
            if (const int games = progress_.losses[static_cast<std::size_t>(loss)]; games > 0) {
                losses.push_back(words(sentence, games));
            }
        }
        if (!losses.empty()) {
            parts.push_back({{words("progress.losses", words.list(losses))}});
        }
        if (progress_.unjudged > 0 && !judge_.is_finished()) {
            parts.push_back({{words("progress.judging", progress_.unjudged), Role::muted}});
        }
        // Until there are verdicts, it is not known that more games are what is lacking.
        const bool is_too_soon = !time_ || (advice_.kind == learn::Advice::Kind::play_more &&
                                            progress_.unjudged > 0 && !judge_.is_finished());
        Lines lines =
            sentence_lines(look, {is_too_soon ? "" : advice_text(), Role::strong}, columns);
        std::ranges::move(flowed(look, parts, std::string(look.symbols.separator), columns),
                          std::back_inserter(lines));
        return lines;
    }

    [[nodiscard]] const store::GameFigures& best_in_row(int row) const {
        return std::next(progress_.best_by_bbbv.begin(), row)->second;
    }

    void draw_best_times(Canvas& canvas, Box box) {
        const Look& look = context_.look;
        const int width = std::min(box.width, 48);
        box = {box.x + (box.width - width) / 2, box.y, width, box.height};
        rows_.draw(canvas, look, box, row_count(), [&](int row, int y) {
            const store::GameFigures& game = best_in_row(row);
            const bool has_date = !game.imported || width >= 44;
            draw_choice(
                canvas, look, {box.x, y, box.width, 1},
                unicode::padded(look.words("result.bbbv", game.bbbv), 8) +
                    unicode::right_aligned(words::exact_time(context_.look.words, game.time), 9),
                look.words.list(
                    std::array{game.imported ? look.words("game.imported") : "",
                               has_date ? words::date_text(context_.look.words, game.date) : ""}),
                row == rows_.row);
        });
    }

    [[nodiscard]] int row_count() const {
        return tab_ == best_times_tab ? static_cast<int>(progress_.best_by_bbbv.size()) : 0;
    }

    /// The chosen row's, or the chart's best.
    [[nodiscard]] std::optional<GameId> game_to_open() const {
        return row_count() > 0 ? best_in_row(rows_.row).id : best_of_chart_;
    }

    Next open_game(GameId id) {
        auto saved =
            context_.profile.ask([&](store::Store& store) { return store.load_to_show(id); });
        std::optional<Fault> fault;
        if (auto game = std::move(saved).or_note(fault)) {
            return {.open = ToReplay{std::move(game->recording)}};
        }
        context_.remark =
            context_.look.words.explain(fault.value_or(Fault("records.no_such_game", id)));
        return {};
    }

    Context& context_;
    std::optional<Fault> fault_;
    Contest part_;
    std::vector<store::GameFigures> games_;
    learn::ProgressFigures progress_;
    learn::Advice advice_;
    int tab_ = 0;
    Chart chart_;
    Selection rows_; // The chosen row in the list of best times.
    std::optional<GameId> best_of_chart_;

    bool is_drawn_ = false;
    std::ptrdiff_t judged_from_end_ = 0;
    std::vector<store::GameFigures*> batch_;
    int unsummed_ = 0;
    Instant next_sum_at_;
    learn::BackgroundJudge judge_;
    std::optional<learn::TimeCosts> time_;
    play::Worker::Ticket timing_;
};

} // namespace

std::unique_ptr<Screen> progress_screen(Context& context, const Contest& part) {
    return std::make_unique<ProgressScreen>(context, part);
}

} // namespace mines::screens

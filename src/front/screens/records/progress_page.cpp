#include "front/screens/widgets/chart.hpp"
#include "front/screens/widgets/list.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/learn/advice.hpp"
#include "game/learn/judging.hpp"
#include "game/learn/progress.hpp"
#include "game/learn/wording.hpp"
#include "game/words/figures.hpp"
#include "game/words/tables.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "pages.hpp"
#include "time_cost_chart.hpp"

namespace mines::screens {
namespace {

using learn::Measure;

/// The measures, and then where the time goes.
constexpr std::array chart_names{"progress.time",     "progress.speed",    "progress.efficiency",
                                 "progress.win_rate", "progress.mistakes", "progress.slow"};
constexpr int chart_count = chart_names.size();
constexpr int time_lost_chart = learn::all_measures.size();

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
            chart.best_text = measure == Measure::speed ? words::speed_text(words, most)
                                                        : words::cut_percent(words, most);
        }
    }
    return chart;
}

/// Why a chart has nothing to show.
constexpr std::array<const char*, chart_count> reasons_for_nothing{
    "progress.no_wins",     "progress.no_wins",     "progress.no_wins",
    "progress.none_played", "progress.none_judged", "game.thinking"};

class ProgressPage final : public Screen {
public:
    ProgressPage(Context& context, RecordsView& view)
        : context_(context), view_(view),
          games_(context.profile
                     .ask([&](store::Store& store) {
                         return store.figures(view.contest, context.profile.player);
                     })
                     .or_note(fault_)),
          judge_(
              context.profile, context.worker, [this](int most) { return next_to_judge(most); },
              [this](std::span<const store::Verdicts> judged, Instant now) {
                  take_verdicts(judged, now);
              }) {
        charts_.row = view.chart;
        sum_up();
    }

    Next press(Key key, Instant /*now*/) override {
        const std::optional<Action> action = list_action(context_.look, key);
        if (charts_.move(action, chart_count)) {
            show_chart();
        } else if (best_of_chart_ && action == Action::reveal) {
            return open_game(*best_of_chart_);
        } else if (action == Action::drill) {
            return {.open = drill_of(learn::topic_for(advice_))};
        }
        return {.close = action == Action::menu};
    }

    Next click(Click click, Instant /*now*/) override {
        if (charts_.pick(click.at)) {
            show_chart();
        }
        return {};
    }

    void scroll(int direction, Point /*at*/) override {
        charts_.move(direction < 0 ? Action::up : Action::down, chart_count);
        show_chart();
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
        Box body = view_.frame(
            canvas,
            {named_tip(look, "tip.other_chart", {Key::up, Key::down}, Need::essential),
             best_of_chart_ ? tip_for(look, "tip.watch_best", Key::enter, Need::extra) : Tip(),
             tip_for(look, "tip.drill", Action::drill, Need::useful),
             tip_for(look, "tip.back", Key::escape)},
            0, 0);
        const Lines summary = summary_lines(body.width);
        const int below = std::min(static_cast<int>(summary.size()), std::max(0, body.height - 5));
        draw_under(canvas, look, body, below, summary);
        body.height -= below + (body.height >= 12 ? 1 : 0);
        body = draw_chart_names(canvas, body);
        if (charts_.row == time_lost_chart && time_) {
            draw_lines(canvas, look, body, time_cost_lines(look, *time_, body.width, body.height));
        } else if (chart_.values.empty()) {
            const Fault reason = fault_.value_or(Fault(reasons_for_nothing[charts_.row]));
            draw_lines(canvas, look, body,
                       sentence_lines(look, {look.words.explain(reason), Role::muted}, body.width));
        } else {
            draw_chart(canvas, look, body, chart_);
        }
    }

private:
    /// They stand at the left. In a narrow window only the chosen one shows, at the top. Returns
    /// the room that is left.
    Box draw_chart_names(Canvas& canvas, Box body) {
        constexpr int width = 13;
        const Look& look = context_.look;
        const bool is_wide = body.width >= 60;
        charts_.draw(canvas, look, {body.x, body.y, width, is_wide ? body.height : 1}, chart_count,
                     [&](int row, int y) {
                         const bool is_chosen = row == charts_.row;
                         const std::string name =
                             unicode::encode(is_chosen ? look.symbols.pointer : U' ') + ' ' +
                             look.words(chart_names[row]);
                         canvas.write({body.x, y}, unicode::padded(name, width),
                                      look.theme[is_chosen ? Role::key : Role::muted]);
                     });
        return is_wide ? Box{body.x + width + 2, body.y, body.width - width - 2, body.height}
                       : Box{body.x, body.y + 1, body.width, body.height - 1};
    }

    void show_chart() {
        view_.chart = charts_.row;
        chart_ = {};
        best_of_chart_.reset();
        if (charts_.row < time_lost_chart) {
            const Measure measure = learn::all_measures[charts_.row];
            const std::vector<learn::Sample> samples =
                learn::samples_of(measure, view_.contest.level, games_);
            chart_ = chart_of(context_.look.words, measure, samples);
            if (!samples.empty() && chart_.best != Chart::Best::none) {
                best_of_chart_ = chart_.best == Chart::Best::lowest
                                     ? std::ranges::min(samples, {}, &learn::Sample::value).game
                                     : std::ranges::max(samples, {}, &learn::Sample::value).game;
            }
        }
    }

    void sum_up() {
        progress_ = learn::progress_in(view_.contest.level, games_);
        const std::vector<GameFigures> latest =
            learn::latest_under_way(view_.contest.level, games_);
        advice_ = learn::advice_from(
            view_.contest.level, latest,
            context_.profile
                .ask([&](store::Store& store) {
                    return store::Learning(store, context_.profile.player).mistakes_in(latest);
                })
                .or_empty(),
            time_.value_or(learn::TimeCosts()));
        show_chart();
    }

    void time_games() {
        if (timing_) {
            return;
        }
        timing_ = context_.worker.submit(
            [games = learn::games_to_time(context_.profile,
                                          learn::latest_under_way(view_.contest.level, games_))](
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

    [[nodiscard]] Lines summary_lines(int columns) const {
        const Look& look = context_.look;
        const words::Words& words = look.words;
        Lines parts;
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
        Lines lines = sentence_lines(
            look, {is_too_soon ? "" : learn::advice_text(words, advice_), Role::strong}, columns);
        std::ranges::move(flowed(look, parts, std::string(look.symbols.separator), columns),
                          std::back_inserter(lines));
        return lines;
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
    RecordsView& view_;
    std::optional<Fault> fault_;
    std::vector<GameFigures> games_;
    learn::ProgressFigures progress_;
    learn::Advice advice_;
    Selection charts_;
    Chart chart_;
    std::optional<GameId> best_of_chart_;

    bool is_drawn_ = false;
    std::ptrdiff_t judged_from_end_ = 0;
    std::vector<GameFigures*> batch_;
    int unsummed_ = 0;
    Instant next_sum_at_;
    learn::BackgroundJudge judge_;
    std::optional<learn::TimeCosts> time_;
    play::Worker::Ticket timing_;
};

} // namespace

std::unique_ptr<Screen> progress_page(Context& context, RecordsView& view) {
    return std::make_unique<ProgressPage>(context, view);
}

} // namespace mines::screens

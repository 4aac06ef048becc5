#pragma once

#include "daily.hpp"
#include "game/settings/settings.hpp"
#include "mines/solver/review.hpp"
#include "worker.hpp"

namespace mines::play {

/// What came of something that the player asked for in a solo game.
struct Answer {
    enum class Kind : std::uint8_t {
        done,
        idle,         ///< The move changed nothing, or there is nothing to undo.
        game_is_over, ///< The game has ended, or another process has taken it over.
        too_early,    ///< A daily must begin on its marked cell, and help needs a first reveal.
        no_board,     ///< No board could be dealt. `Solo::offer` may have rules to try.
        over_quota,   ///< A guest has stored too much, as `refusal` explains.
        not_saved,    ///< A ranked loss is not saved yet, as `refusal` explains.
    };
    Kind kind = Kind::done;
    std::optional<Fault> refusal;
    const char* remark = nullptr; ///< The key of a quiet sentence about a move that was made.
};

/// What the dealer has done for one move.
struct Dealt {
    std::optional<Layout> layout; ///< For a first reveal.
    std::optional<Rules> offer;   ///< The rules to offer, if any, where no layout was found.
    solver::Decree decree;        ///< For any later move, under fair guesses.
};

/// What the records say of a game that has just ended.
struct Ending {
    std::optional<store::Standing> standing; ///< Only a ranked win has one.
    store::Form form;                        ///< It is read only after a win, which it includes.
    std::optional<DailyResult> daily;        ///< Only the first try at a daily has one.
};

/// The judgement on the move that lost a game, and the proof that goes with it.
struct Verdict {
    solver::Judgement judgement;
    std::optional<solver::Hint> reason;
};
[[nodiscard]] Verdict verdict_on(const Recording& lost, const Worker::Stop* stop = nullptr);

/// The rules of playing alone, from one game to the next. Every front end plays through this, and
/// only puts its answers into cells or sentences.
class Solo {
public:
    /// Keeps a reference to `settings`, so later changes apply to the next game.
    Solo(store::Profile& profile, const settings::Settings& settings)
        : profile_(profile), settings_(settings) {}

    /// Null until a game is started.
    std::unique_ptr<Session> session;
    [[nodiscard]] bool has_game_under_way() const { return session && session->is_under_way(); }
    /// Makes this the game that is played. The game before it is kept, and can be continued.
    void turn_to(std::unique_ptr<Session> next);

    /// Returns the job that deals the board if this move is the first reveal, or that decides its
    /// fate under fair guesses, and otherwise null. The job can run on any thread. Pass its result
    /// to `play`.
    [[nodiscard]] std::function<Dealt(const Worker::Stop*)> dealer_for(Move move) const;
    /// Flagging a number flags all the cells that it needs.
    Answer play(Move move, Instant now, Dealt dealt = {});
    Answer undo(Instant now);
    /// Call this before showing a hint or the odds. The answer `done` makes the game practice.
    Answer accept_help(Instant now);
    /// What `accept_help` would answer, with nothing changed.
    [[nodiscard]] Answer can_help(Instant now) const;

    /// The rules offered after the answer `no_board`. The next move or game clears them.
    [[nodiscard]] const std::optional<Rules>& offer() const { return offer_; }
    /// Starts a game under the offered rules, with the cursor where it was.
    void accept_offer(Instant now);

    /// True during the player's one ranked try at a daily. Ask them before calling `play_again`.
    [[nodiscard]] bool is_in_daily_try() const;
    /// Gives the game up if it is under way, and starts the same board or a new one of its level.
    Answer play_again(bool same, Instant now);
    /// Ask this before showing anything that tells where a finished game's mines lay.
    [[nodiscard]] Answer can_look_back() const;

    /// This queries the store, so call it once, when the game has ended.
    [[nodiscard]] Ending ending() const;
    /// The day's result, if the game has ended and was the player's first try at that daily.
    [[nodiscard]] std::optional<DailyResult> finished_daily() const;

private:
    [[nodiscard]] Answer check_quota(Instant now) const;
    void start_over(Recording next, Instant now);

    store::Profile& profile_;
    const settings::Settings& settings_;
    std::optional<Rules> offer_;
};

} // namespace mines::play

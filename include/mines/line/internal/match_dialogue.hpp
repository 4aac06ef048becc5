#pragma once

#include "mines/play/internal/match_session.hpp"
#include "mines/text/words.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace mines::line {

/// Typed lines, read on a thread of their own, so that one wait serves them and the network.
class TypedLines : public std::enable_shared_from_this<TypedLines> {
public:
    /// The thread may never return from the stream, so it keeps both that and this alive.
    void start(std::shared_ptr<std::istream> in);
    /// Lets the thread end if it can.
    void stop();

    /// Ends a wait. Safe to call from any thread.
    void wake();
    void wait(std::optional<play::Instant> until);

    [[nodiscard]] std::optional<std::string> first();
    [[nodiscard]] std::optional<std::string> last();
    void drop_first();

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::string> lines_;
    bool is_woken_ = false;
    bool is_stopped_ = false;
};

/// Plays or watches until the match is decided or the player leaves. Throws the session's Fault if
/// the table is lost before that. `is_typed` is true where a person is typing.
void match_by_lines(play::MatchSession& session, play::Keeper& keeper, TypedLines& lines,
                    const text::Words& words, std::ostream& out, bool is_typed);

} // namespace mines::line

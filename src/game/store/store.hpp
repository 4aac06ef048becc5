#pragma once

#include "former_names.hpp"
#include "game/records/statistics.hpp"
#include "game_query.hpp"
#include "mines/core/fault.hpp"
#include "platform/os/disk.hpp"

#include <filesystem>
#include <functional>
#include <limits>
#include <memory>

namespace mines::store {

class Database;

/// One process's claim on a stored game, and how much of it is stored.
struct Claim {
    GameId id = 0; ///< 0 until the first save.
    std::int64_t owner = 0;
    std::size_t entries = 0;
    std::shared_ptr<const Layout> layout;
    bool is_claimed = true; ///< If false, the next save takes the game over if it is unchanged.
    int times_moved = 0;    ///< If the file has moved since this count, the game is stored anew.
};

/// What changes as a game is played, besides its log.
struct GameProgress {
    Outcome outcome = Outcome::unfinished;
    Outcome first_outcome = Outcome::unfinished; ///< The outcome on record. Undo keeps a loss.
    bool started = false;
    Unranked unranked = Unranked::practice; ///< A game never gets its place back.
    Millis time{};
    Position cursor;
    int bbbv = 0;
    std::optional<int> opened;
    std::optional<int> solved_bbbv; ///< Known once the game is over.
    std::optional<Date> running_at; ///< When the clock read `time`, unless it was stopped.
};

struct SavedGame {
    Recording recording;
    GameProgress progress;
    Claim claim;
    Date date;
    bool is_practice = false; ///< An imported game never ranks, but need not be practice.
};

/// A game that was played in another program.
struct Import {
    Recording recording;
    Date date;
    bool is_practice = false;
};

/// Where a ranked win stands on its leaderboard.
struct Standing {
    int place = 0;
    int wins = 0;                 ///< The length of the leaderboard.
    std::optional<Summary> ahead; ///< The win one place above.
};

/// How a player has fared lately in one contest. Imported games do not count.
struct Form {
    int games = 0;
    int wins = 0;
    int streak = 0;                 ///< The wins in a row, up to the latest game.
    std::vector<Millis> last_times; ///< Of up to twenty ranked wins, the oldest first.
};

/// The database of games. Every method may throw a Fault. Reading never makes the file.
class Store {
public:
    using IsOnNetwork = bool (*)(const std::filesystem::path&);

    explicit Store(const std::filesystem::path& folder,
                   IsOnNetwork is_on_network = os::is_on_network);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Makes the folder and the file, so that the first move does not wait for them.
    void prepare();
    /// How long to wait for another program's lock. After one has outlasted that, nothing waits
    /// until a save has worked.
    void set_patience(Millis patience) { patience_ = patience; }
    /// Returns each piece of news for the player once, such as that the database file was moved.
    [[nodiscard]] std::vector<Fault> take_notices();

    /// The name that this program's own player has now. Throws a Fault if they have been removed.
    [[nodiscard]] std::string own_name_now(const std::string& player);
    /// Like `own_name_now`, for a caller that goes by the answer from here on.
    void follow_name(std::string& player);
    /// The name that someone at a table has now, since a seat keeps the one that it was taken
    /// under.
    [[nodiscard]] std::string seat_name_now(const std::string& seat);

    /// Stores what `claim` does not have yet, and corrects `progress.unranked`.
    /// False, with nothing written, if another process has taken the game over.
    [[nodiscard]] bool save(Claim& claim, const std::string& player, const Recording& recording,
                            GameProgress& progress);
    /// Claims the game, so no other process can save it. Returns nothing if it has ended.
    [[nodiscard]] std::optional<SavedGame> take_over(GameId id);
    /// Loads a game to continue while nothing can be written. The first save that works claims it.
    [[nodiscard]] std::optional<SavedGame> load_unclaimed(GameId id);
    /// Loads a game with its mines. If it can still be played, it becomes practice.
    [[nodiscard]] std::optional<SavedGame> load_to_show(GameId id);

    /// The player has been shown that day's board, so a try that has not ended yet is practice.
    void note_daily_seen(const std::string& player, int day);
    [[nodiscard]] bool has_seen_daily(const std::string& player, int day);
    /// The days on whose boards the player has an unaided first try under way.
    [[nodiscard]] std::vector<int> dailies_under_way(const std::string& player);

    /// Stores all the games or none, and says of each whether it was new to the player. Imported
    /// games never rank, and cannot be continued.
    std::vector<bool> import(const std::string& player, std::span<const Import> games);
    [[nodiscard]] std::vector<GameId> imports_of(const std::string& player);
    /// Deletes those of the games that the player has imported, a few at a time so that others can
    /// play. `deleted` counts them, and is right even if this throws.
    void delete_imports(const std::string& player, std::span<const GameId> games, int& deleted);

    void remember_level(const std::string& player, Level level);
    [[nodiscard]] std::optional<Level> last_level(const std::string& player);

    [[nodiscard]] std::optional<Summary> summary(GameId id);
    /// How many of the game's clicks changed nothing. Nothing if its moves cannot be read.
    [[nodiscard]] std::optional<int> wasted_clicks(GameId id);
    /// The player's newest game that can be continued, of those with a lower id than `before`.
    [[nodiscard]] std::optional<Summary>
    newest_playable(const std::string& player, GameId before = std::numeric_limits<GameId>::max());
    /// The player's first try at that day's board.
    [[nodiscard]] std::optional<Summary> daily_try(const std::string& player, int day);
    /// Each player's first try at that day's board, if it has ended: wins by time, then the rest by
    /// how far they got.
    [[nodiscard]] std::vector<Summary> daily_games(int day);
    /// The days whose board the player won unaided, at the first try and on the day, from `latest`
    /// back.
    [[nodiscard]] std::vector<int> days_won(const std::string& player, int latest);
    /// Visits the games of one player or of all, newest first, until `visit` returns false.
    void history(const std::optional<std::string>& player,
                 const std::function<bool(const Summary&)>& visit);

    /// History in pages, so that no read stays open: up to `most` games that are listed after
    /// game `before`. Imported games go by their dates, so ids need not fall.
    [[nodiscard]] std::vector<Summary> history_page(const std::optional<std::string>& player,
                                                    std::optional<GameId> before, int most);

    /// The contests that have a ranked win, in listing order.
    [[nodiscard]] std::vector<Contest> contests();
    /// The contests in which the player has a game, in listing order and with the dailies joined.
    [[nodiscard]] std::vector<Contest> contests_of(const std::string& player);
    /// Those of `contests` that are at a standard level, or at the level of one that was `played`.
    /// Others are left out, so that nobody can flood a friend's list with custom levels.
    [[nodiscard]] std::vector<Contest> contests_shown_beside(std::span<const Contest> played);
    /// The first games of a query.
    [[nodiscard]] std::vector<Summary> games(const GameQuery& query, int most);
    /// Like `games`, but with only each player's best, so that nobody can push the others off.
    [[nodiscard]] std::vector<Summary> best_of_each(const GameQuery& query, int most);
    /// The player's fastest fair win, which may be an imported one.
    [[nodiscard]] std::optional<Summary> best_win(const Contest& contest,
                                                  const std::string& player);
    /// Adds up the player's bests under this contest's shape and rules, if its level is one of
    /// them.
    [[nodiscard]] Sums sums(const Contest& contest, const std::string& player);
    /// The fastest ranked win since Monday began, in UTC.
    [[nodiscard]] std::optional<Summary> best_of_week(const Contest& contest);
    /// The game's place on a leaderboard, or nothing unless it is on it.
    [[nodiscard]] std::optional<Standing> standing(GameId id, const GameQuery& leaders);
    [[nodiscard]] Form form(const Contest& contest, const std::string& player);
    /// The player's ended solo games, oldest first. A daily contest has the dailies of every day.
    [[nodiscard]] std::vector<GameFigures> figures(const Contest& contest,
                                                   const std::string& player);
    /// Statistics for the three square levels, and for every other level that was played.
    [[nodiscard]] std::vector<Statistics> statistics(const std::string& player);

    /// For classes that have their own tables. `reader` returns null while nothing is stored.
    Database* reader();
    Database& writer();

private:
    Database* shared_reader();
    Database* migrated_copy_of(Database& old);
    void open();
    void copy_and_migrate();
    void close_if_stale();
    void note_move();

    std::filesystem::path file_;
    IsOnNetwork is_on_network_;
    std::vector<Fault> notices_;
    FormerNames own_names_;
    FormerNames seat_names_;
    std::unique_ptr<Database> database_;
    std::unique_ptr<Database> frozen_;
    std::unique_ptr<Database> migrated_copy_;
    Millis patience_{5000};
    int times_moved_ = 0;
    bool knows_file_ = false;
    bool can_read_ = false;
    bool can_write_ = false;
};

} // namespace mines::store

#pragma once

#include "limits.hpp"
#include "together/table/table.hpp"

#include <variant>

/// The messages between a referee and its clients. docs/protocol.md gives their JSON.
namespace mines::together {

// From a client.

struct Hello {
    int version = protocol_version;
    std::string name;
    std::string code;
    std::optional<Terms> opens; ///< Set to open a new table instead of joining by code.
    bool watches = false;
    bool plays_on = true; ///< Keep playing for a place after a race has been won.
    std::string ticket;   ///< From an earlier Welcome, to reclaim that seat.

    bool operator==(const Hello&) const = default;
};

/// A move that is safe to send twice after a reconnect, so flag and unflag are separate acts.
struct Play {
    enum class Act : std::uint8_t { reveal, flag, chord, unflag };

    Act act = Act::reveal;
    Position at;

    [[nodiscard]] bool is_about_flag() const { return act == Act::flag || act == Act::unflag; }
    bool operator==(const Play&) const = default;
};

struct Cursor {
    Position at;
    int seat = 0;        ///< Whose cursor it is. Only the referee sets this.
    bool points = false; ///< The player wants the others to look there.

    bool operator==(const Cursor&) const = default;
};

enum class TableCommand : std::uint8_t { start, stop, rematch, leave };

/// Sending Terms asks for a rematch on those terms.
using ClientMessage = std::variant<Hello, Play, Cursor, Rival, TableCommand, Terms>;

// From the referee.

struct Welcome {
    int version = protocol_version;
    std::string ticket;

    bool operator==(const Welcome&) const = default;
};

/// Why the referee is closing a connection. It is the last message on that connection.
enum class Refusal : std::uint8_t {
    version,
    wrong_code,
    too_many_tries,
    full,
    busy,
    no_board,
    bad_message,
    too_long,
    too_fast,
    replaced,
    closed,
};

struct SeatProgress {
    int seat = 0;
    int opened = 0;

    bool operator==(const SeatProgress&) const = default;
};

struct CellChange {
    static constexpr char covered = '.';
    static constexpr char flag = 'F';
    static constexpr char hit = '*';

    Position at;
    char symbol = covered; ///< `covered`, `flag`, `hit` or a digit.
    std::optional<int> by; ///< The seat that made the change. Absent for the opening.

    bool operator==(const CellChange&) const = default;
};

struct Cells {
    std::vector<CellChange> cells;
    bool is_answer = false; ///< True if this answers the client's oldest unanswered move.

    bool operator==(const Cells&) const = default;
};

/// The moves on one board of a MatchRecord, which are sent when the match ends.
struct Moves {
    std::vector<Move> moves;

    bool operator==(const Moves&) const = default;
};

/// The layout of the mines, which is sent last and completes the MatchRecord.
struct Mines {
    std::vector<std::string> rows;

    bool operator==(const Mines&) const = default;
};

using ServerMessage =
    std::variant<Welcome, Refusal, Table, SeatProgress, Cells, Cursor, Moves, Mines>;

/// Encodes a message as one line of JSON, including its '\n'.
[[nodiscard]] std::string encode(const ClientMessage& request);
[[nodiscard]] std::string encode(const ServerMessage& message);

/// The readers throw a Fault unless every field is within its limits, and make names printable. The
/// caller must check that a cell or a seat exists at this table.
[[nodiscard]] ClientMessage read_client_message(std::string_view line);
[[nodiscard]] ServerMessage read_server_message(std::string_view line);

/// Throws the Fault for a message that breaks the protocol, unless `is_allowed`.
void require_valid(bool is_allowed);

/// Makes a name fit to show at a table: printable, trimmed, not too long, and "?" if blank.
[[nodiscard]] std::string seat_name(std::string_view name);

} // namespace mines::together

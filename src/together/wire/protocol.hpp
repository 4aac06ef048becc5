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
    std::optional<Terms> opens; ///< A new table, in place of a code.
    bool watches = false;
    bool plays_on = true; ///< For a place, once a race is decided.
    std::string ticket;   ///< Takes a seat back.

    bool operator==(const Hello&) const = default;
};

/// A move that can be made twice without harm, which a flag that toggles could not.
struct Play {
    enum class Act : std::uint8_t { reveal, flag, chord, unflag };

    Act act = Act::reveal;
    Position at;

    [[nodiscard]] bool is_about_flag() const { return act == Act::flag || act == Act::unflag; }
    bool operator==(const Play&) const = default;
};

struct Cursor {
    Position at;
    int seat = 0;        ///< Only the referee says whose.
    bool points = false; ///< The player wants the others to look there.

    bool operator==(const Cursor&) const = default;
};

enum class TableCommand : std::uint8_t { start, stop, rematch, leave };

/// Terms ask for a rematch on them.
using ClientMessage = std::variant<Hello, Play, Cursor, Rival, TableCommand, Terms>;

// From the referee.

struct Welcome {
    int version = protocol_version;
    std::string ticket;

    bool operator==(const Welcome&) const = default;
};

/// The last word on a connection.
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
    char symbol = covered; ///< One of those three, or a digit.
    std::optional<int> by; ///< The opening is nobody's.

    bool operator==(const CellChange&) const = default;
};

struct Cells {
    std::vector<CellChange> cells;
    bool is_answer = false; ///< To the client's oldest move that has had none.

    bool operator==(const Cells&) const = default;
};

/// Those of one board of the MatchRecord.
struct Moves {
    std::vector<Move> moves;

    bool operator==(const Moves&) const = default;
};

/// The MatchRecord's last part.
struct Mines {
    std::vector<std::string> rows;

    bool operator==(const Mines&) const = default;
};

using ServerMessage =
    std::variant<Welcome, Refusal, Table, SeatProgress, Cells, Cursor, Moves, Mines>;

/// One line each, with its end.
[[nodiscard]] std::string encode(const ClientMessage& request);
[[nodiscard]] std::string encode(const ServerMessage& message);

/// Both throw a Fault unless every field is within its limits, and leave every name printable.
/// Whether a cell or a seat exists at this table is for the caller to check.
[[nodiscard]] ClientMessage read_client_message(std::string_view line);
[[nodiscard]] ServerMessage read_server_message(std::string_view line);

/// For a message that breaks the protocol.
void require_valid(bool is_allowed);

/// What any name becomes at a table.
[[nodiscard]] std::string seat_name(std::string_view name);

} // namespace mines::together

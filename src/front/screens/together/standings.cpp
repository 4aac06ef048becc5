#include "standings.hpp"

#include "game/words/figures.hpp"
#include "game/words/matches.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

#include <numeric>
#include <set>

namespace mines::screens {

namespace {

constexpr int percent_width = 5;

/// One seat's part of the standings.
class StandingRow {
public:
    StandingRow(const Look& look, const Table& table, int seat, Millis clock)
        : look_(look), table_(table), seat_(seat), player_(table.players[seat]),
          status_(words::seat_status(look.words, table, seat, clock)) {}

    /// The name and what has become of the seat, above its bar.
    [[nodiscard]] Lines tall(int width) const {
        const Line mark = this->mark();
        const int room = width - width_of(mark);
        Line top = mark;
        top.push_back(name(std::max(6, room - unicode::width(status_) - 1)));
        top.push_back({unicode::right_aligned(status_, width - width_of(top)), status_role()});
        Line bottom{{std::string(width_of(mark), ' ')}};
        append(bottom, bar(room - percent_width));
        bottom.push_back({unicode::right_aligned(percent(), percent_width)});
        return {top, bottom};
    }

    /// A status takes the figure's place, and as much of the bar's as it needs.
    [[nodiscard]] Line flat(int width) const {
        constexpr int least_with_bar = 22;
        Line line = mark();
        const int room = width - width_of(line);
        const int name_width =
            width < least_with_bar ? room - percent_width : std::max(9, room * 2 / 5);
        line.push_back(name(name_width - 1));
        line.back().text = unicode::padded(line.back().text, name_width);
        const int rest = room - name_width;
        const std::string tail = unicode::shortened(status_.empty() ? percent() : status_, rest);
        const int tail_width =
            std::clamp(unicode::width(tail) + 1, std::min(percent_width, rest), rest);
        int shown = rest - tail_width;
        for (Span span : bar(rest - percent_width)) {
            const std::u32string pieces = unicode::decode(span.text).substr(0, shown);
            shown -= static_cast<int>(pieces.size());
            span.text = unicode::encode(pieces);
            line.push_back(span);
        }
        line.push_back({unicode::right_aligned(tail, tail_width),
                        status_.empty() ? Role::text : status_role()});
        return line;
    }

private:
    [[nodiscard]] bool is_own() const { return seat_ == table_.you; }
    [[nodiscard]] std::string percent() const {
        return words::cut_percent(look_.words, table_.share_of(seat_));
    }

    /// The place in a race, and in co-op the key to the seat's colour.
    [[nodiscard]] Line mark() const {
        if (table_.rules().shares_board) {
            const bool is_cursor = is_own() && table_.phase != Phase::over;
            return {{initial_of(table_, seat_), is_cursor ? Role::cursor : role_of_seat(seat_)},
                    {" "}};
        }
        return {{unicode::right_aligned(
                     table_.phase == Phase::countdown ? "" : std::to_string(table_.place_of(seat_)),
                     table_.players.size() > 9 ? 2 : 1) +
                     ' ',
                 Role::muted}};
    }

    [[nodiscard]] Span name(int width) const {
        const Role other = player_.presence == Player::Presence::here ? Role::accent : Role::muted;
        const int hits = std::min(player_.hits, table_.rules().lives.value_or(0));
        width = std::max(1, width - hits);
        return {unicode::shortened(words::seat_title(look_.words, table_, seat_, width), width) +
                    unicode::encode(std::u32string(hits, look_.symbols.exploded)),
                is_own() ? Role::strong : other};
    }

    [[nodiscard]] Line bar(int width) const {
        return bar_line(look_, width, table_.share_of(seat_), is_own() ? Role::bar_won : Role::bar);
    }

    [[nodiscard]] Role status_role() const {
        return player_.frozen_until || player_.presence == Player::Presence::away ? Role::strong
                                                                                  : Role::text;
    }

    const Look& look_;
    const Table& table_;
    int seat_;
    const Player& player_;
    std::string status_;
};

/// In co-op the names keep their order, since they are the key to the cursors.
std::vector<int> seats_to_show(const Table& table, int most) {
    std::vector<int> seats = table.standings();
    if (table.phase == Phase::countdown ||
        (table.rules().shares_board && table.phase == Phase::playing)) {
        seats.resize(table.players.size());
        std::iota(seats.begin(), seats.end(), 0);
    }
    if (std::ssize(seats) > most) {
        if (most == 1) { // The header already gives the reader's own share and place.
            std::erase(seats, table.you);
        } else if (std::find(seats.begin() + most, seats.end(), table.you) != seats.end()) {
            seats[most - 1] = *table.you;
        }
        seats.resize(most);
    }
    return seats;
}

} // namespace

Role role_of_seat(int seat) {
    constexpr std::array roles{Role::support,   Role::risk_low,  Role::risk_even, Role::clue,
                               Role::risk_fair, Role::neighbour, Role::safe,      Role::selected};
    return roles.at(seat % roles.size());
}

/// First letters, if those tell everyone apart. Otherwise a, b, c. A capital F is a flag.
std::string initial_of(const Table& table, int seat) {
    std::string initials;
    for (const Player& player : table.players) {
        initials += (unicode::folded(player.name) + '?').front();
    }
    const bool are_plain =
        std::ranges::all_of(initials, [](char one) { return one >= 'a' && one <= 'z'; }) &&
        std::set(initials.begin(), initials.end()).size() == initials.size();
    return {are_plain ? initials[seat] : static_cast<char>('a' + seat)};
}

std::vector<Note> standings_notes(const Look& look, const Table& table, Millis clock, Point room) {
    constexpr int widest = 38;
    const int gap = unicode::width(look.symbols.separator);
    const int narrowest = table.rules().shares_board ? 16 : 23;
    const int count = static_cast<int>(seats_to_show(table, most_seats_at_any_table).size());
    const int rows = std::max(1, room.y);
    const int most_abreast = std::max(1, (room.x + gap) / (narrowest + gap));
    const int abreast = std::clamp((count + rows - 1) / rows, 1, most_abreast);
    const int width = std::clamp((room.x + gap) / abreast - gap, 12, widest);
    const std::vector<int> seats = seats_to_show(table, abreast * rows);
    std::vector<Note> notes;
    const auto add = [&](const Line& line, bool starts_paragraph) {
        notes.push_back({{line}, Need::essential, starts_paragraph});
    };
    for (int i = 0; i < std::ssize(seats); ++i) {
        const StandingRow standing(look, table, seats[i], clock);
        if (2 * count <= rows) {
            const Lines lines = standing.tall(width);
            add(lines[0], i == 0 || 3 * count <= rows);
            add(lines[1], false);
        } else if (i % abreast == 0) {
            add(standing.flat(width), i == 0);
        } else {
            notes.back().parts[0].push_back({std::string(gap, ' ')});
            append(notes.back().parts[0], standing.flat(width));
        }
    }
    if (notes.size() > 1) { // Lines are centred, and a short last row must keep to its columns.
        Line& last = notes.back().parts[0];
        last.push_back(
            {std::string(std::max(0, width_of(notes[0].parts[0]) - width_of(last)), ' ')});
    }
    return notes;
}

} // namespace mines::screens

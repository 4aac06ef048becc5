#pragma once

#include "mines/match/internal/client.hpp"
#include "mines/text/words.hpp"

#include <ostream>

namespace mines::line {

/// Tells in lines what has changed at a table. No line begins with a name, so that none can pass
/// for a result.
class Commentary {
public:
    Commentary(const match::Client& client, const text::Words& words, std::ostream& out)
        : client_(client), words_(words), out_(out) {}

    /// The client must know its table.
    void catch_up(match::Instant now);
    void show_board(match::Instant now);
    void show_result(match::Instant now);

private:
    [[nodiscard]] const match::Table& table() const { return *client_.view().table(); }
    void greet();
    void tell_changes(const match::Table& before);
    void tell_of_seat(int seat, const match::Player& before);
    void note(const char* sentence, const match::Player& player);
    [[nodiscard]] std::string standings(match::Instant now) const;

    const match::Client& client_;
    const text::Words& words_;
    std::ostream& out_;
    std::optional<match::Table> told_;
    int told_edition_ = 0;
    bool was_reconnecting_ = false;
};

} // namespace mines::line

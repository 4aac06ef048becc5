#pragma once

#include "arguments.hpp"
#include "game/store/store.hpp"
#include "game/words/words.hpp"
#include "preferences.hpp"
#include "run.hpp"

namespace mines::commands {

/// What every command is given.
struct Invocation {
    const Arguments& arguments;
    Console console;
    const Preferences& preferences;
    const settings::Settings& settings;
    const words::Words& words;
    club::Guest* guest; ///< Null unless the player is a guest.

    void print(std::string_view line) const;
    /// Prints sentences for a person to read, which a terminal gets in lines that fit it.
    void say(std::string_view paragraph) const { print(words.fitted(paragraph)); }
    void complain(const Fault& fault) const;

    /// Reads one line only, leaving the rest for play. Returns nothing at the end of input.
    [[nodiscard]] std::optional<std::string> ask(const std::string& question) const;
    [[nodiscard]] bool confirms(const std::string& question) const;

    /// Does the work for each operand, and reports those that fail. Gives the exit status.
    [[nodiscard]] int for_each_operand(const std::function<void(const std::string&)>& work) const;

    /// Reads the operands as a request of this kind. Throws a UsageFault for a bad one.
    [[nodiscard]] request::Request request(request::Kind kind) const;
    /// Throws a UsageFault if the settings ask for fair guesses, and the level is too large for
    /// them.
    void check_can_be_fair(Level level) const;
    [[nodiscard]] std::string player() const;
    [[nodiscard]] std::filesystem::path data_folder() const;
    /// Reads a file that the player has named, which must not be part of the database.
    [[nodiscard]] std::string read(const std::string& name) const;
    /// Opens the store for `work`, and adds the database's file name to any fault of the store.
    void with_store(const std::function<void(store::Store&)>& work) const;
};

void report(const Console& console, const words::Words& words, const Fault& fault);

} // namespace mines::commands

#pragma once

#include "front/commands/run.hpp"
#include "support/folders.hpp"
#include "support/pictures.hpp"

#include <sstream>

namespace mines::test {

struct Ran {
    int status = 0;
    std::string out;
    std::string errors;

    [[nodiscard]] std::vector<nlohmann::json> json() const { return json_lines(out); }
};

/// Runs commands in this process, with folders of their own.
struct Shell {
    // NOLINTNEXTLINE(modernize-use-nodiscard): some commands are run only for what they store.
    Ran run(Rows arguments, const std::string& input = "") const {
        arguments.insert(arguments.begin(), {"--data-dir", folder.name("data"), "--config",
                                             folder.name("config.toml")});
        if (std::ranges::count(arguments, "--lang") == 0) { // Whatever the locale of the test run.
            arguments.insert(arguments.begin(), {"--lang", "en"});
        }
        std::istringstream in(input);
        std::ostringstream out;
        std::ostringstream errors;
        const int status = commands::run(arguments, {in, out, errors});
        return {status, out.str(), errors.str()};
    }

    /// Wins a ranked game on a tiny board. Its second click is a guess, so it may lose a few first.
    void win_ranked(const std::string& player) const {
        while (
            !contains(run({"--line", "--player", player, "2x2/2"}, "1 1\n1 2\n").out, "You won")) {
        }
    }

    Scratch folder;
};

} // namespace mines::test

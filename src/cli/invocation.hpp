#pragma once

#include "arguments.hpp"
#include "mines/cli/run.hpp"
#include "mines/settings/settings.hpp"
#include "mines/text/words.hpp"

namespace mines::cli {

/// What every command is given.
struct Invocation {
    Arguments arguments;
    Console console;
    settings::Settings settings; ///< With the options applied.
    text::Words words;

    void print(std::string_view line) const;
    void complain(const Fault& fault) const;
};

// The commands. Each gives the exit status, or throws a Fault.
int play_command(const Invocation& call);
int generate_command(const Invocation& call);
int help_command(const Invocation& call);

} // namespace mines::cli

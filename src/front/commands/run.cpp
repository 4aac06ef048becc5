#include "run.hpp"

#include "front/commands/each/commands.hpp"
#include "library/unicode/typed.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/files.hpp"

#include <ostream>

namespace mines::commands {
namespace {

/// A mistake in the arguments must be told in some language before they have been read.
std::string first_language(const std::vector<std::string>& arguments) {
    constexpr std::string_view joined = "--lang=";
    for (std::size_t i = arguments.size(); i-- > 0;) {
        if (arguments[i].starts_with(joined)) {
            return unicode::folded(arguments[i].substr(joined.size()));
        }
        if (i > 0 && arguments[i - 1] == "--lang") {
            return unicode::folded(arguments[i]);
        }
    }
    return system_language();
}

/// A script that asks for plain lines gets them, whatever the player's settings are.
bool speaks(const Arguments& arguments, const settings::Settings& settings,
            const club::Guest* guest) {
    const bool is_asked =
        arguments.has("--spoken") || (guest != nullptr && guest->asks_for_speech());
    return (is_asked || (settings.spoken && !arguments.has("--line"))) &&
           !arguments.has("--help") &&
           (guest != nullptr ||
            arguments.command().options.find("--spoken") != std::string_view::npos);
}

/// Reads the settings and runs the command. `words` is switched to the language of the settings, so
/// that the caller can report a fault in that language.
int invoke(int (*command)(const Invocation&), const Arguments& arguments, const Console& console,
           club::Guest* guest, words::Words& words) {
    const Preferences preferences(arguments, guest);
    const std::string& chosen = preferences.settings.language;
    if (const bool is_spoken = speaks(arguments, preferences.settings, guest);
        is_spoken || (chosen != "auto" && chosen != words.language())) {
        words =
            words::Words(chosen == "auto" ? words.language() : chosen, is_spoken, words.columns());
    }
    return command({arguments, console, preferences, preferences.settings, words, guest});
}

int dispatch(const Invocation& call) {
    if (call.arguments.has("--help")) {
        return help_command(call);
    }
    if (call.arguments.has("--version")) {
        call.print("minesweeper " MINES_VERSION);
        return 0;
    }
    for (const Fault& mistake : call.preferences.mistakes) {
        call.complain(mistake);
    }
    if (const auto club = served_folder_for(call.arguments);
        !club.empty() && club != call.data_folder()) {
        call.complain(Fault("club.is_elsewhere", os::file_name(club)));
    }
    return run_command(call);
}

/// Gives the exit status of `work`, or tells its fault in the words that are in force by then.
int reporting(const Console& console, const words::Words& words, const std::function<int()>& work) {
    try {
        return work();
    } catch (const UsageFault& fault) {
        report(console, words, fault);
        return 2;
    } catch (const Fault& fault) {
        report(console, words, fault);
    } catch (const std::exception& error) {
        report(console, words, Fault("usage.failed", error.what()));
    }
    return 1;
}

} // namespace

int play_as_member(const Invocation& call, club::Guest& guest) {
    words::Words words(system_language(), false, call.words.columns());
    return reporting(call.console, words, [&] {
        return invoke(play_command, call.arguments, call.console, &guest, words);
    });
}

int run(const std::vector<std::string>& arguments, Console console) {
    words::Words words(first_language(arguments), false,
                       console.is_process ? os::output_columns() : 0);
    return reporting(console, words, [&] {
        const Arguments parsed(arguments);
        std::optional<club::Guest> guest;
        if (parsed.has("--kiosk")) {
            guest.emplace(data_folder_of(parsed), os::environment("SSH_ORIGINAL_COMMAND"));
        }
        const int status = invoke(dispatch, parsed, console, guest ? &*guest : nullptr, words);
        if (!console.out.flush()) {
            throw Fault("file.cannot_print");
        }
        return status;
    });
}

} // namespace mines::commands

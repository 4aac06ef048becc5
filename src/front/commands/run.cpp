#include "run.hpp"

#include "front/commands/each/commands.hpp"
#include "guests_request.hpp"
#include "library/unicode/typed.hpp"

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
bool speaks(const Arguments& arguments, const settings::Settings& settings) {
    const bool is_asked =
        arguments.has("--spoken") || (arguments.has("--kiosk") && guest_asks_for_speech());
    return (is_asked || (settings.spoken && !arguments.has("--line"))) &&
           !arguments.has("--help") &&
           arguments.command().options.find("--spoken") != std::string_view::npos;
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
    return run_command(call);
}

} // namespace

int run(const std::vector<std::string>& arguments, Console console) {
    const std::string language = first_language(arguments);
    words::Words words(language);
    try {
        const Arguments parsed(arguments);
        const Preferences preferences(parsed);
        const std::string& chosen = preferences.settings.language;
        if (const bool is_spoken = speaks(parsed, preferences.settings);
            is_spoken || (chosen != "auto" && chosen != language)) {
            words = words::Words(chosen == "auto" ? language : chosen, is_spoken);
        }
        const int status = dispatch({parsed, console, preferences, preferences.settings, words});
        if (!console.out.flush()) {
            throw Fault("file.cannot_print");
        }
        return status;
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

} // namespace mines::commands

#include "mines/cli/run.hpp"

#include "invocation.hpp"

#include <ostream>

namespace mines::cli {
namespace {

settings::Settings settings_for(const Arguments& arguments) {
    settings::Settings settings;
    settings.first_click = arguments.first_click().value_or(settings.first_click);
    settings.question_marks |= arguments.has("--question-marks");
    settings.no_guess |= arguments.has("--no-guess");
    settings.ascii |= arguments.has("--ascii");
    settings.player = arguments.player().value_or(settings.player);
    return settings;
}

int dispatch(const Invocation& call) {
    if (call.arguments.has("--help")) {
        return help_command(call);
    }
    if (call.arguments.has("--version")) {
        call.print("minesweeper " MINES_VERSION);
        return 0;
    }
    const std::map<std::string_view, int (*)(const Invocation&)> handlers{
        {"", play_command},         {"generate", generate_command}, {"scores", scores_command},
        {"stats", stats_command},   {"history", history_command},   {"replay", replay_command},
        {"review", review_command}, {"inspect", inspect_command},   {"export", export_command},
        {"odds", odds_command},     {"autoplay", autoplay_command},
    };
    return handlers.at(call.arguments.command().name)(call);
}

} // namespace

int run(const std::vector<std::string>& arguments, Console console) {
    const text::Words words;
    try {
        const Arguments parsed(arguments);
        const int status = dispatch({parsed, console, settings_for(parsed), words});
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

} // namespace mines::cli

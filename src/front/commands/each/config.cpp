#include "commands.hpp"
#include "library/unicode/width.hpp"

namespace mines::commands {

int config_command(const Invocation& call) {
    const words::Words& words = call.words;
    const auto comment = [&](const std::string& sentence) {
        for (const std::string& line : unicode::wrapped(sentence, 78)) {
            call.print("# " + line);
        }
    };
    comment(words("config.title"));
    call.print("# " + unicode::printable(call.preferences.file));
    for (const settings::SettingInfo& setting :
         settings::setting_table(call.preferences.available())) {
        call.print("");
        comment(words("about." + std::string(setting.name)));
        if (!setting.choices.empty() && !setting.is_switch()) {
            comment(words("config.choices", words::joined(setting.choices, ", ")));
        }
        call.print(settings::assignment_of(call.settings, setting).line());
    }
    call.print("");
    comment(words("config.about_keys"));
    call.print("[keys]");
    for (const settings::ActionInfo& action : settings::actions()) {
        call.print(unicode::padded(settings::assignment_of(call.settings, action).line(), 36) +
                   " # " + words("action." + std::string(action.name)));
    }
    return 0;
}

} // namespace mines::commands

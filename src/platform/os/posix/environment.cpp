#include "platform/os/environment.hpp"

#include "library/unicode/typed.hpp"

#include <langinfo.h>
#include <pwd.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <cstdlib>

namespace mines::os {
namespace {

std::string first_set(std::initializer_list<const char*> variables) {
    for (const char* variable : variables) {
        if (std::string value = environment(variable); !value.empty()) {
            return value;
        }
    }
    return "";
}

/// The XDG rules ignore a relative path in the variable.
std::string our_folder(const char* variable, const char* below_home) {
    if (const std::string base = environment(variable); base.starts_with('/')) {
        return base + "/minesweeper";
    }
    std::string home = environment("HOME");
    if (const passwd* const user = home.empty() ? getpwuid(getuid()) : nullptr) {
        home = user->pw_dir;
    }
    return home.empty() ? "" : home + '/' + below_home + "/minesweeper";
}

} // namespace

std::vector<std::string> start_up(int count, char** arguments) {
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size must fail the write, not end the game.
    return {arguments + (count > 0 ? 1 : 0), arguments + count};
}

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool input_is_terminal() {
    return isatty(STDIN_FILENO) != 0;
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

int output_columns() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void erase_whole_characters() {
    if (termios modes{}; tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag |= IUTF8;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
}

/// Only LC_CTYPE is set, because one uninstalled LC_* value would fail them all.
bool adopt_locale() {
    const std::string name = unicode::folded(first_set({"LC_ALL", "LC_CTYPE", "LANG"}));
    const bool names_utf8 =
        name.find("utf-8") != std::string::npos || name.find("utf8") != std::string::npos;
    if (std::setlocale(LC_CTYPE, "") == nullptr && names_utf8) {
        std::setlocale(LC_CTYPE, "C.UTF-8");
    }
    // musl takes every locale but C for UTF-8, even one that names another encoding.
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8" &&
           (names_utf8 || name.find('.') == std::string::npos);
}

bool has_symbols() {
    return !environment("TERM").starts_with("linux");
}

std::string login_name() {
    if (std::string name = first_set({"USER", "LOGNAME"}); !name.empty()) {
        return name;
    }
    const passwd* const user = getpwuid(getuid());
    return user != nullptr ? user->pw_name : std::to_string(getuid());
}

std::string data_folder() {
    return our_folder("XDG_DATA_HOME", ".local/share");
}

std::string config_folder() {
    return our_folder("XDG_CONFIG_HOME", ".config");
}

/// Reads only the locale's name, so the locale need not be installed.
std::string locale_language() {
    const std::string name = first_set({"LC_ALL", "LC_MESSAGES", "LANG"});
    return name.substr(0, name.find_first_of("_.@"));
}

} // namespace mines::os

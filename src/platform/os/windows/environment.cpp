#include "platform/os/environment.hpp"

#include "wide.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>

namespace mines::os {
namespace {

/// The console speaks UTF-8 while this lives. Its code pages outlast a program, so they are put
/// back.
class CodePages {
public:
    CodePages() {
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
    }
    CodePages(const CodePages&) = delete;
    CodePages& operator=(const CodePages&) = delete;
    ~CodePages() {
        SetConsoleCP(input_);
        SetConsoleOutputCP(output_);
    }

private:
    UINT input_ = GetConsoleCP();
    UINT output_ = GetConsoleOutputCP();
};

} // namespace

/// The arguments of main are in the old code page, which cannot hold every name.
std::vector<std::string> start_up(int count, char** /*arguments*/) {
    static const CodePages code_pages;
    if (!is_console(STD_OUTPUT_HANDLE)) { // A file or a pipe gets the same bytes as anywhere else.
        _setmode(_fileno(stdout), _O_BINARY);
    }
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 1; wide != nullptr && i < count; ++i) {
        words.push_back(from_wide(wide[i]));
    }
    LocalFree(static_cast<void*>(wide));
    return words;
}

std::string environment(const char* name) {
    const std::string_view narrow = name;
    const wchar_t* const value = _wgetenv(std::wstring(narrow.begin(), narrow.end()).c_str());
    return value != nullptr ? from_wide(value) : "";
}

bool input_is_terminal() {
    return is_console(STD_INPUT_HANDLE);
}

bool errors_go_to_terminal() {
    return is_console(STD_ERROR_HANDLE);
}

int output_columns() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    return GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen) != 0
               ? screen.dwSize.X
               : 0;
}

void erase_whole_characters() {}

bool adopt_locale() {
    return true;
}

bool has_symbols() {
    return true;
}

std::string login_name() {
    const std::string name = environment("USERNAME");
    return name.empty() ? "player" : name;
}

std::string data_folder() {
    const std::string base = environment("APPDATA");
    return base.empty() ? "" : base + "\\minesweeper";
}

std::string config_folder() {
    return data_folder();
}

std::string locale_language() {
    std::wstring code(9, L'\0');
    GetLocaleInfoW(MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT), LOCALE_SISO639LANGNAME,
                   code.data(), static_cast<int>(code.size()));
    return from_wide(code.substr(0, code.find(L'\0')));
}

} // namespace mines::os

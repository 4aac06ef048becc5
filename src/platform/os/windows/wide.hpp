#pragma once

#include <windows.h>

#include <string>
#include <string_view>

namespace mines::os {

inline std::string from_wide(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                    text.data(), static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

inline bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

} // namespace mines::os

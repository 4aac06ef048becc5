#include "folder.hpp"

#include "library/unicode/saved_text.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "mines/core/fault.hpp"
#include "platform/os/files.hpp"

namespace mines::club {
namespace {

std::string first_line_of(const std::filesystem::path& file) try {
    constexpr int longest = 200;
    const std::string text = unicode::plain_text(os::read_file(os::file_name(file)));
    const std::vector<std::string_view> lines = unicode::split(text, "\r\n");
    return lines.empty()
               ? ""
               : unicode::shortened(unicode::printable(unicode::trimmed(lines[0])), longest);
} catch (const Fault&) {
    return "";
}

} // namespace

std::string code_in(const std::filesystem::path& data) {
    return first_line_of(code_file(data));
}

std::string welcome_in(const std::filesystem::path& data) {
    return first_line_of(welcome_file(data));
}

std::filesystem::path signposted_in(const std::filesystem::path& data) try {
    const std::filesystem::path folder =
        os::path_of(os::read_file(os::file_name(signpost_file(data))));
    std::error_code unknown;
    return std::filesystem::is_directory(folder, unknown) ? folder : std::filesystem::path();
} catch (const Fault&) {
    return {};
}

} // namespace mines::club

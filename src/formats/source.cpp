#include "mines/formats/source.hpp"

#include "boards/metasweeper_board.hpp"
#include "bytes.hpp"
#include "mines/formats/game_id.hpp"
#include "mines/formats/lines.hpp"
#include "mines/formats/mbf.hpp"
#include "mines/formats/plain_board.hpp"
#include "mines/formats/position.hpp"
#include "mines/formats/replays.hpp"
#include "mines/unicode/typed.hpp"
#include "square_only.hpp"

namespace mines::formats {
namespace {

std::string extension_of(std::string_view name) {
    const std::size_t dot = name.find_last_of("./\\");
    return dot != std::string_view::npos && name[dot] == '.' ? unicode::folded(name.substr(dot + 1))
                                                             : "";
}

/// For a file whose name does not tell. Only RMV and MVF have signatures, so the others go by their
/// shape.
std::string binary_format_of(std::string_view bytes) {
    const auto byte = [&](std::size_t i) -> std::size_t {
        return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0;
    };
    if (bytes.size() == 4 + 2 * (byte(2) << 8 | byte(3))) {
        return "mbf";
    }
    if (bytes.starts_with(mvf_signature)) {
        return "mvf";
    }
    if (byte(0) <= 4) {
        return "evf";
    }
    if (byte(5) >= 3 && byte(5) <= 6) {
        return "avf";
    }
    throw Fault("file.unknown_format");
}

Source read_text_source(std::string_view bytes, Shape shape) {
    const std::string text = plain_text(bytes);
    if (text.starts_with("SAVEFILE:")) {
        throw Fault("file.is_tatham_save");
    }
    if (is_metasweeper_board(text)) {
        return {recording_of(layout_of_metasweeper_board(text))};
    }
    bool has_keys = false;
    for (Lines lines(text); !lines.at_end();) {
        const std::string_view line = lines.take().text;
        for (const std::string_view word : unicode::split(line.substr(0, 200), " \t")) {
            // Neither "9x9:" nor "9x9#3" holds a board, so they are more likely titles.
            if (looks_like_game_id(word) && !word.ends_with(':') &&
                (word.find('#') == std::string_view::npos ||
                 word.find("://") != std::string_view::npos)) {
                return {read_game_id(std::string_view(text).substr(word.data() - text.data()))};
            }
        }
        // "Board:" alone could be the title of a plain board.
        const std::string start = line.size() < 40 ? cells_of(line) : "";
        has_keys = has_keys || start.starts_with("width:") || start.starts_with("rawvf_version:");
        if (start == "events:" || (has_keys && start == "board:")) {
            return read_rawvf(text);
        }
    }
    if (const std::string_view all = unicode::trimmed(text);
        (all.starts_with('{') && all.ends_with('}')) ||
        (all.starts_with('[') && all.ends_with(']'))) {
        throw Fault("file.is_json");
    }
    return {recording_of(read_plain_board(text, shape))};
}

} // namespace

Source read_source(std::string_view name, std::string_view bytes) {
    return read_source(name, bytes, Shape::square);
}

Source read_source(std::string_view name, std::string_view bytes, Shape shape) {
    if (bytes.empty()) {
        throw Fault("file.empty").at_byte(0);
    }
    std::string format = bytes.starts_with("*rmv") ? "rmv" : extension_of(name);
    constexpr std::array named{"avf", "evf", "rmv", "mbf", "abf", "rawvf", "mvf", "mvr", "mine"};
    if (std::ranges::count(named, format) == 0 && !unicode::is_utf16(bytes) &&
        bytes.find('\0') != std::string_view::npos) {
        format = binary_format_of(bytes);
    }
    if (format == "mvr" || format == "mine") {
        throw format == "mvr" ? Fault("file.unread_format", "MVR").at_byte(0)
                              : Fault("file.is_position");
    }
    if (format == "mbf" || format == "abf") {
        return {recording_of(read_mbf(bytes))};
    }
    for (const auto& [known, read] : {std::pair{"avf", &read_avf},
                                      {"evf", read_evf},
                                      {"rmv", read_rmv},
                                      {"mvf", read_mvf},
                                      {"rawvf", read_rawvf}}) {
        if (format == known) {
            return read(bytes);
        }
    }
    return format == "board" ? Source{recording_of(layout_of_metasweeper_board(plain_text(bytes)))}
                             : read_text_source(bytes, shape);
}

bool is_named_like_a_replay(std::string_view name) {
    constexpr std::array extensions{"avf", "evf", "mvf", "rmv", "rawvf"};
    return std::ranges::count(extensions, extension_of(name)) > 0;
}

Writer writer_for(std::string_view name) {
    const std::string format = extension_of(name);
    if (format == "rawvf") {
        return write_rawvf;
    }
    if (format == "mbf" || format == "abf") {
        return [](const Source& source) { return write_mbf(*source.recording.layout); };
    }
    if (format == "txt") {
        return [](const Source& source) { return write_plain_board(*source.recording.layout); };
    }
    if (format == "mine") {
        return [](const Source& source) { return write_position(game_at_end(source.recording)); };
    }
    throw Fault("export.unknown_format");
}

void check_holds_shape(std::string_view name, Shape shape) {
    if (const std::string format = extension_of(name); format != "txt" && format != "mine") {
        require_squares(shape);
    }
}

} // namespace mines::formats

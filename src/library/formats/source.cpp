#include "mines/formats/source.hpp"

#include "bytes.hpp"
#include "library/formats/boards/metasweeper_board.hpp"
#include "library/unicode/typed.hpp"
#include "lines.hpp"
#include "mines/formats/game_id.hpp"
#include "mines/formats/mbf.hpp"
#include "mines/formats/plain_board.hpp"
#include "mines/formats/position.hpp"
#include "mines/formats/replays.hpp"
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
    for (LineReader lines(text); !lines.at_end();) {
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

/// A format that is known by its extension. Any other file is read as text.
struct Format {
    std::string_view extension;
    Source (*read)(std::string_view bytes) = nullptr; ///< Null where its content must tell.
    Writer write = nullptr;
    bool holds_games = false;
    bool holds_any_shape = false;
};

Source read_mbf_source(std::string_view bytes) {
    return {recording_of(read_mbf(bytes))};
}

std::string write_mbf_source(const Source& source) {
    return write_mbf(*source.recording.layout);
}

constexpr auto all_formats = std::to_array<Format>({
    {.extension = "avf", .read = read_avf, .holds_games = true},
    {.extension = "evf", .read = read_evf, .holds_games = true},
    {.extension = "mvf", .read = read_mvf, .holds_games = true},
    {.extension = "rmv", .read = read_rmv, .holds_games = true},
    {.extension = "rawvf", .read = read_rawvf, .write = write_rawvf, .holds_games = true},
    {.extension = "mbf", .read = read_mbf_source, .write = write_mbf_source},
    {.extension = "abf", .read = read_mbf_source, .write = write_mbf_source},
    {.extension = "board",
     .read =
         [](std::string_view bytes) {
             return Source{recording_of(layout_of_metasweeper_board(plain_text(bytes)))};
         }},
    {.extension = "txt",
     .write = [](const Source& source) { return write_plain_board(*source.recording.layout); },
     .holds_any_shape = true},
    {.extension = "mine",
     .read = [](std::string_view) -> Source { throw Fault("file.is_position"); },
     .write = [](const Source& source) { return write_position(game_at_end(source.recording)); },
     .holds_any_shape = true},
    {.extension = "mvr",
     .read = [](std::string_view) -> Source {
         throw Fault("file.unread_format", "MVR").at_byte(0);
     }},
});

Format format_of(std::string_view extension) {
    const auto* const format = std::ranges::find(all_formats, extension, &Format::extension);
    return format == all_formats.end() ? Format() : *format;
}

} // namespace

Source read_source(std::string_view name, std::string_view bytes, Shape shape) {
    if (bytes.empty()) {
        throw Fault("file.empty").at_byte(0);
    }
    Format format = format_of(bytes.starts_with("*rmv") ? "rmv" : extension_of(name));
    if (format.read == nullptr && !unicode::is_utf16(bytes) &&
        bytes.find('\0') != std::string_view::npos) {
        format = format_of(binary_format_of(bytes));
    }
    return format.read != nullptr ? format.read(bytes) : read_text_source(bytes, shape);
}

bool is_named_like_a_replay(std::string_view name) {
    return format_of(extension_of(name)).holds_games;
}

Writer writer_for(std::string_view name) {
    const Writer write = format_of(extension_of(name)).write;
    return write != nullptr ? write : throw Fault("export.unknown_format");
}

void check_holds_shape(std::string_view name, Shape shape) {
    if (!format_of(extension_of(name)).holds_any_shape) {
        require_squares(shape);
    }
}

} // namespace mines::formats

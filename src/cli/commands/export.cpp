#include "cli/files.hpp"
#include "cli/sources.hpp"
#include "commands.hpp"
#include "formats/limits.hpp"

namespace mines::cli {

int export_command(const Invocation& call) {
    const std::optional<std::string> file = call.arguments.text("--output");
    if (!file) {
        throw UsageFault("usage.needs_operand", "export", "-o FILE");
    }
    // The checks come first, because merely loading an unfinished game makes it practice.
    formats::Writer write = nullptr;
    try {
        write = formats::writer_for(*file);
    } catch (const Fault& fault) {
        throw UsageFault(fault.in_file(*file));
    }
    const bool overwrite = call.arguments.has("--force");
    check_can_write(*file, overwrite);
    const std::string& name = call.arguments.operands().front();
    if (const std::optional<Level> level = stored_level(call, name)) {
        formats::check_holds_shape(*file, level->size.shape);
    }
    const formats::Source source = load_source(call, name);
    try {
        const std::string bytes = write(source);
        if (bytes.size() > formats::largest_file) { // We could not read it back.
            throw Fault("export.too_long", formats::largest_file_mib);
        }
        write_file(*file, bytes, overwrite);
    } catch (const Fault& fault) {
        throw fault.in_file(*file);
    }
    return 0;
}

} // namespace mines::cli

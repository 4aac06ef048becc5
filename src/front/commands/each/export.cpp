#include "commands.hpp"
#include "front/commands/sources.hpp"
#include "game/store/files.hpp"
#include "platform/os/files.hpp"

namespace mines::commands {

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
    store::refuse_own_file(store::database_in(call.data_folder()), *file);
    os::check_can_write(*file, overwrite);
    const std::string& name = call.arguments.operands().front();
    if (const std::optional<Level> level = stored_level(call, name)) {
        formats::check_holds_shape(*file, level->size.shape);
    }
    const formats::Source source = load_source(call, name);
    try {
        const std::string bytes = write(source);
        if (bytes.size() > os::largest_file) { // We could not read it back.
            throw Fault("export.too_long", os::largest_file_mib);
        }
        os::write_file(*file, bytes, overwrite);
    } catch (const Fault& fault) {
        throw fault.in_file(*file);
    }
    return 0;
}

} // namespace mines::commands

#include "cli/files.hpp"
#include "commands.hpp"
#include "store/club.hpp"

namespace mines::cli {

int backup_command(const Invocation& call) {
    const std::string& name = call.arguments.operands().front();
    const bool overwrites = call.arguments.has("--force");
    call.with_store([&](store::Store& store) {
        for (const char* const ending : {"", "-wal", "-shm"}) {
            const std::filesystem::path own = path_of(file_name(store.file()) + ending);
            if (std::error_code missing; std::filesystem::equivalent(path_of(name), own, missing)) {
                throw Fault("club.backup_on_itself").in_file(name);
            }
        }
        check_can_write(name, overwrites);
        write_file(name, overwrites,
                   [&](const std::filesystem::path& draft) { store::Club(store).back_up(draft); });
    });
    call.print(call.words("club.backed_up", name));
    return 0;
}

} // namespace mines::cli

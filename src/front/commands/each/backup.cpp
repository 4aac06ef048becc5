#include "club/backup.hpp"

#include "commands.hpp"
#include "game/store/files.hpp"
#include "platform/os/files.hpp"

namespace mines::commands {

int backup_command(const Invocation& call) {
    const std::string& name = call.arguments.operands().front();
    const bool overwrites = call.arguments.has("--force");
    bool has_host_key = false;
    call.with_store([&](store::Store& store) {
        store::refuse_own_file(store.file(), name);
        os::check_can_write(name, overwrites);
        try {
            has_host_key = club::back_up(store, os::path_of(name), overwrites);
        } catch (const Fault&) {
            call.complain(Fault("club.not_backed_up", name));
            throw;
        }
    });
    call.print(
        call.words.sentences(std::array{call.words("club.backed_up", name),
                                        has_host_key ? call.words("club.backup_is_secret") : ""}));
    return 0;
}

} // namespace mines::commands

#include "commands.hpp"
#include "game/store/matches.hpp"
#include "game/store/profile.hpp"
#include "together/sockets/connector.hpp"

#include <future>
#include <list>

namespace mines::commands {

/// The players store a match too, but some may have left, or be programs that store nothing.
int referee_command(const Invocation& call) {
    const std::filesystem::path folder = call.data_folder();
    const auto keep = [folder](const MatchRecord& record) {
        store::Profile profile(folder, "");
        profile.saves.add(
            {[&](store::Store& store) { store::Matches(store).keep_record(record); }});
        (void)profile.saves.finish(std::chrono::hours(1));
    };
    // Each save has a thread, so no table waits for the database. The program waits for them all.
    std::list<std::future<void>> saves;
    sockets::referee_folder(folder, [&](const MatchRecord& record) {
        saves.remove_if(
            [](const auto& save) { return save.wait_for(Millis{}) == std::future_status::ready; });
        saves.push_back(std::async(std::launch::async, keep, record));
    });
    return 0;
}

} // namespace mines::commands

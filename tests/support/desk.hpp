#pragma once

#include "game/play/session.hpp"
#include "support/folders.hpp"
#include "support/pictures.hpp"

namespace mines::test {

/// A player with a data folder of their own.
struct Desk {
    Scratch folder;
    store::Profile profile{folder.path(), "ada"};
};

/// A known board that passes for a dealt one, and so ranks.
inline Recording ranked_from(const Rows& rows) {
    Recording recording = recording_from(rows);
    recording.origin = Origin::random;
    return recording;
}

inline void play_all(play::Session& session, std::string_view script, Instant now = {}) {
    for (const Move move : moves_from(script)) {
        session.play(move.verb, move.at, now);
    }
}

inline std::vector<Summary> history_in(const std::filesystem::path& folder) {
    std::vector<Summary> games;
    store::Store(folder).history({}, [&](const Summary& game) {
        games.push_back(game);
        return true;
    });
    return games;
}

} // namespace mines::test

// Writes the fuzzers' first inputs into FOLDER/TARGET/, and tries each on its target.

#include "mines/formats/game_id.hpp"
#include "mines/formats/source.hpp"
#include "support/replay_files.hpp"
#include "targets.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>

int main(int count, char** arguments) try {
    using namespace mines;
    const std::filesystem::path folder = count > 1 ? arguments[1] : "seeds";
    for (Seed seed = 0; seed < 3; ++seed) {
        const Recording game = test::random_game({{6, 5}, 4}, seed, 4 + 8 * static_cast<int>(seed));
        std::map<std::string, std::string> files = test::replay_files(game);
        for (const char* name : {"board.mbf", "board.txt", "position.mine"}) {
            files[name] = formats::writer_for(name)({game});
        }
        files["board.id"] = formats::game_id_of(game);
        files["both.board"] = "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: "
                              "1\n[real]\n*10\n110\n[view]\n🚩1️⃣0\n#U0\n";
        files["typed.keys"] = "5l\x1B[A\x1BOH\x1B[1;2C\x1B[<0;12;7m\x1B[M!!!雷\r\n";
        files["typed.lines"] =
            "r 5 5\r\nf 1,1\n３，５\nhint\nu\nc 5 5\nhelp\ncontinue\nboard\n9 1\nq\n";
        std::tie(files["match.requests"], files["match.news"]) = test::match_transcripts(seed == 1);
        for (const auto& [name, bytes] : files) {
            const std::string target = name.substr(name.find('.') + 1);
            std::filesystem::create_directories(folder / target);
            std::ofstream(folder / target / (std::to_string(seed) + name), std::ios::binary)
                << bytes;
            test::fuzz(target, bytes);
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

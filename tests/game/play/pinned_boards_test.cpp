#include "game/play/dealer.hpp"

#include <doctest/doctest.h>

namespace mines::test {

// A repaired board depends on the order of every loop in the solver's near logic, and a graded
// one on the cost of its steps too. If one of these signatures changes, the change to the solver
// must be taken back.
TEST_CASE("every version deals the same no-guess boards, repaired and graded ones too") {
    struct Pin {
        const char* level;
        FirstClick rule;
        Position first;
        std::uint32_t signature; ///< FNV-1a of the rows that seeds 1 to 4 give.
        Dealing dealing = Dealing::no_guess;
    };
    const std::vector<Pin> pins{
        {"30x16/130", FirstClick::opening, {8, 15}, 0xFA09B19D},
        {"30x16/170", FirstClick::opening, {8, 15}, 0x9AE15F75},
        {"30x16/170", FirstClick::safe, {0, 0}, 0xC516E2A5},
        {"16x16/99", FirstClick::opening, {8, 8}, 0xEEE36E5D},
        {"9x9/35", FirstClick::opening, {4, 4}, 0x5C4EC095},
        {"8x8/20", FirstClick::safe, {4, 4}, 0x41EEFE7D},
        {"5x5/10", FirstClick::safe, {0, 0}, 0xF7DF240D},
        {"20x20/85", FirstClick::opening, {10, 10}, 0x0D87A4D5},
        {"50x50/500", FirstClick::opening, {0, 49}, 0x0883A04D},
        {"100x100/2000", FirstClick::opening, {50, 50}, 0xE640FCA5},
        {"200x30/1500", FirstClick::opening, {15, 100}, 0x15C60735},
        {"120x120/1400", FirstClick::safe, {60, 60}, 0x1DA9D765},
        {"expert", FirstClick::opening, {8, 15}, 0x738BFBBD},
        {"expert", FirstClick::safe, {0, 0}, 0x730CAFDD},
        {"beginner", FirstClick::opening, {4, 4}, 0xB8BA0845},
        {"hex-expert", FirstClick::opening, {8, 15}, 0xE28DC095},
        {"hex-30x16/150", FirstClick::safe, {0, 0}, 0x8B25C9D5},
        {"wrap-expert", FirstClick::safe, {0, 0}, 0x8DC61AD5},
        {"wrap-30x16/170", FirstClick::opening, {0, 29}, 0xCAD5FDE5},
        {"intermediate", FirstClick::opening, {8, 8}, 0x7B57253D, Dealing::easy},
        {"hex-beginner", FirstClick::safe, {0, 0}, 0x8E80EE65, Dealing::medium},
        {"wrap-intermediate", FirstClick::opening, {0, 0}, 0x799FC95D, Dealing::hard},
        {"expert", FirstClick::opening, {8, 15}, 0x9512BBB5, Dealing::evil},
        {"16x16/80", FirstClick::opening, {8, 8}, 0x2B03051D, Dealing::easy},
        {"50x50/500", FirstClick::opening, {25, 25}, 0xCD88FAC5, Dealing::hard},
    };
    for (const Pin& pin : pins) {
        std::uint32_t signature = 2166136261U;
        for (Seed seed = 1; seed <= 4; ++seed) {
            const Rules rules{
                .level = parse_level(pin.level), .first_click = pin.rule, .dealing = pin.dealing};
            for (const std::string& row : play::deal(rules, seed, pin.first).rows()) {
                for (const char cell : row) {
                    signature = (signature ^ static_cast<std::uint32_t>(cell)) * 16777619U;
                }
            }
        }
        CHECK_MESSAGE(signature == pin.signature, std::string(pin.level));
    }
}

} // namespace mines::test

#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace mines::formats {

/// Game IDs use SHA-1 only to hide a board from a glance. A cryptographic library would be loaded
/// at every start for this alone.
class Sha1 {
public:
    using State = std::array<std::uint32_t, 5>;

    void add(std::string_view bytes);
    /// The twenty bytes for what was added and then `ending`, which is not kept.
    [[nodiscard]] std::string digest_with(std::string_view ending) const;

private:
    State state_{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
    std::string pending_;
    std::uint64_t length_ = 0;
};

} // namespace mines::formats

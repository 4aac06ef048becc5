#include "sha1.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace mines::formats {
namespace {

constexpr std::size_t block_length = 64;

void add_block(Sha1::State& state, std::string_view block) {
    std::array<std::uint32_t, 80> words{};
    for (std::size_t i = 0; i < block_length; ++i) {
        words[i / 4] = words[i / 4] << 8 | static_cast<unsigned char>(block[i]);
    }
    auto [a, b, c, d, e] = state;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i >= 16) {
            words[i] = std::rotl(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
        }
        const std::array<std::uint32_t, 4> by_round{
            ((b & c) | (~b & d)) + 0x5A827999, (b ^ c ^ d) + 0x6ED9EBA1,
            ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC, (b ^ c ^ d) + 0xCA62C1D6};
        const std::uint32_t next = std::rotl(a, 5) + by_round[i / 20] + e + words[i];
        e = d;
        d = c;
        c = std::rotl(b, 30);
        b = a;
        a = next;
    }
    state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d, state[4] + e};
}

void append_big_endian(std::string& bytes, std::uint64_t value, int length) {
    while (length-- > 0) {
        bytes += static_cast<char>(value >> (8 * length));
    }
}

} // namespace

void Sha1::add(std::string_view bytes) {
    length_ += bytes.size();
    pending_ += bytes;
    std::size_t used = 0;
    for (; pending_.size() - used >= block_length; used += block_length) {
        add_block(state_, std::string_view(pending_).substr(used, block_length));
    }
    pending_ = pending_.substr(used);
}

std::string Sha1::digest_with(std::string_view ending) const {
    Sha1 whole = *this;
    whole.add(ending);
    std::string padding = "\x80";
    padding.append((2 * block_length - 9 - whole.pending_.size()) % block_length, '\0');
    append_big_endian(padding, 8 * whole.length_, 8);
    whole.add(padding);
    std::string digest;
    for (const std::uint32_t word : whole.state_) {
        append_big_endian(digest, word, 4);
    }
    return digest;
}

} // namespace mines::formats

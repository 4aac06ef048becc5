#include "secrets.hpp"

#include "library/unicode/typed.hpp"
#include "together/referee/referee.hpp"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <random>

namespace mines::club {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr int code_length = 12; // It is typed by people, and guesses are slowed.
constexpr std::string_view link_prefix = "link";

std::string sha256_in_base64(const Bytes& bytes) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(bytes.data(), bytes.size(), digest.data());
    std::array<unsigned char, 2 * digest.size()> text{};
    EVP_EncodeBlock(text.data(), digest.data(), digest.size());
    return {text.begin(), std::ranges::find(text, '=')};
}

} // namespace

std::string draw_club_code() {
    std::random_device source;
    return together::random_token([&] { return source(); }, code_length);
}

std::string draw_link_code() {
    return std::string(link_prefix) + draw_club_code();
}

bool looks_like_link_code(std::string_view typed) {
    const std::string code = unicode::folded(typed);
    return code.starts_with(link_prefix) && code.find(' ') == std::string::npos &&
           code.size() >= link_prefix.size() + code_length - 2;
}

std::string digest_of_code(std::string_view typed) {
    const std::string code = unicode::folded(typed);
    return sha256_in_base64({code.begin(), code.end()});
}

std::string fingerprint_of(const std::string& key) {
    const Bytes text(key.begin() + static_cast<std::ptrdiff_t>(key.find(' ') + 1), key.end());
    Bytes blob(text.size());
    const int padded = EVP_DecodeBlock(blob.data(), text.data(), static_cast<int>(text.size()));
    blob.resize(std::max<std::ptrdiff_t>(0, padded - std::ranges::count(text, '=')));
    return "SHA256:" + sha256_in_base64(blob);
}

} // namespace mines::club

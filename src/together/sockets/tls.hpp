#pragma once

// Asio would call this at the end of every run, which pages half a megabyte of OpenSSL in. No
// configuration is ever loaded.
#include <openssl/conf.h>

#include <tuple>
#define CONF_modules_unload(all) std::ignore = (all) // NOLINT(readability-identifier-naming)

#include <asio/generic/stream_protocol.hpp>
#include <asio/ssl/context.hpp>
#include <asio/ssl/stream.hpp>

/// TLS 1.3 in which a table's code is the only credential: its SHA-256 is the pre-shared key.
namespace mines::sockets {

using Protocol = asio::generic::stream_protocol; ///< TCP or a local socket.

/// An encrypted stream over a socket, which must outlive it.
class Tls {
public:
    enum class Side : std::uint8_t { host, guest };

    Tls(Protocol::socket& socket, Side side, std::string_view code);
    Tls(const Tls&) = delete;
    Tls& operator=(const Tls&) = delete;

    asio::ssl::stream<Protocol::socket&> stream;

private:
    std::array<unsigned char, 32> key_{};
};

/// The first byte of every handshake, which no line of JSON begins with.
inline constexpr char tls_handshake = 0x16;

/// Why a handshake failed.
enum class Mismatch : std::uint8_t { cut_off, wrong_code, not_tls };
[[nodiscard]] Mismatch mismatch_in(const asio::error_code& error);

} // namespace mines::sockets

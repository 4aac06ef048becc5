#include "tls.hpp"

#include <openssl/sha.h>

namespace mines::sockets {
namespace {

constexpr std::string_view identity = "minesweeper";
using Key = std::array<unsigned char, SHA256_DIGEST_LENGTH>;

/// Asio has taken a connection's usual place for data.
int key_slot() {
    static const int slot = SSL_get_ex_new_index(0, nullptr, nullptr, nullptr, nullptr);
    return slot;
}

unsigned copy_key(SSL* connection, unsigned char* to, unsigned room) {
    const Key& key = *static_cast<const Key*>(SSL_get_ex_data(connection, key_slot()));
    if (room < key.size()) {
        return 0;
    }
    std::ranges::copy(key, to);
    return SHA256_DIGEST_LENGTH;
}

unsigned key_for_host(SSL* connection, const char* name, unsigned char* key, unsigned room) {
    return name != nullptr && name == identity ? copy_key(connection, key, room) : 0;
}

unsigned key_for_guest(SSL* connection, const char* /*hint*/, char* name, unsigned name_room,
                       unsigned char* key, unsigned room) {
    name[identity.copy(name, name_room - 1)] = '\0';
    return copy_key(connection, key, room);
}

asio::ssl::context context_for_keys() {
    // A link's thread is not waited for, so the library must not be taken down under it.
    OPENSSL_init_ssl(OPENSSL_INIT_NO_ATEXIT | OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
    asio::ssl::context context(asio::ssl::context::tlsv13);
    SSL_CTX_set_ciphersuites(context.native_handle(),
                             "TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256");
    SSL_CTX_set_num_tickets(context.native_handle(), 0);
    return context;
}

asio::ssl::stream<Protocol::socket&> stream_over(Protocol::socket& socket) {
    asio::ssl::context context = context_for_keys(); // The stream keeps what it needs of it.
    return {socket, context};
}

} // namespace

Tls::Tls(Protocol::socket& socket, Side side, std::string_view code) : stream(stream_over(socket)) {
    EVP_Digest(code.data(), code.size(), key_.data(), nullptr, EVP_sha256(), nullptr);
    SSL* const connection = stream.native_handle();
    SSL_set_ex_data(connection, key_slot(), &key_);
    if (side == Side::host) {
        SSL_set_psk_server_callback(connection, key_for_host);
    } else {
        SSL_set_psk_client_callback(connection, key_for_guest);
        // No certificate is trusted, so a host that lacks the key cannot offer one instead.
        stream.set_verify_mode(asio::ssl::verify_peer);
    }
}

Mismatch mismatch_in(const asio::error_code& error) {
    if (error.category() != asio::error::get_ssl_category()) {
        return Mismatch::cut_off;
    }
    // Versions of OpenSSL differ in which alert they answer a wrong key with.
    switch (ERR_GET_REASON(static_cast<unsigned>(error.value()))) {
    case SSL_R_BINDER_DOES_NOT_VERIFY:
    case SSL_R_SSLV3_ALERT_ILLEGAL_PARAMETER:
    case SSL_R_TLSV1_ALERT_DECRYPT_ERROR: return Mismatch::wrong_code;
    case SSL_R_UNEXPECTED_EOF_WHILE_READING: return Mismatch::cut_off;
    default: return Mismatch::not_tls;
    }
}

} // namespace mines::sockets

#pragma once

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <stdexcept>
#include <string>

namespace mines::test {

/// A plain connection on this machine, with none of a client's manners.
class Socket {
public:
    explicit Socket(std::uint16_t loopback_port) : descriptor_(socket(AF_INET, SOCK_STREAM, 0)) {
        const int on = 1;
        setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        connect_to(sockaddr_in{.sin_family = AF_INET,
                               .sin_port = htons(loopback_port),
                               .sin_addr = {htonl(INADDR_LOOPBACK)}});
    }

    explicit Socket(const std::string& file) : descriptor_(socket(AF_UNIX, SOCK_STREAM, 0)) {
        sockaddr_un address{.sun_family = AF_UNIX};
        file.copy(address.sun_path, sizeof address.sun_path - 1);
        connect_to(address);
    }

    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket() { close(descriptor_); }

    [[nodiscard]] int descriptor() const { return descriptor_; }

    void send(const std::string& bytes) const {
        if (::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
            throw std::runtime_error("the connection has closed");
        }
    }

    [[nodiscard]] std::string read_to_end() const { return read(0); }
    [[nodiscard]] std::string read_what_has_come() const { return read(MSG_DONTWAIT); }

private:
    template <class Address>
    void connect_to(const Address& address) const {
        if (connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) !=
            0) {
            throw std::runtime_error("nothing listens there");
        }
    }

    [[nodiscard]] std::string read(int flags) const {
        std::string all;
        std::array<char, 16384> bytes{};
        for (ssize_t count = 0;
             (count = recv(descriptor_, bytes.data(), bytes.size(), flags)) > 0;) {
            all.append(bytes.data(), count);
        }
        return all;
    }

    int descriptor_;
};

} // namespace mines::test

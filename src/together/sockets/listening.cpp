#include "listening.hpp"

#include "mines/core/fault.hpp"
#include "server.hpp"

#include <asio/ip/host_name.hpp>
#ifndef _WIN32
#include <ifaddrs.h>
#endif

namespace mines::sockets {
namespace {

std::vector<asio::ip::address> own_addresses([[maybe_unused]] asio::io_context& io) {
    std::vector<asio::ip::address> addresses;
#ifdef _WIN32
    asio::error_code none;
    for (const auto& place : asio::ip::tcp::resolver(io).resolve(asio::ip::host_name(), "", none)) {
        addresses.push_back(place.endpoint().address());
    }
#else
    ifaddrs* all = nullptr;
    getifaddrs(&all);
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(all, freeifaddrs);
    for (const ifaddrs* one = all; one != nullptr; one = one->ifa_next) {
        const int family = one->ifa_addr != nullptr ? one->ifa_addr->sa_family : AF_UNSPEC;
        if ((one->ifa_flags & IFF_RUNNING) != 0 && (family == AF_INET || family == AF_INET6)) {
            addresses.push_back(as_tcp({one->ifa_addr, family == AF_INET ? sizeof(sockaddr_in)
                                                                         : sizeof(sockaddr_in6)})
                                    ->address());
        }
    }
#endif
    return addresses;
}

/// A machine's name seldom resolves on another, so this is its first address on a network.
asio::ip::address address_for_friends(asio::io_context& io, bool takes_v6) {
    std::vector<asio::ip::address> addresses = own_addresses(io);
    std::erase_if(addresses, [&](const asio::ip::address& one) {
        return one.is_loopback() || (one.is_v6() && (!takes_v6 || one.to_v6().is_link_local()));
    });
    std::ranges::stable_partition(addresses, &asio::ip::address::is_v4);
    return addresses.empty() ? asio::ip::address_v4::loopback() : addresses.front();
}

} // namespace

Listening find_place(const together::Address& wanted) try {
    asio::io_context io;
    const asio::ip::tcp::endpoint place =
        asio::ip::tcp::resolver(io)
            .resolve(wanted.machine, std::to_string(wanted.port), asio::ip::tcp::resolver::passive)
            .begin()
            ->endpoint();
    const std::uint16_t port = asio::ip::tcp::acceptor(io, place).local_endpoint().port();
    const bool is_everywhere = place.address().is_unspecified();
    const asio::ip::address reached =
        is_everywhere ? address_for_friends(io, place.address().is_v6()) : place.address();
    return {{place.address().to_string(), port},
            {is_everywhere ? reached.to_string() : wanted.machine, port},
            is_loopback(place.address())};
} catch (const asio::system_error& error) {
    throw Fault("net.cannot_listen", wanted.text(), error.code().message());
}

} // namespace mines::sockets

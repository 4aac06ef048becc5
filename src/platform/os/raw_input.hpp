#pragma once

#include <array>
#include <istream>

namespace mines::os {

/// A stream over a call that reads standard input as `read` does.
class RawInput final : private std::streambuf, public std::istream {
public:
    using Read = long (*)(char* bytes, unsigned most);

    explicit RawInput(Read source) : std::istream(this), source_(source) {}

private:
    std::streambuf::int_type underflow() override {
        const long count = source_(bytes_.data(), static_cast<unsigned>(bytes_.size()));
        if (count <= 0) {
            return std::streambuf::traits_type::eof();
        }
        setg(bytes_.data(), bytes_.data(), bytes_.data() + count);
        return std::streambuf::traits_type::to_int_type(bytes_[0]);
    }

    Read source_;
    std::array<char, 4096> bytes_{};
};

} // namespace mines::os

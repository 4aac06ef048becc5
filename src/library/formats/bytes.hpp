#pragma once

#include "mines/core/fault.hpp"
#include "mines/core/layout.hpp"

namespace mines::formats {

/// Reads big-endian fields. Reading past the end throws a Fault that gives the offset.
class Bytes {
public:
    explicit Bytes(std::string_view file) : file_(file) {}

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::string_view rest() const { return file_.substr(offset_); }

    std::string_view take(std::size_t count) {
        if (count > rest().size()) {
            throw Fault(is_section_ ? "file.short_section" : "file.cut_off").at_byte(file_.size());
        }
        offset_ += count;
        return file_.substr(offset_ - count, count);
    }
    /// Takes the next `count` bytes as a separate reader, whose offsets are still the file's.
    Bytes section(std::size_t count) {
        Bytes part = *this;
        take(count);
        part.file_ = file_.substr(0, offset_);
        part.is_section_ = true;
        return part;
    }
    /// Skips `count` zero-terminated strings. They are never decoded, so they can do no harm.
    void skip_texts(int count) {
        for (; count > 0; --count) {
            take(std::min(rest().find('\0'), rest().size()) + 1);
        }
    }

    std::uint32_t number(std::size_t length) {
        std::uint32_t value = 0;
        for (const char byte : take(length)) {
            value = value << 8 | static_cast<unsigned char>(byte);
        }
        return value;
    }
    int u8() { return static_cast<int>(number(1)); }
    int u16() { return static_cast<int>(number(2)); }
    int u24() { return static_cast<int>(number(3)); }
    int i16() { return static_cast<std::int16_t>(number(2)); }

    /// Runs `work`. If that throws a Fault with no byte offset, adds the current offset to it.
    template <class Work>
    auto placing(Work work) {
        try {
            return work();
        } catch (const Fault& fault) {
            throw fault.byte ? fault : fault.at_byte(offset_);
        }
    }

private:
    std::string_view file_;
    std::size_t offset_ = 0;
    bool is_section_ = false;
};

enum class MineOrder : std::uint8_t {
    column_then_row_from_0,
    column_then_row_from_1,
    row_then_column_from_1
};

inline constexpr std::string_view mvf_signature = "\x11M";

/// Reads two bytes for each of the level's mines.
[[nodiscard]] Layout take_mine_list(Bytes& bytes, Level level, MineOrder order);

} // namespace mines::formats

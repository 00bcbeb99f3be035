#pragma once

#include "app/base/error.h"
#include "app/source/messages.h"

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

/// Values are stored in this machine's own byte order and sizes, because a cache is never moved to another machine.
namespace tiebreak {

class DamagedCache : public Error {
public:
    DamagedCache() : Error(msg::damagedCache()) {}
};

class Packer {
public:
    template <typename Value>
        requires std::is_trivially_copyable_v<Value>
    void put(const Value& value)
    {
        bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    }

    void putText(std::string_view text)
    {
        put(text.size());
        bytes_ += text;
    }

    /// Makes room for this many more bytes.
    void expect(std::size_t size) { bytes_.reserve(bytes_.size() + size); }
    const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

/// Reads what a Packer wrote. Throws DamagedCache if the data ends early.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

    template <typename Value>
        requires std::is_trivially_copyable_v<Value>
    Value get()
    {
        Value value;
        std::memcpy(static_cast<void*>(&value), take(sizeof value).data(), sizeof value);
        return value;
    }

    std::string_view getText() { return take(get<std::size_t>()); }

private:
    std::string_view take(std::size_t count)
    {
        if (count > rest_.size())
            throw DamagedCache();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::string_view rest_;
};

} // namespace tiebreak

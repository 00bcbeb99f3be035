#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tiebreak {

/// Computes XXH3. Review files store results of hashBytes() and mixBits(), so neither may ever change.
std::uint64_t hashBytes(std::string_view bytes);

/// The SplitMix64 finalizer.
constexpr std::uint64_t mixBits(std::uint64_t value)
{
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

std::string toHex(std::uint64_t value);

} // namespace tiebreak

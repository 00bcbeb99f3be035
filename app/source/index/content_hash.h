#pragma once

#include "app/base/hash.h"

#include <simdjson.h>

#include <bit>

/// The hash of a record's content. It ignores the labels and the order of keys. Review files store it, so the way it
/// is computed may never change.
namespace tiebreak {

constexpr std::uint64_t hashOfNumber(double number)
{
    return std::bit_cast<std::uint64_t>(number);
}

constexpr std::uint64_t withItem(std::uint64_t listHash, std::uint64_t itemHash)
{
    return mixBits(listHash + itemHash + 1);
}

constexpr std::uint64_t withMember(std::uint64_t objectHash, std::uint64_t keyHash, std::uint64_t valueHash)
{
    return objectHash + mixBits(keyHash ^ valueHash);
}

/// Returns the digits of an integer that a double cannot hold, and the empty text for any other value.
std::string exactDigits(simdjson::dom::element value);
/// Whether a record's member holds the labels of MétaCan's cohort API.
bool isCohortsLabels(std::string_view key, simdjson::dom::element value);
std::uint64_t hashOf(simdjson::dom::element value);
std::uint64_t contentHashOf(simdjson::dom::object record);

} // namespace tiebreak

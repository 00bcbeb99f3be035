#pragma once

#include <QStringConverter>

#include <optional>
#include <string_view>

namespace tiebreak {

inline constexpr const char* westernEncoding = "windows-1252";

/// Returns UTF-16 or UTF-32 if a file with this beginning is in one of them.
std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view head);
/// Names the encoding of text that is not Unicode. Where ICU is unsure, it is the Western one.
QString legacyEncodingOf(std::string_view text);

} // namespace tiebreak

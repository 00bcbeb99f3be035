#pragma once

#include "app/source/formats/lines.h"

namespace tiebreak {

/// Whether a file with this beginning is JSON, which is read in place without conversion.
bool looksLikeJson(std::string_view head);

/// Turns CSV or RIS into JSON Lines, and passes JSON on unchanged. For anything else, it throws an Error that says what
/// the file seems to be.
void convertToJson(const TextSource& source, const QString& path, const std::function<void(std::string_view)>& write);

} // namespace tiebreak

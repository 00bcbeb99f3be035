#pragma once

#include "app/source/formats/lines.h"

namespace tiebreak {

/// Whether a file that begins so is JSON, and can be read where it lies.
bool looksLikeJson(std::string_view head);

/// Turns CSV or RIS into JSON Lines, and passes JSON on. Throws Error for anything else, saying what it seems to be.
void convertToJson(const TextSource& source, const QString& path, const std::function<void(std::string_view)>& write);

} // namespace tiebreak

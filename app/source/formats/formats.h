#pragma once

#include "app/source/formats/format.h"

namespace tiebreak {

/// Whether a file with this beginning is JSON, which is read in place without conversion.
bool looksLikeJson(std::string_view head);

/// Reads the file in the first format that recognizes it. If there is none, it throws an Error that says what the file
/// seems to be. `facts` is filled in as far as the reading gets.
void readRecords(const QFileDevice& file, const Reading& reading, const Progress& progress, RecordSink& sink,
                 FileFacts& facts);

} // namespace tiebreak

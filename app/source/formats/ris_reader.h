#pragma once

#include "app/source/formats/lines.h"

namespace tiebreak {

bool looksLikeRis(LineReader& lines);
void convertRis(LineReader& lines, LineWriter& output);

} // namespace tiebreak

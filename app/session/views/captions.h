#pragma once

#include "app/source/index/index.h"

namespace tiebreak {

/// Says in words what the teachers answered, and explains whatever in their scores would look like a mistake.
QString captionOf(const Index& index, Row row, QuestionIndex question);

} // namespace tiebreak

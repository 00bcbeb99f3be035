#pragma once

#include "app/session/live_review.h"

#include <QWidget>

namespace tiebreak {

/// Lets the curator choose the questions that a complete label must answer, and stores the choice.
void chooseQuestions(LiveReview& review, QWidget* parent);

} // namespace tiebreak

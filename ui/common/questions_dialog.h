#pragma once

#include "app/session/live_review.h"

#include <QWidget>

namespace tiebreak {

/// Lets the curator choose the questions that a complete label must answer, and stores the choice. If `sample` is
/// not empty, that sample asks them too.
void chooseQuestions(LiveReview& review, const QString& sample, QWidget* parent);

} // namespace tiebreak

#pragma once

#include "app/query/view.h"
#include "app/review/review.h"

/// Views under a name, kept in the review file.
namespace tiebreak {

std::map<QString, ViewSpec> savedViews(const ReviewState& state);
/// Nothing removes it.
void saveView(Review& review, const QString& name, const std::optional<ViewSpec>& view);

} // namespace tiebreak

#pragma once

#include "app/review/store/event.h"

namespace tiebreak {

/// Undoing a merge takes back what the merge brought, and must not take labels from a copy that had them without it.
/// Returns events that make the labels of `holding` current again, where a merge that it never knew was undone in
/// `undoing`. Every copy makes the same events.
Events labelsKeptDespiteUndo(const Events& undoing, const Events& holding);

} // namespace tiebreak

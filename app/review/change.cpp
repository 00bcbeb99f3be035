#include "app/review/change.h"

#include <algorithm>

namespace tiebreak {

bool Change::touches(Aspects some, Row row) const
{
    return touches(some) && (!rows || std::ranges::binary_search(*rows, row));
}

bool Change::movesFigures() const
{
    return touches(Aspect::Labels | Aspect::Samples | Aspect::Questions);
}

bool Change::movesRecords() const
{
    return movesFigures() ||
           touches(Aspect::Drafts | Aspect::Later | Aspect::Abstracts | Aspect::Assignments | Aspect::Screening);
}

void Change::add(const Change& later)
{
    aspects |= later.aspects;
    if (!rows || !later.rows) {
        rows.reset();
        return;
    }
    std::vector<Row> both;
    std::ranges::set_union(*rows, *later.rows, std::back_inserter(both));
    rows = std::move(both);
}

} // namespace tiebreak

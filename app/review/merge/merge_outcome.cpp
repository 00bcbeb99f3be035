#include "app/review/merge/merge_outcome.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/label.h"

namespace tiebreak {

ReportTable MergeOutcome::byRater() const
{
    ReportTable table{{Tr::tr("Rater"), Tr::tr("Kind"), Tr::tr("New"), Tr::tr("Updated"), Tr::tr("Already here"),
                       Tr::tr("Older"), Tr::tr("Differing")}};
    for (const auto& [raterId, counts] : raters) {
        QString kind = raterId.starts_with(curatorPrefix) ? Tr::tr("Person") : Tr::tr("Model");
        if (raterId.starts_with(adjudicatorPrefix))
            kind = Tr::tr("Adjudicator");
        auto& row = table.rows.emplace_back(
            std::vector{ReportCell::ofText(toQString(personIn(raterId))), ReportCell::ofText(kind)});
        for (const Count count : {counts.added, counts.updated, counts.same, counts.older, counts.differing})
            row.push_back(ReportCell::ofCount(count, {}));
    }
    return table;
}

QString MergeOutcome::summary(bool isPreview) const
{
    return (isPreview ? Tr::tr("Labels to take: %1. Unchanged: %2. Unknown ids: %3. Invalid or differing: %4.")
                      : Tr::tr("Labels taken: %1. Unchanged: %2. Unknown ids: %3. Invalid or differing: %4."))
        .arg(formatCount(total.imported()), formatCount(total.same + total.older), formatCount(unknownIds.size()),
             formatCount(rejected.size()));
}

} // namespace tiebreak

#include "app/output/report/hunt_section.h"

#include "app/analysis/hunt/hunt_progress.h"
#include "app/base/tr.h"

#include <QLocale>

namespace tiebreak {

QStringList addHuntSection(Document& document, const SnapshotPtr& snapshot, const Hunt& hunt, const Progress& progress)
{
    const Subject subject = requireOneClass(snapshot->codebook(), hunt.subject);
    const HuntProgress standing =
        progressOf(*snapshot, hunt, Selection(snapshot, hunt.query, progress.withoutReports()));
    if (standing.reading.read == 0)
        return {};
    document.add(Document::Heading{
        1, Tr::tr("Screening by the most likely next: %1").arg(describe(snapshot->codebook(), subject))});
    document.add(Document::Paragraph{standing.advice.text(), standing.mayStop ? Document::Paragraph::Style::Plain
                                                                              : Document::Paragraph::Style::Caution});
    ReportTable table{{Tr::tr("Figure"), Tr::tr("Value")}};
    for (const auto& [label, value] :
         {std::pair{Tr::tr("View"), hunt.query.isEmpty() ? Tr::tr("all records") : hunt.query},
          {Tr::tr("Starting search"), hunt.startingSearch.isEmpty() ? Tr::tr("none") : hunt.startingSearch},
          {Tr::tr("Read in the queue’s order"), formatCount(standing.reading.read)},
          {Tr::tr("Positives found in the queue"), formatCount(standing.reading.finds.size())},
          {Tr::tr("Read outside the queue"), formatCount(standing.readOtherwise)},
          {Tr::tr("Positives found outside it"), formatCount(standing.foundOtherwise)},
          {Tr::tr("Unread"), formatCount(standing.reading.unread)},
          {Tr::tr("Recall target"), formatTick(hunt.recall)},
          {Tr::tr("Confidence"), formatTick(hunt.confidence)},
          {Tr::tr("p-value of “recall is below the target”"), QLocale().toString(standing.p, 'f', 4)}})
        table.rows.push_back({ReportCell::ofText(label), ReportCell::ofText(value)});
    document.add(table);
    document.addNote(
        Tr::tr("Records were ranked again after each label, by a linear support vector machine on their words and by "
               "any teachers’ scores that the labels bore out. The test is that of Callaghan and Müller-Hansen "
               "(2020). It counts only the records that were read in the queue’s order, and assumes that this "
               "order is no worse than a random one and that the labels are right."));
    return {Tr::tr("Screening for “%1”: %2. %3")
                .arg(describe(snapshot->codebook(), subject), standing.describeCounts(), standing.advice.text())};
}

} // namespace tiebreak

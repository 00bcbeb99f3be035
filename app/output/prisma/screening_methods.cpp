#include "app/output/prisma/screening_methods.h"

#include "app/base/application.h"
#include "app/base/tr.h"
#include "app/screening/stage_progress.h"

#include <QLocale>

namespace tiebreak {
namespace {

QString listOfCounts(const std::vector<FlowCount>& counts)
{
    QStringList parts;
    for (const FlowCount& one : counts)
        parts << Tr::tr("%1: %2").arg(one.label, formatCount(one.count));
    return parts.join(Tr::tr("; "));
}

QStringList sentencesOnDuplicates(const Snapshot& snapshot, const Flow& flow)
{
    QStringList sentences{
        Tr::tr("The searches gave %Ln record(s) (%1).", nullptr, static_cast<int>(flow.identified.count))
            .arg(listOfCounts(flow.databases)),
        Tr::tr("With Tiebreak %1, we removed %Ln duplicate(s), found by title, authors, year, venue, pages and DOI.",
               nullptr, static_cast<int>(flow[Standing::Duplicate].count))
            .arg(version())};
    if (const std::size_t settled = snapshot.pairings->decisions().works.size(); settled > 0)
        sentences << Tr::tr("We checked %Ln pair(s) of records by hand.", nullptr, static_cast<int>(settled));
    return sentences;
}

/// Anyone can open the others' labels, so the paragraph does not claim that nobody did.
QStringList sentencesOnStage(const Standings& standings, Stage stage, Count decided)
{
    const StageProgress progress(standings, stage);
    const auto active =
        std::ranges::count_if(progress.screeners, [](const auto& screener) { return screener.done > 0; });
    if (decided == 0)
        return {};
    const QString who = Tr::tr("%Ln reviewer(s)", nullptr, static_cast<int>(active));
    QStringList sentences{
        (stage == Stage::Abstract
             ? Tr::tr("The titles and abstracts of %Ln record(s) were screened by %1.", nullptr,
                      static_cast<int>(decided))
             : Tr::tr("The full texts of %Ln report(s) were assessed by %1.", nullptr, static_cast<int>(decided)))
            .arg(who)};
    if (progress.decidedAlone == 0)
        sentences << Tr::tr("Each had at least two separate decisions.");
    else if (progress.decidedAlone == decided)
        sentences << Tr::tr("Each was decided by one reviewer.");
    else
        sentences << Tr::tr("Of these, %Ln had one decision, and the rest had two.", nullptr,
                            static_cast<int>(progress.decidedAlone));
    sentences << progress.describeAgreement();
    if (progress.adjudicated > 0)
        sentences << Tr::tr("An adjudicator settled %Ln conflict(s).", nullptr, static_cast<int>(progress.adjudicated));
    if (progress.adjudicatedOnReason > 0)
        sentences << Tr::tr("In %Ln of them, only the reason for exclusion differed.", nullptr,
                            static_cast<int>(progress.adjudicatedOnReason));
    return sentences;
}

} // namespace

QString screeningMethods(const SnapshotPtr& snapshot, const Flow& flow)
{
    using enum Standing;
    const Standings standings(snapshot);
    const bool hasStages = flow.hasTwoStages && isScreeningReview(*snapshot);
    QStringList sentences;
    if (!flow.isFinished())
        sentences << Tr::tr("[The screening is not finished, so these figures will change.]");
    sentences << sentencesOnDuplicates(*snapshot, flow);
    if (hasStages)
        sentences << sentencesOnStage(standings, Stage::Abstract, flow.screened.count);
    else
        sentences << Tr::tr("We screened %Ln record(s).", nullptr, static_cast<int>(flow.screened.count));
    if (flow[LeftUnread].count > 0) {
        sentences << Tr::tr(
            "Records were read in the order of a model that learned from the decisions, and the stopping rule of "
            "Callaghan and Müller-Hansen (2020) left %Ln of them unread.",
            nullptr, static_cast<int>(flow[LeftUnread].count));
    }
    if (flow[NotRetrieved].count > 0)
        sentences << Tr::tr("We could not retrieve %Ln report(s).", nullptr,
                            static_cast<int>(flow[NotRetrieved].count));
    if (hasStages)
        sentences << sentencesOnStage(standings, Stage::FullText, flow.assessed.count);
    if (!flow.reasons.empty())
        sentences << Tr::tr("We excluded %Ln report(s) (%1).", nullptr, static_cast<int>(flow[Excluded].count))
                         .arg(listOfCounts(flow.reasons));
    const QString studies =
        flow.studies.count == 1 ? Tr::tr("one study") : Tr::tr("%1 studies").arg(formatCount(flow.studies.count));
    sentences
        << Tr::tr("We included %Ln report(s) of %1.", nullptr, static_cast<int>(flow[Included].count)).arg(studies);
    sentences.removeAll({});
    return sentences.join(' ');
}

} // namespace tiebreak

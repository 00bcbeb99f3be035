#include "app/analysis/hunt/hunt_order.h"

#include "app/base/tr.h"

namespace tiebreak {

QString huntSort(const Codebook& codebook, Subject subject)
{
    return "likely." + keyOf(codebook, subject);
}

Hunt huntFor(const Snapshot& snapshot, Subject subject, const QString& query)
{
    Hunt hunt{keyOf(snapshot.codebook(), subject), query};
    if (const auto stored = std::ranges::find(snapshot.hunts, hunt.key(), &Hunt::key); stored != snapshot.hunts.end())
        return *stored;
    if (const auto similar = std::ranges::find(snapshot.hunts, hunt.subject, &Hunt::subject);
        similar != snapshot.hunts.end()) {
        hunt.recall = similar->recall;
        hunt.confidence = similar->confidence;
    }
    return hunt;
}

std::optional<Subject> subjectOf(const Codebook& codebook, const QString& key)
{
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
        for (const Subject subject : classesOf(codebook, question)) {
            if (key == keyOf(codebook, subject))
                return subject;
        }
    }
    return std::nullopt;
}

std::optional<Hunt> huntOf(const Snapshot& snapshot, const ViewSpec& spec)
{
    const std::optional<Subject> subject = subjectOf(snapshot.codebook(), spec.sort.section('.', 1));
    if (!subject || spec.sort != huntSort(snapshot.codebook(), *subject) || snapshot.isForAdjudicator ||
        sampleIn(snapshot, spec))
        return std::nullopt;
    return huntFor(snapshot, *subject, spec.query);
}

std::shared_ptr<const Ranker> makeRanker(const Snapshot& snapshot, const Hunt& hunt, const Selection& view,
                                         const Progress& progress)
{
    const Subject subject = requireOneClass(snapshot.codebook(), hunt.subject);
    const std::vector<Judged> judged = judgedRecords(snapshot, subject);
    Rows labeled(judged.size());
    std::ranges::transform(judged, labeled.begin(), &Judged::row);
    return std::make_shared<const Ranker>(snapshot, view.rows(), labeled, subject, progress);
}

Ranking rankUnread(const SnapshotPtr& snapshot, const Hunt& hunt, const Ranker& ranker, const Progress& progress)
{
    const std::vector<Judged> judged = judgedRecords(*snapshot, requireOneClass(snapshot->codebook(), hunt.subject));
    std::optional<Selection> starters;
    try {
        if (!hunt.startingSearch.trimmed().isEmpty() && std::ranges::none_of(judged, &Judged::isPositive))
            starters.emplace(snapshot, hunt.startingSearch, progress.withoutReports());
    } catch (const UsageError&) {
        // The search names something that a blind coder may not see, so it must not shape their order.
        if (!snapshot->isBlind)
            throw;
    }
    return ranker.rank(judged, starters ? &*starters : nullptr, progress);
}

QString HuntOrder::explain(const Snapshot& snapshot, Row row) const
{
    const Ranker::Reasons reasons = ranker->reasonsFor(snapshot, row, lesson);
    QStringList parts = reasons.words;
    for (const TeacherIndex teacher : reasons.teachers)
        parts << Tr::tr("the score of %1").arg(snapshot.codebook().teachers[teacher].label);
    if (!parts.isEmpty())
        return Tr::tr("Raised by: %1").arg(parts.join(" · "));
    if (!lesson.termWeights.empty())
        return Tr::tr("Nothing in this record raised it.");
    return hunt.startingSearch.isEmpty()
               ? Tr::tr("Until you find a positive, there are no words to learn from.")
               : Tr::tr("Until you find a positive, the matches of your starting search come first.");
}

HuntOrder putInOrder(View& view, const SnapshotPtr& snapshot, const Hunt& hunt, std::shared_ptr<const Ranker> ranker,
                     const Progress& progress)
{
    Ranking ranking = rankUnread(snapshot, hunt, *ranker, progress);
    HuntOrder order{hunt, requireOneClass(snapshot->codebook(), hunt.subject), std::move(ranker),
                    std::move(ranking.lesson), progressOf(*snapshot, hunt, view.selection)};
    const std::set<Row> inOrder(order.progress.inOrder.begin(), order.progress.inOrder.end());
    view.rows.clear();
    for (const Judged& one : judgedRecords(*snapshot, order.subject)) {
        if (!inOrder.contains(one.row))
            view.rows.push_back(one.row);
    }
    view.rows.insert(view.rows.end(), order.progress.inOrder.begin(), order.progress.inOrder.end());
    std::erase_if(view.rows, [&](Row row) { return !view.selection.contains(row); });
    order.readCount = view.rows.size();
    view.rows.insert(view.rows.end(), ranking.rows.begin(), ranking.rows.end());
    return order;
}

} // namespace tiebreak

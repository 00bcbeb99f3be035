#include "app/analysis/hunt/simulation.h"

#include "app/analysis/hunt/messages.h"
#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/codebook/decision_words.h"
#include "app/query/catalog.h"
#include "app/query/rater_fields.h"

namespace tiebreak {
namespace {

/// A teacher's name for a flag means its score, so the answer is asked for instead.
Field truthField(const SnapshotPtr& snapshot, const QString& name)
{
    const Field field = findField(snapshot, name);
    return field.role == FieldRole::Score
               ? verdictField(snapshot, field.question.value(), field.classIndex.value(), field.rater.value())
               : field;
}

/// Returns whether each record is positive, by row. Throws Error if an answer is unclear or all answers are alike.
std::vector<bool> readTruth(const Snapshot& snapshot, const Field& field, const Rows& rows)
{
    std::vector<bool> truth(snapshot.index->rowCount());
    Rows unclear;
    for (const Row row : rows) {
        const std::optional<bool> yes = parseDecision(field.text(row));
        truth[row] = yes.value_or(false);
        if (!yes)
            unclear.push_back(row);
    }
    if (!unclear.empty())
        throw Error(msg::truthUnclear(unclear.size(), field.name, snapshot.index->id(unclear.front())));
    if (const auto positives = std::ranges::count(truth, true); positives == 0 || positives == std::ssize(rows))
        throw Error(msg::truthHasOneClass(field.name));
    return truth;
}

Subject subjectAnsweredBy(const Codebook& codebook, const Field& field)
{
    if (field.question)
        return {*field.question, field.classIndex.value_or(flagYes)};
    const auto found = std::ranges::find(codebook.questions, field.name.toStdString(), &Question::earlierPath);
    return {found == codebook.questions.end() ? codebook.displayOrder.front()
                                              : static_cast<QuestionIndex>(found - codebook.questions.begin()),
            flagYes};
}

Rows startingRows(const Index& index, const SimulationRequest& request, const Rows& rows,
                  const std::vector<bool>& truth)
{
    Rows start;
    for (const QString& id : request.start) {
        const std::optional<Row> row = index.ids().find(id.toStdString());
        if (!row || !std::ranges::binary_search(rows, *row))
            throw UsageError(msg::startNotInView(id));
        if (std::ranges::count(start, *row) == 0)
            start.push_back(*row);
    }
    for (const bool isPositive : request.start.isEmpty() ? std::vector{true, false} : std::vector<bool>()) {
        start.push_back(*std::ranges::min_element(rows, {}, [&](Row row) {
            return std::pair(truth[row] != isPositive, mixBits(mixBits(request.seed + 1) ^ row));
        }));
    }
    return start;
}

} // namespace

Simulation simulate(const SnapshotPtr& snapshot, const SimulationRequest& request, const Progress& progress)
{
    const Rows rows = Selection(snapshot, request.query, progress.withoutReports()).rows();
    const Field field = truthField(snapshot, request.truth);
    const std::vector<bool> truth = readTruth(*snapshot, field, rows);
    const Subject subject = request.subject.value_or(subjectAnsweredBy(snapshot->codebook(), field));
    const Ranker ranker(*snapshot, rows, {}, request.withScores ? std::optional(subject) : std::nullopt,
                        progress.withoutReports());
    if (request.withScores && !ranker.hasScores())
        throw Error(msg::noScoresToReplay(keyOf(snapshot->codebook(), subject)));

    Simulation result;
    std::vector<Judged> read;
    const auto readNext = [&](Row row) {
        read.push_back({row, truth[row]});
        result.order.push_back(row);
        if (truth[row])
            result.reading.finds.push_back(read.size());
        return truth[row];
    };
    std::ranges::for_each(startingRows(*snapshot->index, request, rows, truth), readNext);
    while (read.size() < rows.size()) {
        progress.step(read.size(), rows.size());
        // One more negative hardly moves a large model. So it is fitted again after each positive, and otherwise once
        // the labels have grown by a hundredth.
        const Ranking ranking = ranker.rank(read, nullptr, progress.withoutReports());
        const std::size_t count = std::min(1 + read.size() / 100, ranking.rows.size());
        for (const Row row : std::span(ranking.rows).first(count)) {
            if (readNext(row))
                break;
        }
    }

    const std::vector<Count>& finds = result.reading.finds;
    result.reading.read = read.size();
    result.readTo95 = finds[(95 * finds.size() + 99) / 100 - 1];
    result.stopAt = firstStop(result.reading, request.recall, request.confidence);
    if (result.stopAt) {
        result.recallAtStop = static_cast<double>(std::ranges::upper_bound(finds, *result.stopAt) - finds.begin()) /
                              static_cast<double>(finds.size());
    }
    return result;
}

} // namespace tiebreak

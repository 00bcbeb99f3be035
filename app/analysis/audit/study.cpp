#include "app/analysis/audit/study.h"

#include "app/analysis/messages.h"
#include "app/base/text.h"
#include "app/query/rater_fields.h"
#include "app/query/terms.h"
#include "app/source/index/columns.h"

#include <numeric>

namespace tiebreak {
namespace {

std::optional<Partition> unchangedPartition(const SnapshotPtr& snapshot, const Sample& sample,
                                            const std::vector<DrawnRecord>& records, const Progress& progress)
{
    if (sample.isAdopted())
        return std::nullopt;
    try {
        Partition partition(snapshot, sample.frame, sample.strata, progress);
        const auto isInPlace = [&](DrawnRecord record) { return partition.stratumOf(record.row) == record.stratum; };
        if (std::ranges::equal(partition.sizes(), sample.strata, {}, {}, &Stratum::size) &&
            std::ranges::all_of(records, isInPlace))
            return partition;
        return std::nullopt;
    } catch (const UsageError&) {
        // The codebook has changed since the draw, and no longer has what the sample names.
        return std::nullopt;
    }
}

/// Returns the record's labels as the sample counts them. The curators that it leaves out are added to `leftOut`.
RecordLabels asCountedBy(const Sample& sample, RecordLabels labels, std::set<std::string>& leftOut)
{
    for (LabelSlot& slot : labels.slots) {
        if (const std::string curator(personIn(slot.raterId)); slot.asCoder() && !sample.counts(curator)) {
            slot.isCounted = false;
            leftOut.insert(curator);
        }
    }
    for (auto& [name, membership] : labels.samples)
        membership.coders = toQString(name) == sample.name ? membership.coders : 1;
    return labels;
}

} // namespace

Study::Study(const SnapshotPtr& snapshot, const QString& sampleName, const Progress& progress, IntervalKind leading)
    : sample_(snapshot->sample(sampleName)), leading_(leading)
{
    Snapshot counted = *snapshot;
    counted.asked = snapshot->askedIn(sample_);
    const std::string name = sample_.name.toStdString();
    std::map<std::uint32_t, DrawnRecord> byPosition;
    std::set<std::string> raterIds;
    snapshot->labels.forEach([&](Row row, const RecordLabels& labels) {
        const auto found = labels.samples.find(name);
        if (found == labels.samples.end() || found->second.stratum >= sample_.strata.size())
            return;
        byPosition[found->second.position] = {row, found->second.stratum};
        counted.labels.set(row, asCountedBy(sample_, labels, leftOut_));
        for (const LabelPtr& label : counted.labels.at(row).curatorsLabels())
            raterIds.insert(label->raterId);
    });
    snapshot_ = std::make_shared<const Snapshot>(std::move(counted));
    for (const auto& [position, record] : byPosition)
        records_.push_back(record);
    std::ranges::copy_if(snapshot_->raters(), std::back_inserter(coders_),
                         [&](const Rater& rater) { return raterIds.contains(rater.raterId); });
    partition_ = unchangedPartition(snapshot, sample_, records_, progress);
    for (QuestionIndex question = 0; question < codebook().questions.size(); ++question) {
        std::vector<Count>& counts = resolved_.emplace_back(sample_.strata.size());
        for (const DrawnRecord& record : records_)
            counts[record.stratum] += truth(record.row, {question}) ? 1 : 0;
        if (partition_ && !codebook().teachers.empty())
            answersInFrame_.push_back(partition_->answersByStratum(snapshot, question, progress));
    }
}

std::optional<bool> Study::truth(Row row, Subject subject) const
{
    const RecordLabels& labels = snapshot_->labels.at(row);
    if (const Answer answer = labels.finalAnswer(subject.question); answer.isAnswered())
        return answer.has(subject.classIndex.value_or(0));
    // Where a question does not apply, the record is in none of its classes, which is not the same as unknown.
    const auto& condition = codebook().questions[subject.question].condition;
    if (condition && truth(row, {condition->question, condition->requiredClass}) == false)
        return false;
    return std::nullopt;
}

Count Study::resolvedCount(QuestionIndex question) const
{
    const std::vector<Count>& counts = resolvedByStratum(question);
    return std::reduce(counts.begin(), counts.end());
}

std::optional<Count> Study::population(const QString& group, const Progress& progress) const
{
    if (group.isEmpty())
        return sample_.frameSize();
    if (!partition_)
        return std::nullopt;
    const std::vector<Count> sizes = partition_->sizesWithin({snapshot_, group, progress});
    return std::reduce(sizes.begin(), sizes.end());
}

Study::Part Study::partOf(Subject subject, const std::function<bool(Row)>& contains) const
{
    const std::size_t count = sample_.strata.size();
    Part part{std::vector<Count>(count), std::vector<Count>(count), std::vector<bool>(count, true)};
    for (const DrawnRecord& record : records_) {
        if (!contains(record.row))
            continue;
        part.isDrawn = true;
        if (const std::optional<bool> isYes = truth(record.row, subject))
            ++(*isYes ? part.yes : part.no)[record.stratum];
    }
    return part;
}

Study::Part Study::partOf(Subject subject, const QString& query, const Progress& progress) const
{
    const std::optional<Selection> selection =
        query.isEmpty() ? std::nullopt : std::optional(Selection(snapshot_, query, progress));
    Part part = partOf(subject, [&](Row row) { return !selection || selection->contains(row); });
    if (partition_) {
        const std::vector<Count> sizes = selection ? partition_->sizesWithin(*selection) : partition_->sizes();
        std::transform(sizes.begin(), sizes.end(), part.exists.begin(), [](Count size) { return size > 0; });
    }
    return part;
}

Study::Part Study::partOf(Subject subject, const Predictor& predictor, Verdict verdict, const QString& group,
                          const Progress& progress) const
{
    if (!group.isEmpty() || !predictor.verdictOn)
        return partOf(subject, withTerm(group, verdict == Verdict::Yes ? predictor.yes : predictor.no), progress);

    // A report has hundreds of these parts, and a search of millions of records for each would take seconds.
    progress.throwIfCanceled();
    const Table& table = snapshot_->index->table();
    std::vector<const Column*> answerColumns;
    answerColumns.reserve(codebook().teachers.size());
    for (TeacherIndex teacher = 0; teacher < codebook().teachers.size(); ++teacher)
        answerColumns.push_back(&table.column(columns::answer(subject.question, teacher)));
    const auto isInPart = [&](const TeachersAnswers& answers) { return predictor.verdictOn(answers) == verdict; };
    TeachersAnswers answers(answerColumns.size());
    Part part = partOf(subject, [&](Row row) {
        std::ranges::transform(answerColumns, answers.begin(), [at = table.place(row)](const Column* column) {
            return Answer::fromCode(column->chunks[at.segment].view(at.row));
        });
        return isInPart(answers);
    });
    for (std::size_t stratum = 0; partition_ && stratum < part.exists.size(); ++stratum)
        part.exists[stratum] = std::ranges::any_of(answersInFrame_[subject.question][stratum], isInPart);
    return part;
}

Estimate Study::shareOf(Subject subject, const Part& x, bool xTruth, const Part& y, bool yTruth,
                        const Message& whenEmpty) const
{
    const std::vector<Count>& resolved = resolvedByStratum(subject.question);
    std::vector<StratumCounts> strata;
    strata.reserve(sample_.strata.size());
    for (std::size_t at = 0; at < sample_.strata.size(); ++at) {
        strata.push_back({sample_.strata[at].name, sample_.strata[at].size, resolved[at], (xTruth ? x.yes : x.no)[at],
                          (yTruth ? y.yes : y.no)[at], x.exists[at], y.exists[at]});
    }
    Estimate estimate = estimateShare(strata, whenEmpty);
    estimate.leading = leading_;
    return estimate;
}

Estimate Study::prevalence(Subject subject, const QString& group, const Progress& progress) const
{
    const Part all = partOf(subject, group, progress);
    return shareOf(subject, all, true, all, false, all.isDrawn ? msg::noFinalAnswer() : msg::noneDrawn());
}

Accuracy Study::accuracy(Subject subject, const Predictor& predictor, const QString& group,
                         const Progress& progress) const
{
    const Part saidYes = partOf(subject, predictor, Verdict::Yes, group, progress);
    const Part saidNo = partOf(subject, predictor, Verdict::No, group, progress);
    const auto isEmpty = [](const Part& part) {
        return std::reduce(part.yes.begin(), part.yes.end()) + std::reduce(part.no.begin(), part.no.end()) == 0;
    };
    const auto reason = [&](const Message& usual) {
        return isEmpty(saidYes) && isEmpty(saidNo) ? msg::noDecisions() : usual;
    };
    return {shareOf(subject, saidYes, true, saidNo, true, reason(msg::noneInClass())),
            shareOf(subject, saidNo, false, saidYes, false, reason(msg::allInClass())),
            shareOf(subject, saidYes, true, saidYes, false, reason(msg::neverSaidYes()))};
}

Estimate Study::shareRight(Subject subject, const Rater& rater, const Progress& progress) const
{
    const Field differs = splitField(snapshot_, subject, rater, snapshot_->rater("final"));
    const std::size_t count = sample_.strata.size();
    Part part{std::vector<Count>(count), std::vector<Count>(count), std::vector<bool>(count, true)};
    for (const DrawnRecord& record : records_) {
        progress.throwIfCanceled();
        if (const std::optional<bool> isWrong = parseBoolean(differs.text(record.row)))
            ++(*isWrong ? part.no : part.yes)[record.stratum];
    }
    return shareOf(subject, part, true, part, false, msg::noDecisions());
}

Agreement Study::agreement(Subject subject, std::optional<std::size_t> stratum) const
{
    if (coders_.size() < 2)
        return {.undefinedReason = msg::twoCodersNeeded()};
    AnswerCounts counts;
    for (const DrawnRecord& record : records_) {
        if (stratum && record.stratum != stratum)
            continue;
        std::vector<std::string> codes(coders_.size());
        std::ranges::transform(coders_, codes.begin(), [&](const Rater& coder) {
            return std::string(answerOf(snapshot_->labels.at(record.row), coder, subject.question).code());
        });
        ++counts[codes];
    }
    return measureAgreement(ratingsOf(codebook(), subject, counts, coders_.size()));
}

} // namespace tiebreak

#include "app/analysis/disagreement/queues.h"

#include "app/base/numbers.h"
#include "app/base/tr.h"
#include "app/labels/reference.h"
#include "app/query/terms.h"

#include <QLocale>

#include <cmath>

namespace tiebreak {
namespace {

QString largestGap(const Index& index, Row row)
{
    const double largest = index.table().number(columns::largestGap, row);
    for (QuestionIndex question = 0; question < index.codebook().questions.size(); ++question) {
        if (index.table().number(columns::gap(question), row) == largest)
            return Tr::tr("Here the gap is %1, on %2.")
                .arg(formatScore(largest), index.codebook().questions[question].label);
    }
    return Tr::tr("This record lacks the scores to compare.");
}

QString splitQuestions(const Index& index, Row row)
{
    QStringList labels;
    for (const QuestionIndex question : Answer::fromCode(index.table().view(columns::splits, row)).chosen())
        labels << index.codebook().questions[question].label;
    return labels.isEmpty() ? Tr::tr("Here they do not differ.")
                            : Tr::tr("Here they differ on %1.").arg(QLocale().createSeparatedList(labels));
}

QString nearestThreshold(const Index& index, Row row)
{
    const Codebook& codebook = index.codebook();
    const auto nearest = static_cast<float>(index.table().number(columns::thresholdDistance, row));
    for (QuestionIndex at = 0; at < codebook.questions.size(); ++at) {
        const Question& question = codebook.questions[at];
        for (TeacherIndex teacher = 0; teacher < codebook.teachers.size(); ++teacher) {
            const std::vector<float> scores = index.scores(row, at, teacher);
            for (ClassIndex scored = 0; scored < scores.size(); ++scored) {
                const std::optional<float> threshold = question.classes[scored].thresholds[teacher];
                if (threshold && std::abs(scores[scored] - *threshold) == nearest) {
                    return Tr::tr("Here %1 scores %2 on %3, against %4.")
                        .arg(codebook.teachers[teacher].label, formatScore(scores[scored]),
                             question.kind == QuestionKind::Flag ? question.label : question.classes[scored].label,
                             formatScore(*threshold));
                }
            }
        }
    }
    return Tr::tr("No threshold applies to this record.");
}

QString furthestFromPeak(const Index& index, Row row)
{
    const Codebook& codebook = index.codebook();
    const auto furthest = static_cast<float>(index.table().number(columns::peakDistance, row));
    for (QuestionIndex at = 0; furthest > 0 && at < codebook.questions.size(); ++at) {
        const Question& question = codebook.questions[at];
        for (TeacherIndex teacher = 0; question.kind == QuestionKind::Single && teacher < codebook.teachers.size();
             ++teacher) {
            const std::vector<float> scores = index.scores(row, at, teacher);
            const std::vector<ClassIndex> chosen = index.answer(row, at, teacher).chosen();
            const auto peak = std::ranges::max_element(scores);
            if (!chosen.empty() && !scores.empty() && *peak - scores[chosen.front()] == furthest) {
                return Tr::tr("Here %1 answers %2 (%3), and scores %4 at %5.")
                    .arg(codebook.teachers[teacher].label, question.classes[chosen.front()].label,
                         formatScore(scores[chosen.front()]), question.classes[peak - scores.begin()].label,
                         formatScore(*peak));
            }
        }
    }
    return Tr::tr("Here no answer lies below its peak.");
}

std::vector<MistakeQueue> mistakeQueuesBeside(const SnapshotPtr& snapshot, const ViewSpec& spec)
{
    const std::optional<MistakeQueue> current = mistakeQueueOf(snapshot, spec);
    std::vector<MistakeQueue> queues =
        mistakeQueuesFor(*snapshot, current ? current->subject : Subject{firstReferenceQuestion(*snapshot)});
    if (current && std::ranges::count(queues, *current) == 0)
        queues.push_back(*current);
    return queues;
}

} // namespace

Queue queueFor(const SnapshotPtr& snapshot, const MistakeQueue& mistakes)
{
    const Codebook& codebook = snapshot->codebook();
    QString explanation;
    if (mistakes.older)
        explanation = Tr::tr("%1 was right on these.").arg(codebook.teachers[*mistakes.older].label) + ' ';
    if (!codebook.questions[mistakes.subject.question].paths[mistakes.teacher].scores.empty())
        explanation += Tr::tr("The most confident mistakes come first. They are also the likeliest wrong labels.");
    return {Queue::Kind::Mistakes,
            describe(codebook, mistakes),
            explanation,
            sortOf(snapshot, mistakes),
            false,
            termsOf(snapshot, mistakes),
            mistakes};
}

std::vector<Queue> queuesFor(const SnapshotPtr& snapshot, const ViewSpec& spec)
{
    using Kind = Queue::Kind;
    const Codebook& codebook = snapshot->codebook();
    const std::uint64_t seed = seedOf(spec);
    const auto anyQuestion = [&](auto holds) {
        return !codebook.teachers.empty() && std::ranges::any_of(codebook.questions, holds);
    };
    std::vector<Queue> queues;
    if (codebook.teachers.size() > 1) {
        queues.push_back({Kind::LargestGap, Tr::tr("Largest gap"),
                          Tr::tr("The teachers’ scores furthest apart come first."), "gap", true});
        queues.push_back({Kind::Split,
                          Tr::tr("Teachers split"),
                          Tr::tr("Only where the teachers’ answers differ, most questions first."),
                          "split_count",
                          true,
                          {"has:split"}});
    }
    if (anyQuestion(std::mem_fn(&Question::hasThresholds))) {
        queues.push_back({Kind::NearThreshold, Tr::tr("Nearest a threshold"),
                          Tr::tr("Scores that nearly went the other way come first."), "threshold_distance"});
    }
    if (anyQuestion([](const Question& q) {
            return q.kind == QuestionKind::Single && q.hasStoredAnswers() && q.scoreCount() > 0;
        })) {
        queues.push_back({Kind::OffPeak, Tr::tr("Answer far from its peak"),
                          Tr::tr("Answers that their own scores contradict come first."), "peak_distance", true});
    }
    for (const MistakeQueue& mistakes : mistakeQueuesBeside(snapshot, spec))
        queues.push_back(queueFor(snapshot, mistakes));
    queues.push_back({Kind::Random, Tr::tr("Random order"),
                      Tr::tr("Shuffled with seed %1, the same on every machine.").arg(seed),
                      QString("random.%1").arg(seed)});
    return queues;
}

std::uint64_t seedOf(const ViewSpec& spec)
{
    return spec.sort.startsWith("random.") ? spec.sort.section('.', 1).toULongLong() : 1;
}

std::optional<Queue> queueOf(const SnapshotPtr& snapshot, const ViewSpec& spec)
{
    if (const std::optional<MistakeQueue> mistakes = mistakeQueueOf(snapshot, spec))
        return queueFor(snapshot, *mistakes);
    for (const Queue& queue : queuesFor(snapshot, spec)) {
        if (queue.sort == spec.sort && queue.descending == spec.descending)
            return queue;
    }
    return std::nullopt;
}

ViewSpec withQueue(const SnapshotPtr& snapshot, const ViewSpec& spec, const std::optional<Queue>& queue)
{
    QString query = spec.query;
    for (const QString& term : queueOf(snapshot, spec).value_or(Queue()).terms)
        query = withoutTerm(query, term);
    return queue ? ViewSpec{withTerm(query, queue->terms.join(' ')), queue->sort, queue->descending} : ViewSpec{query};
}

QString queryBehindMistakes(const SnapshotPtr& snapshot, const ViewSpec& spec)
{
    return mistakeQueueOf(snapshot, spec) ? withQueue(snapshot, spec, {}).query : spec.query;
}

QString reasonFor(const SnapshotPtr& snapshot, Row row, const Queue& queue)
{
    const Index& index = *snapshot->index;
    switch (queue.kind) {
    case Queue::Kind::Mistakes: return reasonFor(snapshot, row, queue.mistakes.value());
    case Queue::Kind::LargestGap: return largestGap(index, row);
    case Queue::Kind::Split: return splitQuestions(index, row);
    case Queue::Kind::NearThreshold: return nearestThreshold(index, row);
    case Queue::Kind::OffPeak: return furthestFromPeak(index, row);
    case Queue::Kind::Random: break;
    }
    return Tr::tr("Chance alone put this record here.");
}

} // namespace tiebreak

#include "app/analysis/evaluation/basis.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/reference.h"
#include "app/query/label_fields.h"
#include "app/query/syntax.h"
#include "app/source/index/teacher_columns.h"

namespace tiebreak {
namespace {

bool isOfPeople(const Rater& rater)
{
    return rater.kind == RaterKind::Reference || rater.kind == RaterKind::Final || isPerson(rater.raterId);
}

QString whatIsMissing(const Evaluation& evaluation)
{
    const QString& question = evaluation.question().label;
    if (evaluation.matches().count() == 0)
        return Tr::tr("No record matches the search.");
    if (evaluation.labeledCount() > 0)
        return Tr::tr("No labeled record has an answer to “%1” from every one of these raters.").arg(question);
    if (evaluation.truth().kind != RaterKind::Reference)
        return Tr::tr("%1 has no answer to “%2” in these records.").arg(evaluation.truth().label, question);
    return Tr::tr("There is no reference for “%1” in these records. Label some, or if the file has labels, name their "
                  "field under File > Codebook > Advanced.")
        .arg(question);
}

QString onSilence(const Evaluation& evaluation, const Rater& rater)
{
    const Question& question = evaluation.question();
    const bool hasScores = rater.kind == RaterKind::Teacher && !question.paths[rater.teacher].scores.empty();
    const bool lacksThreshold =
        hasScores && question.kind != QuestionKind::Single && question.paths[rater.teacher].answer.empty() &&
        !question.classes[evaluation.subject().classIndex.value_or(0)].thresholds[rater.teacher];
    return (lacksThreshold ? Tr::tr("%1 has no threshold here, so it gives scores but no answers.")
                           : Tr::tr("%1 answered none of these records."))
        .arg(rater.label);
}

QStringList onUnknownLabels(const Evaluation& evaluation)
{
    constexpr qsizetype mostNamed = 4;
    QStringList labels;
    for (const Problem& problem : evaluation.snapshot()->index->problems()) {
        const std::optional<QString> label = unknownLabelIn(problem.message, evaluation.question());
        if (label && !labels.contains(*label) && labels.size() < mostNamed &&
            evaluation.matches().contains(problem.row) && !evaluation.records().contains(problem.row))
            labels << *label;
    }
    if (labels.isEmpty())
        return {};
    return {Tr::tr("Left out: the file’s labels that are not a class, such as %1. File > Codebook can add a class.")
                .arg(labels.join(", "))};
}

} // namespace

Basis basisOf(const Evaluation& evaluation)
{
    const Snapshot& snapshot = *evaluation.snapshot();
    const Rater& truth = evaluation.truth();
    const QuestionIndex question = evaluation.subject().question;
    if (!isOfPeople(truth))
        return {.fromFile = truth.kind == RaterKind::Earlier ? evaluation.size() : 0};
    Basis basis;
    snapshot.labels.forEach([&](Row row, const RecordLabels& labels) {
        const Answer answer = truth.raterId.empty() ? labels.finalAnswer(question) : answerOf(labels, truth, question);
        if (!answer.isAnswered() && truth.raterId.empty() && labels.isDisputed(question) &&
            evaluation.matches().contains(row))
            ++basis.disputed;
        if (!answer.isAnswered() || !evaluation.records().contains(row))
            return;
        ++basis.fromCurators;
        basis.taken += isMachine(snapshot.codebook(), originOf(labels, truth, question)) ? 1 : 0;
        const Answer inFile =
            truth.kind == RaterKind::Reference ? answerInFile(*snapshot.index, row, question) : Answer();
        basis.corrected += inFile.isAnswered() && inFile != answer ? 1 : 0;
        if (inFile.isAnswered())
            ++basis.checked;
        else
            ++(labels.samples.empty() ? basis.handPicked : basis.sampled);
    });
    basis.fromFile = evaluation.size() - basis.fromCurators;
    return basis;
}

QString describe(const Evaluation& evaluation, const Basis& basis)
{
    if (evaluation.raters().empty())
        return Tr::tr("There is no teacher or model to evaluate. Add a file of predictions, or name their fields in "
                      "the codebook.");
    if (evaluation.size() == 0)
        return whatIsMissing(evaluation);
    const auto size = static_cast<int>(evaluation.size());
    const QString records =
        evaluation.size() == evaluation.matches().count()
            ? Tr::tr("%Ln record(s)", nullptr, size)
            : Tr::tr("%Ln record(s) of %1", nullptr, size).arg(formatCount(evaluation.matches().count()));
    if (basis.fromFile + basis.fromCurators == 0)
        return Tr::tr("The figures rest on %1, with the answers of %2 as the truth.")
            .arg(records, evaluation.truth().label);
    if (basis.fromCurators == 0)
        return Tr::tr("The figures rest on %1, with the labels that came with the file.").arg(records);
    if (basis.fromFile == 0)
        return Tr::tr("The figures rest on %1, with curators’ answers.").arg(records);
    return Tr::tr("The figures rest on %1: %2 with the file’s label, and %3 with a curator’s answer.")
        .arg(records, formatCount(basis.fromFile), formatCount(basis.fromCurators));
}

QStringList cautionsOn(const Evaluation& evaluation, const Basis& basis)
{
    QStringList cautions;
    if (evaluation.size() == 0)
        return cautions;
    if (basis.fromFile + basis.fromCurators == 0)
        cautions << Tr::tr("That is a machine too, so the figures say how alike they are, not who is right.");
    if (basis.handPicked > 0 && evaluation.labeledCount() < evaluation.snapshot()->index->rowCount())
        cautions << Tr::tr(
            "Curators added %Ln label(s) outside a random sample, and those from a queue or a search are a biased set.",
            nullptr, static_cast<int>(basis.handPicked));
    if (basis.sampled > 0)
        cautions << Tr::tr(
            "%Ln label(s) from a drawn sample: they are not weighted here, so report the sample’s estimates instead.",
            nullptr, static_cast<int>(basis.sampled));
    if (basis.corrected > 0)
        cautions << Tr::tr("Curators changed %Ln label(s) of the file. Checking only a teacher’s mistakes makes it "
                           "look better than it is.",
                           nullptr, static_cast<int>(basis.corrected));
    if (const Count unanswered = evaluation.labeledCount() - evaluation.size(); unanswered > 0)
        cautions << Tr::tr("Left out: %Ln labeled record(s) that not every rater answered.", nullptr,
                           static_cast<int>(unanswered));
    if (basis.fromFile > 0)
        cautions << onUnknownLabels(evaluation);
    if (basis.disputed > 0)
        cautions << Tr::tr(
            "Curators differ on %Ln record(s), so their answers do not count there yet. Those may be the hard ones.",
            nullptr, static_cast<int>(basis.disputed));
    if (const Question& question = evaluation.question(); question.unscoredCount > 0) {
        QStringList labels;
        for (const AnswerClass& item : std::span(question.classes).last(question.unscoredCount))
            labels << item.label;
        cautions << Tr::tr("The teachers never answer %1. Those records count as their mistakes, and the figures on "
                           "scores leave them out.")
                        .arg(labels.join(", "));
    }
    if (const Question& question = evaluation.question();
        std::ranges::any_of(question.classes, [](const AnswerClass& item) { return !item.past.mergedNames.empty(); }))
        cautions << Tr::tr("Classes of this question were merged, so confusing those is no longer a mistake.");
    if (basis.taken > 0)
        cautions << Tr::tr("Curators took %Ln answer(s) from a teacher, which flatters it.", nullptr,
                           static_cast<int>(basis.taken));
    for (std::size_t rater = 0; rater < evaluation.raters().size(); ++rater) {
        if (!evaluation.answers(rater))
            cautions << onSilence(evaluation, evaluation.raters()[rater]);
    }
    return cautions;
}

QString withoutTakenTerm(const Evaluation& evaluation)
{
    QStringList origins;
    for (const Teacher& teacher : evaluation.codebook().teachers)
        origins << quoted(toQString(teacher.key));
    origins << toQString(viaConsensus);
    return '-' + viaField(evaluation.snapshot(), evaluation.subject().question, evaluation.truth()).name + ':' +
           origins.join(',');
}

} // namespace tiebreak

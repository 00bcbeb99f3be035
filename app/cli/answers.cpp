#include "app/cli/answers.h"

#include "app/base/text.h"
#include "app/cli/terminal.h"
#include "app/query/catalog.h"
#include "app/query/rater_fields.h"
#include "app/query/syntax.h"
#include "app/review/roster.h"

namespace tiebreak::cli {
namespace {

Answer readAnswer(const Question& question, const QString& text)
{
    const bool meansNone = text.toLower() == toQString(noClass) && !question.findClass(noClass);
    if (question.kind != QuestionKind::Multi && text.isEmpty())
        throw UsageError(Tr::tr("“%1” needs a class. To clear it, use --unset.").arg(toQString(question.key)));
    if (question.kind != QuestionKind::Multi)
        return Answer::only(question.classes.size(), requireClass(question, text));
    Answer answer(question.classes.size(), Verdict::No);
    for (const QString& key : meansNone ? QStringList() : text.split(',', Qt::SkipEmptyParts))
        answer.set(requireClass(question, key.trimmed()), Verdict::Yes);
    return answer;
}

void requireOffered(const Question& question, const Answer& answer, const Answer& before)
{
    for (const ClassIndex chosen : answer.chosen()) {
        if (question.classes[chosen].past.isRetired && !before.has(chosen))
            throw UsageError(Tr::tr("The class “%1” is retired.").arg(toQString(question.classes[chosen].key)));
    }
}

Confidence readConfidence(const QString& text)
{
    if (const auto confidence = parseConfidence(text.toStdString()))
        return *confidence;
    throw UsageError(Tr::tr("Confidence is low, medium or high, not “%1”.").arg(text));
}

Row rowWithId(const Snapshot& snapshot, const QString& id)
{
    const auto row = snapshot.index->ids().find(id.toStdString());
    if (!row)
        throw Error(Tr::tr("%1 has no record with the id “%2”.").arg(snapshot.index->source(), id));
    return *row;
}

} // namespace

QList<QCommandLineOption> answerOptions()
{
    return {{"set", Tr::tr("Answer a question: genre=methods, categories=sts,open_science, or categories= for none."),
             "QUESTION=CLASS"},
            {"unset", Tr::tr("Clear the answer to a question."), "QUESTION"},
            {"confidence", Tr::tr("low, medium or high."), "LEVEL"},
            {"note", Tr::tr("A note of at most %1 characters.").arg(longestReason), "TEXT"},
            {"saw-predictions", Tr::tr("Record that the curator had seen the predictions.")}};
}

bool hasAnswerOptions(const Invocation& invocation)
{
    return invocation.isAnySet({"set", "unset", "confidence", "note"});
}

Form changedForm(const Invocation& invocation, const Codebook& codebook, Form form)
{
    std::map<QuestionIndex, Answer> given;
    for (const QString& key : invocation.values("unset"))
        given[requireQuestion(codebook, key)] = {};
    for (const QString& assignment : invocation.values("set")) {
        const QString key = assignment.section('=', 0, 0).trimmed();
        const QString value = assignment.section('=', 1).trimmed();
        if (!assignment.contains('='))
            throw UsageError(Tr::tr("--set takes QUESTION=CLASS, not “%1”.").arg(assignment));
        if (key == "confidence") {
            form.confidence = readConfidence(value);
        } else if (key == "reason") {
            form.reason = value;
        } else {
            const QuestionIndex question = requireQuestion(codebook, key);
            given[question] = readAnswer(codebook.questions[question], value);
            requireOffered(codebook.questions[question], given[question], form.answer(question));
        }
    }
    for (const auto& [question, answer] : given)
        respond(codebook, form, question, {answer});
    // An answer that its condition forbids is put back, to be refused rather than silently dropped.
    for (const auto& [question, answer] : given) {
        if (answer.isAnswered())
            form.responses[question] = {answer};
    }
    if (invocation.isSet("confidence"))
        form.confidence = readConfidence(invocation.value("confidence"));
    if (invocation.isSet("note"))
        form.reason = invocation.value("note");
    return form;
}

Row requireRecord(const Invocation& invocation, const Snapshot& snapshot)
{
    return rowWithId(snapshot, invocation.argument(1));
}

Rows recordsNamed(const Snapshot& snapshot, const QString& ids)
{
    const QStringList parts = splitOutsideQuotes(ids, ',');
    Rows rows;
    for (qsizetype at = 0; at < parts.size(); ++at) {
        // RefWorks puts a comma in its ids.
        const std::optional<Row> whole = snapshot.index->ids().find(parts.mid(at, 2).join(',').toStdString());
        rows.push_back(whole ? *whole : rowWithId(snapshot, unquoted(parts[at].trimmed())));
        at += whole ? 1 : 0;
    }
    return rows;
}

void commitAndReport(const Invocation& invocation, Review& review, const LabelEdit& edit, const QString& outcome)
{
    const SnapshotPtr before = review.snapshot();
    review.submit(EditLabels{{edit}});
    waitForBackup(review);

    const SnapshotPtr snapshot = review.snapshot();
    const Row row = findRow(*snapshot->index, edit.record).value();
    const LabelPtr label = snapshot->labels.at(row).labelOf(edit.raterId);
    for (const Message& caution : label ? cautionsOnRosters(*before, *snapshot, row, *label) : std::vector<Message>())
        warn(caution.text());
    const bool takesLabels = snapshot->index->files()[snapshot->index->locate(row).file].takesLabels;
    invocation.report(label ? parseJson(label->json) : Json(),
                      outcome +
                          (takesLabels ? ' ' + Tr::tr("“tiebreak-cli save” writes that into the source.") : QString()));
}

} // namespace tiebreak::cli

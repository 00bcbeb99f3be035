#include "app/review/codebook_choice.h"

#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/codebook/messages.h"
#include "app/metacan/policy.h"
#include "app/source/index/indexer.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr std::string_view textKey = "codebook";
constexpr std::string_view builtInKey = "codebook_built_in";

CodebookChoice fromRecords(const QString& source, bool confirmsGuess)
{
    const std::vector<Json> records = sampleRecords(source);
    const QString metacanName = toQString(metacan::name);
    if (std::ranges::any_of(records, metacan::fits))
        return {builtInCodebook(metacanName), metacanName};
    Guess guess = guessCodebook(records, QFileInfo(source).baseName());
    if (!guess.hasScores && std::ranges::any_of(records, metacan::hasWorkId))
        return {builtInCodebook(metacanName), metacanName};
    if (!records.empty() && (confirmsGuess || !guess.doubts.empty()))
        throw UnconfirmedGuess(source, std::move(guess));
    return {parseCodebook(guess.codebook, source)};
}

CodebookChoice find(const QString& source, const CodebookRequest& request, const ReviewContents& stored)
{
    if (!request.text.empty())
        return {parseCodebook(request.text, source)};
    if (!request.path.isEmpty())
        return {readCodebook(request.path)};
    const QString storedName = toQString(stored.setting(builtInKey));
    if (CodebookPtr codebook = builtInCodebook(storedName))
        return {std::move(codebook), storedName};
    if (const std::string text = stored.setting(textKey); !text.empty())
        return {parseCodebook(text, msg::theReviewFile())};
    if (const QString beside = source + ".codebook.json"; QFileInfo::exists(beside))
        return {readCodebook(beside)};
    return fromRecords(source, request.confirmsGuess);
}

Message orphanedAnswer(const Question& question, const Answer& answer, const Codebook& next)
{
    const auto kept = std::ranges::find(next.questions, question.key, &Question::key);
    if (kept == next.questions.end() || kept->kind != question.kind)
        return msg::questionInUse(question.key);
    for (const ClassIndex index : answer.chosen()) {
        if (!kept->findClass(question.classes[index].key))
            return msg::classInUse(question.classes[index].key, question.key);
    }
    return {};
}

} // namespace

void CodebookChoice::storeIn(ReviewContents& contents) const
{
    contents.settings[std::string(textKey)] = codebook->text;
    contents.settings[std::string(builtInKey)] = builtIn.toStdString();
}

CodebookChoice chooseCodebook(const QString& source, const CodebookRequest& request, const ReviewContents& stored)
{
    CodebookChoice choice = find(source, request, stored);
    const std::string& policy = choice.codebook->policy;
    if (policy == metacan::name)
        choice.policy = &metacan::policy();
    else if (!policy.empty())
        throw Error(msg::noSuchPolicy(policy));
    return choice;
}

std::vector<Json> sampleRecords(const QString& source)
{
    constexpr std::size_t mostRecords = 200;
    constexpr std::size_t mostBytes = 4U << 20U;
    std::vector<Json> records;
    std::size_t bytes = 0;
    for (const std::string& text : firstRecords(source, mostRecords)) {
        // Limit the number of keys, because parsing time grows with its square.
        if (bytes > mostBytes || std::ranges::count(text, ':') > 20000)
            continue;
        bytes += text.size();
        if (Json record = parseJson(text); record.is_object())
            records.push_back(std::move(record));
    }
    return records;
}

Message orphanedBy(const Snapshot& snapshot, const Codebook& next)
{
    const Codebook& now = snapshot.codebook();
    Message objection;
    snapshot.labels.forEach([&](Row, const RecordLabels& labels) {
        for (const LabelPtr& label : objection.isEmpty() ? labels.curatorsLabels() : std::vector<LabelPtr>()) {
            if (next.idField != now.idField)
                objection = msg::idFieldInUse(now.idField);
            const Form after = formFromJson(next, label->json);
            for (QuestionIndex index = 0; index < now.questions.size() && objection.isEmpty(); ++index) {
                if (!label->form.answer(index).isAnswered() || !applies(now, label->form, index))
                    continue;
                objection = orphanedAnswer(now.questions[index], label->form.answer(index), next);
                if (objection.isEmpty() && !applies(next, after, next.findQuestion(now.questions[index].key).value()))
                    objection = msg::answerNoLongerAsked(now.questions[index].key);
            }
        }
    });
    return objection;
}

} // namespace tiebreak

#include "app/review/codebook_choice.h"

#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/codebook/messages.h"
#include "app/labels/entry.h"
#include "app/metacan/policy.h"
#include "app/review/added/additions.h"
#include "app/source/index/indexer.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr const char* textKey = "text";
constexpr const char* builtInKey = "built_in";
constexpr const char* readingKey = "reading";

Reading storedReading(const Settings& settings)
{
    return storedCodebook(settings).empty() ? Reading()
                                            : Reading::fromText(settings.value(EventType::Codebook, readingKey));
}

/// A look at the first record spares most MétaCan files the survey of hundreds, which is half of a reopening's time.
bool beginsWithMetacanRecord(const QString& source)
{
    constexpr qint64 headSize = 1 << 16;
    QFile file(source);
    const std::string head = file.open(QIODevice::ReadOnly) ? file.read(headSize).toStdString() : std::string();
    return head.starts_with('{') &&
           std::ranges::any_of(parseRecords({head.substr(0, endOfValue(head, 0).position)}), metacan::fits);
}

CodebookChoice fromRecords(const QString& source, const Reading& reading, bool confirmsGuess)
{
    const QString metacanName = toQString(metacan::name);
    if (beginsWithMetacanRecord(source))
        return {builtInCodebook(metacanName), metacanName};
    const std::vector<Json> records = sampleRecords(source, reading);
    if (std::ranges::any_of(records, metacan::fits))
        return {builtInCodebook(metacanName), metacanName};
    Guess guess = guessCodebook(records, QFileInfo(source).baseName());
    if (!guess.hasScores && std::ranges::any_of(records, metacan::hasWorkId))
        return {builtInCodebook(metacanName), metacanName};
    if (!records.empty() && (confirmsGuess || !guess.doubts.empty()))
        throw UnconfirmedGuess(source, std::move(guess));
    return {parseCodebook(guess.codebook, source)};
}

CodebookChoice find(const QString& source, const CodebookRequest& request, const Settings& stored)
{
    if (!request.text.empty())
        return {parseCodebook(request.text, source)};
    if (!request.path.isEmpty())
        return {readCodebook(request.path)};
    const QString storedName = toQString(stored.value(EventType::Codebook, builtInKey));
    if (CodebookPtr codebook = builtInCodebook(storedName))
        return {std::move(codebook), storedName};
    if (const std::string text = storedCodebook(stored); !text.empty())
        return {parseCodebook(text, msg::theReviewFile())};
    if (const QString beside = source + ".codebook.json"; QFileInfo::exists(beside))
        return {readCodebook(beside)};
    return fromRecords(source, storedReading(stored).with(request.reading), request.confirmsGuess);
}

Message orphanedAnswer(const Question& question, const Answer& answer, const Codebook& next)
{
    const std::optional<QuestionIndex> place = next.findQuestion(question.key);
    const Question* kept = place ? &next.questions[*place] : nullptr;
    if (!kept || kept->kind != question.kind || (kept->key != question.key && !kept->past.hasNames()))
        return msg::questionInUse(question.key);
    for (const ClassIndex index : answer.chosen()) {
        if (!kept->findClass(question.classes[index].key))
            return msg::classInUse(question.classes[index].key, question.key);
    }
    return {};
}

/// Returns `ours` unchanged if it lacks no question, or if the two do not fit together.
std::string withQuestionsOf(const Codebook& ours, const std::string& theirs)
{
    Json joined = parseJson(ours.text);
    const Json other = parseJson(theirs);
    for (const Json& question : member(other, "questions")) {
        if (!ours.findQuestion(scalarText(member(question, "key"))))
            joined["questions"].push_back(question);
    }
    try {
        const CodebookPtr codebook = parseCodebook(toText(joined), QString());
        return codebook->questions.size() > ours.questions.size() ? codebook->text : ours.text;
    } catch (const Error&) {
        return ours.text;
    }
}

} // namespace

CodebookChoice CodebookChoice::completed() const
{
    CodebookChoice choice = *this;
    for (const AddedFile& file : added)
        choice.codebook = withAdditions(*choice.codebook, file.additions);
    const std::string& name = choice.codebook->policy;
    if (!name.empty() && name != metacan::name)
        throw Error(msg::noSuchPolicy(name));
    choice.policy = name.empty() ? nullptr : &metacan::policy();
    return choice;
}

IndexPlan CodebookChoice::planFor(const QString& source, std::vector<Layer> layers) const
{
    return {source, reading, asScored(codebook), policy, std::move(layers)};
}

void CodebookChoice::storeIn(Transaction& transaction) const
{
    transaction.set(EventType::Codebook, textKey, codebook->text);
    transaction.set(EventType::Codebook, builtInKey, builtIn.toStdString());
    transaction.set(EventType::Codebook, readingKey, reading.toText());
    transaction.set(EventType::Codebook, addedFilesSubject, addedFilesToText(added));
}

bool CodebookChoice::isStoredIn(const Settings& settings) const
{
    const std::string storedName = settings.value(EventType::Codebook, builtInKey);
    return storedReading(settings) == reading &&
           addedFilesFromText(settings.value(EventType::Codebook, addedFilesSubject)) == added &&
           (storedName.empty() ? storedCodebook(settings) == codebook->text : toQString(storedName) == builtIn);
}

std::string storedCodebook(const Settings& settings)
{
    return settings.value(EventType::Codebook, textKey);
}

void bringCodebook(Transaction& transaction, const Settings& backup)
{
    const Codebook& ours = *transaction.stateBefore().unamended;
    const std::string theirs = storedCodebook(backup);
    if (transaction.settings().value(EventType::Codebook, addedFilesSubject).empty())
        transaction.set(EventType::Codebook, addedFilesSubject, backup.value(EventType::Codebook, addedFilesSubject));
    if (theirs.empty() || theirs == ours.text)
        return;
    const Events heads = transaction.store().state().allHeads();
    if (std::ranges::count(heads, EventType::Label, &Event::type) == 0) {
        transaction.set(EventType::Codebook, textKey, theirs);
        transaction.set(EventType::Codebook, builtInKey, backup.value(EventType::Codebook, builtInKey));
        transaction.set(EventType::Codebook, readingKey, storedReading(backup).toText());
    } else if (const std::string joined = withQuestionsOf(ours, theirs); joined != ours.text) {
        transaction.set(EventType::Codebook, textKey, joined);
        transaction.set(EventType::Codebook, builtInKey, {});
    }
}

CodebookChoice chooseCodebook(const QString& source, const CodebookRequest& request, const Settings& stored)
{
    if (request.settled)
        return *request.settled;
    CodebookChoice choice = find(source, request, stored);
    choice.reading = storedReading(stored).with(request.reading);
    choice.added = addedFilesFromText(stored.value(EventType::Codebook, addedFilesSubject));
    return choice.completed();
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

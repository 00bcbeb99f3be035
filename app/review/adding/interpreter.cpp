#include "app/review/adding/interpreter.h"

#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/codebook/decision_words.h"
#include "app/review/added/messages.h"
#include "app/review/adding/found_teachers.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace tiebreak {

Interpreter::Interpreter(const CodebookChoice& ours, const AddRequest& request, AddedFile& file)
    : ours_(ours), request_(request), file_(file)
{
    try {
        own_ = Review({file.path, request.codebook, Access::Preview}, {}).codebookChoice();
    } catch (const UnconfirmedGuess& unconfirmed) {
        doubtful_ = unconfirmed.guess();
        own_ = {.codebook = withoutPredictions(unconfirmed.guess()),
                .reading = Reading().with(request.codebook.reading)};
    }
    file.reading = own_.reading;
    records_ = sampleRecords(file.path, file.reading);
    const std::string& ourId = ours.codebook->idField;
    const bool hasOurId = !FileFields(records_, *own_.codebook).at(ourId).empty();
    file.idField = hasOurId && !isStated() ? ourId : own_.codebook->idField;
}

Interpreter::~Interpreter() = default;

bool Interpreter::findsIds() const
{
    return !FileFields(records_, *own_.codebook).at(file_.idField).empty();
}

FileMeaning Interpreter::meaning(std::vector<Message>& warnings) const
{
    const Codebook& ours = *ours_.codebook;
    if (!isStated() && !findTeachers(ours, FileFields(records_, ours)).empty())
        return {ours_.codebook, ours_.policy, own_.codebook};
    if (doubtful_ && !request_.passesOverDoubts)
        throw UnconfirmedGuess(file_.path, *doubtful_);
    if (doubtful_)
        warnings.push_back(msg::addedAsPlainFields(file_.path).followedByLine(asLines(doubtful_->doubts)));
    return {doubtful_ || isStated() ? own_.codebook : withDecisionsAsFlag(guessedForScreening()), own_.policy,
            own_.codebook};
}

bool Interpreter::isStated() const
{
    return !request_.codebook.path.isEmpty() || !request_.codebook.text.empty();
}

CodebookPtr Interpreter::withoutPredictions(const Guess& guess) const
{
    Json codebook = parseJson(guess.codebook);
    codebook.erase("teachers");
    codebook["questions"] = parseJson(builtInCodebook("screening")->text)["questions"];
    return parseCodebook(toText(codebook), file_.path);
}

/// In a screening, a lone "score_b" is teacher b's score for inclusion, and not a question "b". The guess reads it that
/// way only beside a column of decisions, so this adds one and guesses again.
CodebookPtr Interpreter::guessedForScreening() const
{
    const QString name = QFileInfo(file_.path).baseName();
    if (!ours_.codebook->findQuestion("included") || own_.codebook->teachers.empty() ||
        own_.codebook->findQuestion("included") || guessCodebook(records_, name).codebook != own_.codebook->text)
        return own_.codebook;
    std::vector<Json> decided = records_;
    for (Json& record : decided)
        record["included"] = true;
    const Guess guess = guessCodebook(decided, name);
    return guess.doubts.empty() ? parseCodebook(guess.codebook, file_.path) : own_.codebook;
}

/// In a review that screens, scores for the classes "include" and "exclude" answer the review's own question.
CodebookPtr Interpreter::withDecisionsAsFlag(const CodebookPtr& theirs) const
{
    const Question& first = theirs->questions.front();
    const auto findMeaning = [&](bool decision) {
        return std::ranges::find_if(first.classes,
                                    [&](const AnswerClass& item) { return parseDecision(item.key) == decision; });
    };
    const bool isYesOrNo = first.classes.size() == 2 && findMeaning(true) != first.classes.end() &&
                           findMeaning(false) != first.classes.end();
    if (!ours_.codebook->findQuestion("included") || theirs->findQuestion("included") || first.key != "class" ||
        !isYesOrNo || first.hasStoredAnswers() || first.sharedPaths.scores.find("{class}") == std::string::npos)
        return theirs;
    Json codebook = parseJson(theirs->text);
    codebook["questions"][0] = {{"key", "included"},
                                {"kind", "flag"},
                                {"scores", replaced(first.sharedPaths.scores, "{class}", findMeaning(true)->key)},
                                {"threshold", 0.5}};
    return parseCodebook(toText(codebook), file_.path);
}

} // namespace tiebreak

#include "app/source/guess/guess.h"

#include "app/base/json/inverted_index.h"
#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/codebook/decision_words.h"
#include "app/source/dialects/dialect.h"
#include "app/source/guess/answer_patterns.h"
#include "app/source/guess/score_patterns.h"
#include "app/source/messages.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <set>
#include <span>

namespace tiebreak {
namespace {

constexpr std::array<std::string_view, 9> titleNames{"title",          "primary_title", "article_title",
                                                     "document_title", "titre",         "display_name",
                                                     "headline",       "subject",       "name"};

/// The field with the longest texts is the likeliest title, unless it holds a model's reply.
double fitnessAsTitle(const SurveyedField& field)
{
    const auto liesUnder = [&](std::string_view key) { return field.path.starts_with(std::string(key) + '.'); };
    return liesUnder("response") || liesUnder("error") || liesUnder(predictedKey) ? 0 : field.meanTextLength();
}

class Guesser {
public:
    explicit Guesser(const std::vector<Json>& records) : survey_(surveyFields(records)) {}

    Guess guess(const QString& name)
    {
        const Json screening = parseJson(builtInCodebook("screening")->text);
        Json codebook{{"codebook", 1}, {"name", name.toStdString()}};
        addFields(codebook);
        addPredictions(codebook);
        noteScoresOutOfRange();
        const bool hasTeachers = codebook.contains("teachers");
        if (codebook["questions"].empty()) {
            addQuestionsWithoutPredictions(codebook, screening["questions"]);
            codebook["translations"] = screening["translations"];
        }
        addEarlierDecisions(codebook);
        noteMinusOnes(codebook["questions"]);
        codebook["show"] = screening["show"];
        codebook["show"]["links"][0]["field"] = codebook.value("doi", "doi");
        codebook["show"]["byline"] = {"authors", "venue", codebook.value("year", "year")};
        if (hasTeachers)
            addCaveat(codebook, screening["translations"]);
        return {toText(codebook), doubts_, hasTeachers};
    }

private:
    void addPredictions(Json& codebook)
    {
        std::vector<ScorePattern> patterns = findScorePatterns(survey_);
        AnswerPatterns answers = findAnswerPatterns(survey_);
        // A score for each class says more than an answer does.
        const bool hasScores = std::ranges::any_of(patterns, [&](const ScorePattern& pattern) {
            return pattern.kind != QuestionKind::Flag || (!answers.isCertain && pattern.isCalledScore());
        });
        if (answers.questions.empty() || hasScores) {
            nameLoneTeacher(patterns);
            answers = {keepOneSetOfTeachers(patterns)};
            for (const ScorePattern& pattern : patterns)
                answers.questions.push_back(questionOf(pattern, answers.questions));
        }
        if (!answers.teachers.empty() && !answers.questions.empty())
            codebook["teachers"] = answers.teachers;
        codebook["questions"] = answers.questions;
        std::ranges::move(answers.doubts, std::back_inserter(doubts_));
    }

    /// Beside a column of decisions, "score_a" is teacher a's score for that decision, and not a question "a".
    void nameLoneTeacher(std::vector<ScorePattern>& patterns) const
    {
        if (patterns.size() != 1 || !decisionField())
            return;
        ScorePattern& pattern = patterns.front();
        const std::string owner = pattern.subject();
        if (pattern.kind == QuestionKind::Flag && pattern.teachers.empty() && pattern.isCalledScore() &&
            !owner.empty() && pattern.path.ends_with(owner) && !named({owner}) && !parseDecision(owner)) {
            pattern.path.replace(pattern.path.size() - owner.size(), owner.size(), "{teacher}");
            pattern.teachers = {owner};
        }
    }

    /// Asks the screening question, unless a column of true classes gives another. The screening question then stays in
    /// the codebook without being asked.
    void addQuestionsWithoutPredictions(Json& codebook, const Json& screening) const
    {
        codebook["questions"] = screening;
        const SurveyedField* truth = decisionField() ? nullptr : truthField();
        Json question = truth ? questionAnsweredIn({truth}) : Json();
        if (question.is_null())
            return;
        question["key"] = "class";
        codebook["questions"][0]["asked"] = false;
        codebook["questions"].insert(codebook["questions"].begin(), question);
    }

    /// The words that the guess makes up are stored with their translations, so that it is the same in every language.
    static void addCaveat(Json& codebook, const Json& translations)
    {
        const char* caveat = "Machine predictions, unvalidated";
        codebook["show"]["caveat"] = caveat;
        for (const auto& translation : translations.items()) {
            for (const char* phrase : {caveat, "Class", "Included", "Model"})
                codebook["translations"][translation.key()][phrase] = member(translation.value(), phrase);
        }
    }

    const SurveyedField* named(std::initializer_list<std::string_view> names) const { return namedAmong(names); }

    const SurveyedField* namedAmong(std::span<const std::string_view> names) const
    {
        for (const std::string_view name : names) {
            // Web of Science's "ID" holds keywords, and its dialect adds the real "id".
            auto found = std::ranges::find(survey_, name, &SurveyedField::path);
            if (found == survey_.end()) {
                found = std::ranges::find_if(survey_, [&](const SurveyedField& field) {
                    return field.name() == name && field.path.find('.') == std::string::npos;
                });
            }
            if (found != survey_.end())
                return &*found;
        }
        return nullptr;
    }

    const SurveyedField* findId()
    {
        if (const SurveyedField* field =
                named({"id", "record_id", "work_id", "uid", "uuid", "_id", "pmid", "key", "accession_number"});
            field && (field->name() == "id" || field->name() == "record_id" || field->isMostlyFilled()))
            return field;
        QStringList candidates;
        const SurveyedField* first = nullptr;
        for (const SurveyedField& field : survey_) {
            if ((field.name().ends_with("_id") || field.path.ends_with("Id")) && field.isDistinct() &&
                field.path.find('.') == std::string::npos) {
                candidates << toQString(field.path);
                first = first ? first : &field;
            }
        }
        if (candidates.size() > 1)
            doubts_.push_back(msg::ambiguousId(candidates.join(", ")));
        return first ? first : leadingNumber();
    }

    /// Finds a first column such as "Ticket No". Further along, such a name more often means a page or a telephone.
    const SurveyedField* leadingNumber() const
    {
        static const QRegularExpression ending(R"((^|[ _-])(no|nr|number)\.?$)",
                                               QRegularExpression::CaseInsensitiveOption);
        const bool isNumber = !survey_.empty() && ending.match(toQString(survey_.front().path)).hasMatch();
        return isNumber && survey_.front().isDistinct() ? &survey_.front() : nullptr;
    }

    void addFields(Json& codebook)
    {
        const SurveyedField* id = findId();
        const SurveyedField* title = namedAmong(titleNames);
        const SurveyedField* text = named({"abstract", "abstract_note", "notes_abstract", "résumé", "summary", "text",
                                           "body", "content", "description", "sequence"});
        if (!title && !text)
            text = named({"message", "comment", "sentence", "utterance", "tweet", "review", "question", "input"});
        if (!title)
            title = text ? text : &*std::ranges::max_element(survey_, {}, fitnessAsTitle);
        const std::vector<std::pair<std::string, const SurveyedField*>> fields{
            {"id", id},
            {"title",
             title->meanTextLength() > 0 && (isTitleName(title->path) || fitnessAsTitle(*title) > 0) ? title : nullptr},
            {"text", text},
            {"doi", named({"doi"})},
            {"keywords", named({"keywords", "author_keywords"})},
            {"year", named({"year", "publication_year", "année"})}};
        for (const auto& [key, field] : fields) {
            if (field)
                codebook[key] = field->path;
        }
        if (named({invertedIndexKey}))
            codebook["keywords"] = "keywords.display_name";
    }

    std::vector<std::string> keepOneSetOfTeachers(std::vector<ScorePattern>& patterns)
    {
        const auto isPlain = [](const ScorePattern& pattern) {
            return pattern.isCalledScore() || (pattern.kind == QuestionKind::Single);
        };
        if (std::ranges::any_of(patterns, isPlain))
            std::erase_if(patterns, std::not_fn(isPlain));
        std::erase_if(patterns,
                      [&](const ScorePattern& pattern) { return !isPlain(pattern) && pattern.teachers.empty(); });
        if (patterns.empty())
            return {};
        const std::vector<std::string> teachers = std::ranges::max_element(patterns, {}, [](const ScorePattern& one) {
                                                      return one.teachers.size();
                                                  })->teachers;
        std::erase_if(patterns, [&](const ScorePattern& pattern) {
            const bool isOther = !std::ranges::is_permutation(pattern.teachers, teachers);
            if (isOther && !pattern.teachers.empty())
                doubts_.push_back(msg::scoresOfOtherTeachers(pattern.path));
            else if (!isOther && !isPlain(pattern))
                doubts_.push_back(msg::maybeNotScores(replaced(pattern.path, "{teacher}", teachers.front())));
            return isOther;
        });
        const auto isFlag = [](const ScorePattern& pattern) { return pattern.kind == QuestionKind::Flag; };
        if (!teachers.empty() && std::ranges::count_if(patterns, isFlag) > 1 && std::ranges::all_of(patterns, isFlag))
            doubts_.push_back(msg::teachersOrQuestions(toText(teachers)));
        return teachers.empty() ? std::vector<std::string>{"model"} : teachers;
    }

    void noteScoresOutOfRange()
    {
        for (const SurveyedField& field : survey_) {
            const bool hasNumbers = std::ranges::any_of(
                field.values, [](const Json& value) { return numberIn(value) || scalarText(value).ends_with('%'); });
            const bool isNested = field.path.find('.') != std::string::npos;
            if (hasNumbers && !isNested && !isNoPrediction(field) && ScorePattern{field.path}.isCalledScore() &&
                !field.isScore() && !field.isYesOrNo())
                doubts_.push_back(msg::scoresLeftOut(field.path));
        }
    }

    /// ASReview means "not seen" by -1, and a support vector machine means "no".
    void noteMinusOnes(const Json& questions)
    {
        const auto isNo = [](const Json& value) { return parseDecision(scalarText(value)) == false; };
        const auto isMinusOne = [](const Json& value) { return numberIn(value) == -1; };
        for (const SurveyedField& field : survey_) {
            const auto isReadAsFlag = [&](const Json& question) {
                return question["kind"] == "flag" &&
                       (member(question, "earlier") == field.path || member(question, "answer") == field.path);
            };
            const bool isAsreviews = field.name().ends_with("included") || field.name() == "asreview_label";
            if (!isAsreviews && std::ranges::any_of(questions, isReadAsFlag) &&
                std::ranges::any_of(field.values, isMinusOne) && std::ranges::none_of(field.values, isNo))
                doubts_.push_back(msg::minusOneUnclear(field.path));
        }
    }

    const SurveyedField* firstNamed(std::initializer_list<std::string_view> names,
                                    const std::function<bool(const SurveyedField&)>& fits) const
    {
        for (const std::string_view name : names) {
            if (const SurveyedField* field = named({name}); field && fits(*field))
                return field;
        }
        return nullptr;
    }

    const SurveyedField*
    truthField(const std::function<bool(const SurveyedField&)>& fits = std::not_fn(&SurveyedField::isEmpty)) const
    {
        return firstNamed(
            {"truth", "ground_truth", "true_label", "gold", "gold_label", "y_true", "actual", "label", "target"}, fits);
    }

    /// Finds true labels of which one record can have several, in a list or in one text.
    const SurveyedField* truthListing(const std::function<bool(const Json&)>& isClass) const
    {
        const auto found = std::ranges::find_if(survey_, [&](const SurveyedField& field) {
            const auto namesClasses = [&](const Json& value) {
                return scalarText(value) == noClass || std::ranges::all_of(itemsIn(value), isClass);
            };
            return field.isCalledTruth() && !field.isEmpty() && std::ranges::all_of(field.values, namesClasses);
        });
        return found == survey_.end() ? nullptr : &*found;
    }

    const SurveyedField* decisionField(const std::string& taken = {}) const
    {
        const auto fits = [&](const SurveyedField& field) { return field.isDecision() && field.path != taken; };
        const SurveyedField* field =
            firstNamed({"included", "include", "label_included", "asreview_label", "final_included", "relevant",
                        "final_decision", "human_decision", "decision", "décision", "inclus"},
                       [&](const SurveyedField& one) { return one.isMostlyDecisions() && one.path != taken; });
        return field ? field : truthField(fits);
    }

    Json questionOf(const ScorePattern& pattern, const std::vector<Json>& earlier)
    {
        const bool isFlag = pattern.kind == QuestionKind::Flag;
        std::string key = pattern.subject();
        if (key.empty() || reservedKeys().contains(key))
            key = isFlag ? "included" : "class";
        while (std::ranges::any_of(earlier, [&](const Json& question) { return question["key"] == key; }))
            key += "_2";
        Json question{{"key", key}, {"kind", "flag"}};
        if (!isFlag) {
            question["kind"] = pattern.kind == QuestionKind::Single ? "single" : "multi";
            question["classes"] = pattern.classes;
        }
        question["scores"] =
            pattern.path.ends_with(".{class}") ? pattern.path.substr(0, pattern.path.rfind('.')) : pattern.path;
        if (pattern.kind != QuestionKind::Single)
            question["threshold"] = 0.5;
        if (!isFlag && pattern.classes.empty()) {
            doubts_.push_back(msg::unnamedClasses(pattern.path, pattern.vectorLength));
        }
        return question;
    }

    void addEarlierDecisions(Json& codebook) const
    {
        for (Json& question : codebook["questions"]) {
            const std::string key = scalarText(question["key"]);
            const std::string answerPath = scalarText(member(question, "answer"));
            const bool isFlag = question["kind"] == "flag";
            // Classes that were only collected from the answers may lack some that the truth has.
            const bool areClassesOpen = !answerPath.empty() || !question.contains("scores");
            const auto isKnown = [&](const Json& name) {
                return std::ranges::any_of(member(question, "classes"), [&](const Json& known) {
                    return caseFolded(scalarText(known)) == caseFolded(trimmed(scalarText(name)));
                });
            };
            const auto fits = [&](const SurveyedField& field) {
                const auto hasKnown = [&](const Json& value) { return std::ranges::any_of(value, isKnown); };
                const auto hasUnknown = [&](const Json& value) { return !std::ranges::all_of(value, isKnown); };
                // A few stray labels are faults of their records, which indexing reports.
                const auto known = std::ranges::count_if(field.values, hasKnown);
                const bool isMostlyKnown = 4 * std::ranges::count_if(field.values, hasUnknown) <= known;
                return field.path != answerPath &&
                       (isFlag ? field.isDecision() : known > 0 && (areClassesOpen || isMostlyKnown));
            };
            const SurveyedField* field = key == "included" ? decisionField(answerPath) : firstNamed({key}, fits);
            if (!field && (key == "class" || codebook["questions"].size() == 1))
                field = truthField(fits);
            if (const SurveyedField* lists = field || question["kind"] != "multi" ? nullptr : truthListing(isKnown))
                question["earlier"] = lists->path;
            if (!field)
                continue;
            question["earlier"] = field->path;
            const Json own = isFlag || !areClassesOpen ? Json() : questionAnsweredIn({field});
            for (const Json& name : member(own, "classes")) {
                if (!isKnown(name))
                    question["classes"].push_back(name);
            }
        }
    }

    Survey survey_;
    std::vector<Message> doubts_;
};

} // namespace

Guess guessCodebook(const std::vector<Json>& records, const QString& name)
{
    if (std::ranges::all_of(records, &Json::empty) || surveyFields(records).empty())
        return {builtInCodebook("screening")->text};
    return Guesser(records).guess(name);
}

bool isTitleName(const std::string& path)
{
    return std::ranges::count(titleNames, SurveyedField{path}.name()) > 0;
}

UnconfirmedGuess::UnconfirmedGuess(const QString& source, Guess guess)
    : Error(msg::unconfirmedGuess(source, asLines(guess.doubts))), source_(source), guess_(std::move(guess))
{
}

} // namespace tiebreak

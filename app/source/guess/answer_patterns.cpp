#include "app/source/guess/answer_patterns.h"

#include "app/base/text.h"
#include "app/codebook/decision_words.h"
#include "app/source/dialects/dialect.h"
#include "app/source/messages.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <set>

namespace tiebreak {
namespace {

/// A column's name, taken apart as "llm" and "{teacher}_decision".
struct NamedColumn {
    const SurveyedField* field = nullptr;
    QString owner;
    QString word;
    std::string pattern;
};

std::optional<NamedColumn> namedWith(const QRegularExpression& name, const SurveyedField& field)
{
    QString path = toQString(field.path);
    const QRegularExpressionMatch match = name.match(path);
    if (!match.hasMatch() || path.contains('.') || (match.hasCaptured(1) && match.hasCaptured(3)))
        return std::nullopt;
    const int owner = match.hasCaptured(1) ? 1 : 3;
    if (match.hasCaptured(owner))
        path.replace(match.capturedStart(owner), match.capturedLength(owner), "{teacher}");
    return NamedColumn{&field, match.captured(owner), match.captured(2).toLower(), path.toStdString()};
}

QRegularExpression columnName(const QString& words)
{
    return QRegularExpression("^(?:(.+?)[_ -])?\?((?:pred[a-z]*[_ -])?(?:" + words + "))(?:[_ -](.+))?$",
                              QRegularExpression::CaseInsensitiveOption);
}

/// Returns the largest family of columns that could be models' answers.
std::vector<NamedColumn> answerColumns(const Survey& survey)
{
    static const QRegularExpression name = columnName("label|decision|prediction|predicted|pred|answer|class|verdict");
    static const QRegularExpression notAModel(
        "true|truth|gold|actual|human|manual|reference|final|asreview|includ|relevant|"
        "reviewer|coder|rater|annotator|screener|score|conf|prob",
        QRegularExpression::CaseInsensitiveOption);
    std::map<std::string, std::vector<NamedColumn>> families;
    for (const SurveyedField& field : survey) {
        const std::optional<NamedColumn> column = namedWith(name, field);
        if (column && !column->owner.contains(notAModel) && !field.isEmpty() && !field.isScore())
            families[column->pattern].push_back(*column);
    }
    const auto rank = [](const auto& family) {
        const NamedColumn& first = family.second.front();
        return std::tuple(family.second.size(), first.word.startsWith("pred"), !first.owner.isEmpty());
    };
    return families.empty() ? std::vector<NamedColumn>() : std::ranges::max_element(families, {}, rank)->second;
}

/// Returns the column of scores that goes with each of the answers, or none unless each has one.
std::vector<NamedColumn> scoresBeside(const Survey& survey, const std::vector<NamedColumn>& answers, bool isFlag)
{
    static const QRegularExpression name = columnName("score|confidence|conf|prob[a-z]*");
    std::vector<NamedColumn> scores;
    for (const NamedColumn& answer : answers) {
        const std::size_t countBefore = scores.size();
        for (const SurveyedField& field : survey) {
            const std::optional<NamedColumn> score = namedWith(name, field);
            // A plain "proba" goes with "y_pred". Beside a yes or no, it is read as a score without the answer.
            const bool takesPlainScore = !isFlag && answers.size() == 1 && answer.owner.size() == 1;
            if (score && (score->owner == answer.owner || (takesPlainScore && score->owner.isEmpty())) &&
                field.isScore() && scores.size() == countBefore &&
                (scores.empty() || score->pattern == scores.front().pattern))
                scores.push_back(*score);
        }
    }
    return scores.size() == answers.size() ? scores : std::vector<NamedColumn>();
}

enum class Meaning : std::uint8_t { Confidence, Probability, Unclear, Unrelated };

/// The confidence in one of n answers is at least 1/n, whereas the probability of "yes" is low wherever the answer is
/// no.
Meaning meaningOf(const std::vector<NamedColumn>& answers, const std::vector<NamedColumn>& scores, const Json& question)
{
    std::vector<double> all;
    double highestOfNo = -1;
    double lowestOfYes = 2;
    for (std::size_t teacher = 0; teacher < answers.size(); ++teacher) {
        for (std::size_t record = 0; record < answers[teacher].field->values.size(); ++record) {
            const Json& answer = answers[teacher].field->values[record];
            const std::optional<double> score = numberIn(scores[teacher].field->values[record]);
            if (!score || answer.is_null())
                continue;
            all.push_back(*score);
            const std::optional<bool> isYes = parseDecision(trimmed(scalarText(answer)));
            highestOfNo = isYes == false ? std::max(highestOfNo, *score) : highestOfNo;
            lowestOfYes = isYes == true ? std::min(lowestOfYes, *score) : lowestOfYes;
        }
    }
    const bool isFlag = question["kind"] == "flag";
    const double least = 1 / static_cast<double>(isFlag ? 2 : question["classes"].size()) - 0.005;
    const bool isCalledConfidence = scores.front().word.contains("conf");
    const bool isSeparated =
        isFlag && highestOfNo >= 0 && highestOfNo < std::max(0.5, lowestOfYes <= 1 ? lowestOfYes : 0);
    if (!all.empty() && std::ranges::min(all) >= least) {
        // The first records of a file that is sorted by score have high scores in either case.
        constexpr std::size_t many = 100;
        const bool isTopOfFile = all.size() >= many && std::ranges::is_sorted(all, std::greater());
        const bool mayBeChance = isTopOfFile || (all.size() >= many / 10 && isSeparated) ||
                                 (all.size() >= many && isFlag && highestOfNo < 0);
        return mayBeChance && !isCalledConfidence ? Meaning::Unclear : Meaning::Confidence;
    }
    // A plain label beside a score is most often the truth beside a probability.
    const bool isPlain = answers.front().owner.isEmpty() && !answers.front().word.startsWith("pred");
    if (isPlain && (isSeparated || !isCalledConfidence))
        return Meaning::Unrelated;
    if (!isFlag && question["classes"].size() > 2)
        return Meaning::Confidence;
    return isSeparated ? Meaning::Probability : Meaning::Unclear;
}

AnswerPatterns fromColumns(const Survey& survey)
{
    static const QRegularExpression modelName("gpt|claude|llm|gemini|gemma|llama|mistral|qwen|bert|model|^ai$",
                                              QRegularExpression::CaseInsensitiveOption);
    const std::vector<NamedColumn> answers = answerColumns(survey);
    std::vector<const SurveyedField*> fields(answers.size());
    std::ranges::transform(answers, fields.begin(), &NamedColumn::field);
    Json question = questionAnsweredIn(fields);
    if (question.is_null())
        return {};
    const NamedColumn& first = answers.front();
    const std::vector<NamedColumn> scores = question["kind"] == "multi"
                                                ? std::vector<NamedColumn>()
                                                : scoresBeside(survey, answers, question["kind"] == "flag");
    const Meaning meaning = scores.empty() ? Meaning::Unrelated : meaningOf(answers, scores, question);
    AnswerPatterns found{.isCertain = meaning != Meaning::Unrelated};
    if (!found.isCertain && answers.size() == 1 && !first.word.startsWith("pred") && !first.owner.contains(modelName))
        return {};

    const bool isNameless = answers.size() == 1 && first.owner.size() <= 1;
    for (const NamedColumn& answer : answers)
        found.teachers.push_back(isNameless ? "model" : answer.owner.toStdString());
    question["answer"] = isNameless ? first.field->path : first.pattern;
    if (found.isCertain)
        question["scores"] = isNameless ? scores.front().field->path : scores.front().pattern;
    if (meaning == Meaning::Confidence || meaning == Meaning::Unclear)
        question["scores_are"] = "confidence";
    if (meaning == Meaning::Unclear)
        found.doubts.push_back(msg::scoreMeaningUnclear(scores.front().field->path, first.field->path));
    question["key"] = question["kind"] == "flag" ? "included" : "class";
    found.questions.push_back(std::move(question));
    return found;
}

/// Finds the questions in the fields that a Dialect has added.
AnswerPatterns fromDialect(const Survey& survey)
{
    AnswerPatterns found{.isCertain = true};
    std::map<std::string, std::vector<const SurveyedField*>> answers;
    std::set<std::string> predicted;
    std::set<std::string> scored;
    for (const SurveyedField& field : survey) {
        const QStringList parts = toQString(field.path).split('.');
        const bool isPredicted = parts.size() == 4 && parts[0] == toQString(predictedKey);
        const std::string question = parts.value(isPredicted ? 2 : 1).toStdString();
        if (isPredicted && parts[3] == "confidence" && !field.isEmpty())
            scored.insert(question);
        if (isPredicted && parts[3] == "answer") {
            predicted.insert(question);
            if (const std::string teacher = parts[1].toStdString(); std::ranges::count(found.teachers, teacher) == 0)
                found.teachers.push_back(teacher);
        }
        if (isPredicted ? parts[3] == "answer" : parts.size() == 2 && parts[0] == toQString(annotatedKey))
            answers[question].push_back(&field);
    }
    for (const auto& [key, fields] : answers) {
        Json question = questionAnsweredIn(fields);
        if (question.is_null())
            continue;
        const std::string path = std::string(predictedKey) + ".{teacher}." + key;
        question["key"] = key == "class" && question["kind"] == "flag" ? "included" : key;
        if (predicted.contains(key))
            question["answer"] = path + ".answer";
        // Named annotators are raters already, so their answers are not also read as earlier decisions.
        if (!predicted.contains(key) && std::ranges::count(survey, "labels", &SurveyedField::path) == 0)
            question["earlier"] = std::string(annotatedKey) + '.' + key;
        if (scored.contains(key) && question["kind"] != "multi")
            question.update({{"scores", path + ".confidence"}, {"scores_are", "confidence"}});
        found.questions.push_back(std::move(question));
    }
    return found;
}

} // namespace

AnswerPatterns findAnswerPatterns(const Survey& survey)
{
    AnswerPatterns found = fromDialect(survey);
    return found.questions.empty() ? fromColumns(survey) : found;
}

Json questionAnsweredIn(const std::vector<const SurveyedField*>& fields)
{
    constexpr std::size_t mostClasses = 100;
    constexpr std::size_t longestClass = 80;
    if (fields.empty())
        return {};
    if (std::ranges::all_of(fields, &SurveyedField::isDecision))
        return {{"key", {}}, {"kind", "flag"}};
    // The first spelling of a class stands for all that differ only in case.
    std::map<std::string, std::string> classes;
    bool hasLists = false;
    for (const SurveyedField* field : fields) {
        for (const Json& value : field->values) {
            hasLists = hasLists || value.is_array();
            for (const Json& item : value) {
                const std::string name(trimmed(scalarText(item)));
                if (name.empty() || name.size() > longestClass || item.is_number_float())
                    return {};
                classes.try_emplace(caseFolded(name), name);
            }
        }
    }
    if (classes.size() < 2 || classes.size() > mostClasses)
        return {};
    Json question{{"key", {}}, {"kind", hasLists ? "multi" : "single"}};
    for (const auto& [folded, name] : classes)
        question["classes"].push_back(name);
    return question;
}

} // namespace tiebreak

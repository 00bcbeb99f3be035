#include "app/source/guess/score_patterns.h"

#include "app/base/text.h"
#include "app/source/formats/names.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <set>

namespace tiebreak {
namespace {

using Fields = std::vector<const SurveyedField*>;

/// A path in which some words are replaced by a placeholder.
struct Gap {
    std::string pattern;
    std::string words;
};

QStringList wordsOf(const std::string& path)
{
    static const QRegularExpression separators("[._ -]+");
    return toQString(path).split(separators, Qt::SkipEmptyParts);
}

bool isScoreWord(const QString& word)
{
    static const QRegularExpression words(
        "^(scores?|p|probs?|probas?|probabilit(y|ies)|preds?|predictions?|predicted|conf|confidence|softmax)$",
        QRegularExpression::CaseInsensitiveOption);
    return word.contains(words);
}

/// Every way to put `placeholder` in the place of a run of whole words within one key.
std::vector<Gap> gapsIn(const std::string& path, const std::string& placeholder)
{
    constexpr std::size_t longestPath = 200;
    const auto isSeparator = [&](std::size_t at) {
        return std::string_view("._ -").find(path[at]) != std::string_view::npos;
    };
    std::vector<Gap> gaps;
    for (std::size_t begin = 0; begin < path.size() && path.size() <= longestPath; ++begin) {
        if (isSeparator(begin) || (begin > 0 && !isSeparator(begin - 1)))
            continue;
        for (std::size_t end = begin + 1; end <= path.size() && path[end - 1] != '.' && path[end - 1] != '}'; ++end) {
            if ((end == path.size() || isSeparator(end)) && !isSeparator(end - 1))
                gaps.push_back(
                    {path.substr(0, begin) + placeholder + path.substr(end), path.substr(begin, end - begin)});
        }
    }
    return gaps;
}

double sumOfScores(const std::vector<Json>& scores)
{
    double sum = 0;
    for (const Json& score : scores)
        sum += numberIn(score).value_or(0);
    return sum;
}

/// Whether each record's scores sum to 1. `partsOf` returns one record's scores, or none if it lacks them.
bool sumsToOne(std::size_t recordCount, const std::function<std::vector<Json>(std::size_t)>& partsOf)
{
    std::size_t checked = 0;
    for (std::size_t record = 0; record < recordCount; ++record) {
        const std::vector<Json> parts = partsOf(record);
        if (parts.empty() || std::ranges::any_of(parts, &Json::is_null))
            continue;
        if (std::abs(sumOfScores(parts) - 1) > 0.025)
            return false;
        ++checked;
    }
    return checked > 0;
}

/// A path with a placeholder, and the items that fit it, each with the words that it has in that place.
template <typename Item>
using Family = std::pair<std::string, std::vector<std::pair<std::string, Item>>>;

/// Groups the items whose paths differ only in one gap. The largest groups come first, and among equals those with the
/// narrowest gap.
template <typename Item, typename PathOf>
std::vector<Family<Item>> familiesOf(const std::vector<Item>& items, const std::string& placeholder, PathOf pathOf)
{
    std::map<std::string, std::vector<std::pair<std::string, Item>>> byPattern;
    for (const Item& item : items) {
        for (const Gap& gap : gapsIn(pathOf(item), placeholder))
            byPattern[gap.pattern].emplace_back(gap.words, item);
    }
    std::erase_if(byPattern, [](const auto& family) { return family.second.size() < 2; });
    std::vector<Family<Item>> families(byPattern.begin(), byPattern.end());
    std::ranges::stable_sort(families, std::greater(),
                             [](const auto& family) { return std::pair(family.second.size(), family.first.size()); });
    return families;
}

/// Whether a record lists some of these names side by side, as a classifier lists its classes.
bool areListed(const Survey& survey, const std::vector<std::string>& names)
{
    const auto isName = [&](const Json& item) { return std::ranges::count(names, scalarText(item)) > 0; };
    return std::ranges::any_of(survey, [&](const SurveyedField& field) {
        return std::ranges::any_of(field.values, [&](const Json& value) {
            return value.is_array() && value.size() > 1 && std::ranges::all_of(value, isName);
        });
    });
}

/// If the records' true labels are made of these names, says whether a record has one of them or any number.
std::optional<QuestionKind> kindOfTruth(const Survey& survey, const std::vector<std::string>& names)
{
    const auto isName = [&](const std::string& item) { return std::ranges::count(names, item, caseFolded) > 0; };
    for (const SurveyedField& field : survey) {
        std::set<std::string> used;
        bool hasSeveral = false;
        for (const Json& value : field.isCalledTruth() ? field.values : std::vector<Json>()) {
            const Json items = itemsIn(value);
            hasSeveral = hasSeveral || items.size() > 1;
            std::ranges::transform(items, std::inserter(used, used.end()),
                                   [](const Json& item) { return caseFolded(scalarText(item)); });
        }
        used.erase(std::string(noClass));
        if (used.size() > 1 && std::ranges::all_of(used, isName))
            return hasSeveral ? QuestionKind::Multi : QuestionKind::Single;
    }
    return std::nullopt;
}

/// Whether the records hold only their best few of scores that would sum to 1.
bool areTheBestFew(std::size_t recordCount, const std::function<std::vector<Json>(std::size_t)>& partsOf)
{
    for (std::size_t record = 0; record < recordCount; ++record) {
        const std::vector<Json> parts = partsOf(record);
        if (sumOfScores(parts) > 1.025 || std::ranges::none_of(parts, &Json::is_null))
            return false;
    }
    return true;
}

/// Moves fields from `scores` into patterns as the classes of one question. It takes those that sum to 1, those that
/// are listed as classes or used as true labels, and those that lie in one of several objects of the same shape.
void takeVectors(const Survey& survey, Fields& scores, std::vector<ScorePattern>& patterns)
{
    const auto families = familiesOf(scores, "{class}", [](const SurveyedField* field) { return field->path; });
    const auto classesOf = [](const auto& members) {
        std::vector<std::string> classes(members.size());
        std::ranges::transform(members, classes.begin(), [](const auto& one) { return one.first; });
        return classes;
    };
    for (const QuestionKind kind : {QuestionKind::Single, QuestionKind::Multi}) {
        for (const auto& family : families) {
            const auto& members = family.second;
            const auto partsOf = [&](std::size_t record) {
                std::vector<Json> parts(members.size());
                std::ranges::transform(members, parts.begin(),
                                       [&](const auto& one) { return one.second->values[record]; });
                return parts;
            };
            const auto isLikeObject = [&](const auto& other) {
                return other.first.ends_with(".{class}") && classesOf(other.second) == classesOf(members);
            };
            const std::size_t recordCount = members.front().second->values.size();
            const bool isListed = family.first.ends_with(".{class}") && areListed(survey, classesOf(members));
            const bool fits =
                kind == QuestionKind::Single
                    ? sumsToOne(recordCount, partsOf) || (isListed && areTheBestFew(recordCount, partsOf))
                    : isListed || (isLikeObject(family) && std::ranges::count_if(families, isLikeObject) > 1);
            if ((!fits && (isListed || kindOfTruth(survey, classesOf(members)) != kind)) ||
                std::ranges::any_of(members,
                                    [&](const auto& one) { return std::ranges::count(scores, one.second) == 0; }))
                continue;
            patterns.push_back({family.first, kind, classesOf(members)});
            for (const auto& one : members)
                std::erase(scores, one.second);
        }
    }
}

std::vector<std::string> namesForVector(const Survey& survey, std::size_t length)
{
    for (const SurveyedField& field : survey) {
        const Json& first = field.values.front();
        const bool isCalledSo =
            field.name().find("class") != std::string::npos || field.name().find("label") != std::string::npos;
        if (isCalledSo && first.is_array() && first.size() == length && std::ranges::all_of(first, &Json::is_string) &&
            std::ranges::count(field.values, first) == std::ssize(field.values))
            return first.get<std::vector<std::string>>();
    }
    return {};
}

std::vector<ScorePattern> joinedByTeacher(const std::vector<ScorePattern>& patterns)
{
    std::vector<const ScorePattern*> left(patterns.size());
    std::ranges::transform(patterns, left.begin(), [](const ScorePattern& pattern) { return &pattern; });
    const auto kinOf = [](const ScorePattern* pattern) {
        return std::tuple(pattern->kind, pattern->vectorLength,
                          std::set(pattern->classes.begin(), pattern->classes.end()));
    };
    auto families = familiesOf(left, "{teacher}", [](const ScorePattern* pattern) { return pattern->path; });
    // A gap as wide as the key would take "spam_a" and "rude_a" for teachers of one question.
    const auto sharesWords = [](const auto& family) {
        std::set<QString> seen;
        for (const auto& one : family.second) {
            const QStringList words = wordsOf(one.first);
            if (words.size() > 1 && (!seen.insert(words.front()).second || !seen.insert(words.back()).second))
                return true;
        }
        return false;
    };
    std::ranges::stable_sort(families, {}, [&](const auto& family) {
        return std::pair(sharesWords(family), !family.first.ends_with("{teacher}") || family.first == "{teacher}");
    });
    std::vector<ScorePattern> joined;
    for (const auto& [path, members] : families) {
        const ScorePattern* first = members.front().second;
        const bool dropsScoreWord = first->isCalledScore() && !ScorePattern{path}.isCalledScore();
        if (dropsScoreWord || std::ranges::any_of(members, [&](const auto& one) {
                return std::ranges::count(left, one.second) == 0 || kinOf(one.second) != kinOf(first);
            }))
            continue;
        joined.push_back(*first);
        joined.back().path = path;
        for (const auto& [teacher, pattern] : members) {
            joined.back().teachers.push_back(teacher);
            std::erase(left, pattern);
        }
    }
    for (const ScorePattern* alone : left)
        joined.push_back(*alone);
    return joined;
}

} // namespace

bool ScorePattern::isCalledScore() const
{
    return std::ranges::any_of(wordsOf(path), isScoreWord);
}

std::string ScorePattern::subject() const
{
    QStringList words = wordsOf(path);
    words.removeIf(
        [](const QString& word) { return isScoreWord(word) || word.startsWith('{') || word.startsWith("model"); });
    return words.join('_').toLower().toStdString();
}

bool isNoPrediction(const SurveyedField& field)
{
    const std::string top = plainName(field.path.substr(0, field.path.find('.')));
    return std::ranges::any_of(knownNames("not_predictions"),
                               [&](const Json& name) { return plainName(scalarText(name)) == top; });
}

std::vector<ScorePattern> findScorePatterns(const Survey& survey)
{
    Fields scores;
    std::vector<ScorePattern> patterns;
    for (const SurveyedField& field : survey) {
        const auto partsOf = [&](std::size_t record) {
            return std::vector<Json>(field.values[record].begin(), field.values[record].end());
        };
        if (isNoPrediction(field))
            continue;
        if (const std::size_t length = field.vectorLength(); length > 0) {
            patterns.push_back({field.path,
                                sumsToOne(field.values.size(), partsOf) ? QuestionKind::Single : QuestionKind::Multi,
                                namesForVector(survey, length), length});
        } else if (field.isScore() || (field.isYesOrNo() && ScorePattern{field.path}.isCalledScore() &&
                                       std::ranges::any_of(field.values, &Json::is_number))) {
            scores.push_back(&field);
        }
    }
    takeVectors(survey, scores, patterns);
    for (const SurveyedField* field : scores) {
        if (field->isScore())
            patterns.push_back({field->path});
    }
    return joinedByTeacher(patterns);
}

} // namespace tiebreak

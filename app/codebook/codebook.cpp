#include "app/codebook/codebook.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/decision_words.h"

#include <QRegularExpression>

#include <array>
#include <span>

namespace tiebreak {
namespace {

constexpr std::array<std::string_view, 3> kindKeys{"single", "multi", "flag"};

template <typename Item>
std::optional<std::size_t> findByKey(const std::vector<Item>& items, std::string_view key)
{
    auto found = std::ranges::find(items, key, &Item::key);
    if (found == items.end())
        found = std::ranges::find(items, caseFolded(key), [](const Item& item) { return caseFolded(item.key); });
    return found == items.end() ? std::nullopt : std::optional<std::size_t>(found - items.begin());
}

template <typename Item>
std::optional<std::size_t> findByAnyName(const std::vector<Item>& items, std::string_view name)
{
    if (const std::optional<std::size_t> index = findByKey(items, name))
        return index;
    const auto found = std::ranges::find_if(
        items, [&](const Item& item) { return item.past.wasNamed(name) || item.past.tookIn(name); });
    return found == items.end() ? std::nullopt : std::optional<std::size_t>(found - items.begin());
}

bool listsName(const std::vector<std::string>& names, std::string_view name)
{
    return !names.empty() && std::ranges::count(names, caseFolded(name), caseFolded) > 0;
}

template <typename Item>
QStringList keysOf(const std::vector<Item>& items)
{
    QStringList keys;
    for (const Item& item : items)
        keys << toQString(item.key);
    return keys;
}

} // namespace

std::string_view keyOf(QuestionKind kind)
{
    return kindKeys.at(static_cast<std::size_t>(kind));
}

std::optional<QuestionKind> parseQuestionKind(std::string_view key)
{
    const auto* const found = std::ranges::find(kindKeys, key);
    return found == kindKeys.end() ? std::nullopt : std::optional(static_cast<QuestionKind>(found - kindKeys.begin()));
}

bool Past::wasNamed(std::string_view name) const
{
    return listsName(formerNames, name);
}

bool Past::tookIn(std::string_view name) const
{
    return listsName(mergedNames, name);
}

TeacherPaths TeacherPaths::of(std::string_view teacher) const
{
    return {replaced(scores, "{teacher}", teacher), replaced(answer, "{teacher}", teacher), isConfidence};
}

std::vector<std::string> Question::names() const
{
    std::vector<std::string> all{key};
    all.insert(all.end(), past.formerNames.rbegin(), past.formerNames.rend());
    return all;
}

bool Question::hasTeachers() const
{
    return !paths.empty() && (scoreCount() > 0 || hasStoredAnswers());
}

std::size_t Question::scoreCount() const
{
    if (sharedPaths.scores.empty() && std::ranges::all_of(paths, &std::string::empty, &TeacherPaths::scores))
        return 0;
    return kind == QuestionKind::Flag ? 1 : classes.size() - unscoredCount;
}

bool Question::hasStoredAnswers() const
{
    return !std::ranges::all_of(paths, &std::string::empty, &TeacherPaths::answer);
}

bool Question::hasFaintScores() const
{
    constexpr float lowThreshold = 0.4F;
    const auto isLow = [](std::optional<float> threshold) { return threshold && *threshold < lowThreshold; };
    return std::ranges::any_of(classes,
                               [&](const AnswerClass& item) { return std::ranges::any_of(item.thresholds, isLow); });
}

bool Question::hasThresholds() const
{
    return std::ranges::any_of(classes, [](const AnswerClass& item) {
        return std::ranges::any_of(item.thresholds, &std::optional<float>::has_value);
    });
}

bool Question::decidesOnlySome(TeacherIndex teacher) const
{
    const auto isDecided = [&](const AnswerClass& item) { return item.thresholds[teacher].has_value(); };
    const auto known = std::span(classes).first(classes.size() - unscoredCount);
    return kind == QuestionKind::Multi && paths[teacher].answer.empty() && std::ranges::any_of(known, isDecided) &&
           !std::ranges::all_of(known, isDecided);
}

std::optional<ClassIndex> Question::findClass(std::string_view name) const
{
    if (kind == QuestionKind::Flag) {
        const std::optional<bool> yes = parseDecision(name);
        return yes ? std::optional(*yes ? flagYes : flagNo) : std::nullopt;
    }
    if (const auto index = findByAnyName(classes, name))
        return index;
    const QString typed = toQString(name);
    const auto found = std::ranges::find_if(
        classes, [&](const AnswerClass& item) { return item.allLabels.contains(typed, Qt::CaseInsensitive); });
    return found == classes.end() ? std::nullopt : std::optional<ClassIndex>(found - classes.begin());
}

/// A class's name may hold a separator, so the longest run of parts that names a class is taken as one.
QStringList Question::classNamesIn(const QString& text) const
{
    static const QRegularExpression part(R"([^;,|\s](?:[^;,|]*[^;,|\s])?)");
    constexpr std::size_t mostPartsInAName = 10;
    std::vector<std::pair<qsizetype, qsizetype>> parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts.emplace_back(match.capturedStart(), match.capturedEnd());
    QStringList names;
    for (std::size_t first = 0, last = 0; first < parts.size(); first = last + 1) {
        const auto name = [&] { return text.mid(parts[first].first, parts[last].second - parts[first].first); };
        for (last = std::min(first + mostPartsInAName, parts.size()) - 1;
             last > first && !findClass(name().toStdString());)
            --last;
        names << name();
    }
    return names;
}

QStringList Question::classKeys() const
{
    return keysOf(classes);
}

QString Question::describe(const Answer& answer) const
{
    if (!answer.isAnswered())
        return {};
    QStringList names;
    for (const ClassIndex index : answer.chosen())
        names << classes[index].label;
    if (names.isEmpty())
        return answer.abstains() ? Tr::tr("Did not decide") : noneLabel;
    return names.join(", ");
}

bool liesIn(std::string_view path, std::string_view outer)
{
    return path.starts_with(outer) && (path.size() == outer.size() || path[outer.size()] == '.');
}

std::optional<QuestionIndex> Codebook::findQuestion(std::string_view key) const
{
    return findByAnyName(questions, key);
}

std::optional<TeacherIndex> Codebook::findTeacher(std::string_view key) const
{
    return findByKey(teachers, key);
}

QStringList Codebook::questionKeys() const
{
    return keysOf(questions);
}

std::string Codebook::usualPath(const std::string& path) const
{
    const auto alias = aliases.find(path);
    return alias == aliases.end() ? path : alias->second;
}

bool Codebook::allowsBlind(std::string_view path) const
{
    const auto covers = [&](const std::string& allowed) { return liesIn(path, allowed); };
    return path == idField || path == titleField || path == textField || std::ranges::any_of(blindFields, covers);
}

QString Codebook::translated(const QString& written) const
{
    const auto found = phrases.find(written);
    return found == phrases.end() || found->second.isEmpty() ? written : found->second;
}

QString definitionOf(const Codebook& codebook, const Guide& guide, QuestionIndex questionIndex, ClassIndex chosen)
{
    const Question& question = codebook.questions[questionIndex];
    const auto found = guide.classes.find({question.key, question.classes[chosen].key});
    return found == guide.classes.end() || found->second.definition.isEmpty()
               ? question.classes[chosen].help
               : codebook.translated(found->second.definition);
}

QString Codebook::fieldLabel(std::string_view path) const
{
    const auto found = fields.find(path);
    if (found != fields.end() && !found->second.label.isEmpty())
        return found->second.label;
    const std::map<std::string_view, QString> usual{{"title", Tr::tr("Title")},   {"abstract", Tr::tr("Abstract")},
                                                    {"year", Tr::tr("Year")},     {"authors", Tr::tr("Authors")},
                                                    {"venue", Tr::tr("Venue")},   {"keywords", Tr::tr("Keywords")},
                                                    {"lang", Tr::tr("Language")}, {"doi", "DOI"}};
    return usual.contains(path) ? usual.at(path) : readableName(path).replace('.', " › ");
}

QString Codebook::fieldHelp(std::string_view path) const
{
    const auto found = fields.find(path);
    return found == fields.end() ? QString() : found->second.help;
}

} // namespace tiebreak

#include "app/review/adding/found_teachers.h"

#include "app/base/text.h"
#include "app/source/guess/score_patterns.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

/// The first group of the expression is the teacher's name.
QRegularExpression patternOfScores(const Question& question)
{
    const auto escaped = [](const std::string& text) { return QRegularExpression::escape(toQString(text)); };
    QStringList classes;
    for (const AnswerClass& item : question.classes)
        classes << escaped(item.key);
    QString pattern = escaped(question.sharedPaths.scores);
    pattern.replace(escaped("{teacher}"), "([^.]+?)").replace(escaped("{class}"), "(?:" + classes.join('|') + ')');
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern + R"((?:\..+)?)"));
}

std::vector<std::string> furtherTeacherNames(const Codebook& codebook, const FileFields& fields)
{
    std::vector<std::string> names;
    for (const Question& question : codebook.questions) {
        const QRegularExpression pattern = patternOfScores(question);
        for (const auto& [field, topKey] : fields.all()) {
            const std::string name = pattern.match(toQString(field.path)).captured(1).toStdString();
            if (!name.empty() && !codebook.findTeacher(name) && std::ranges::count(names, name) == 0 &&
                (field.isScore() || field.vectorLength() > 0) && !isNoPrediction(field))
                names.push_back(name);
        }
    }
    return names;
}

/// Keeps the paths at which the file has values.
TeacherPaths pathsWithValues(TeacherPaths paths, const Question& question, const std::string& teacher,
                             const FileFields& fields)
{
    std::vector<std::string> places{paths.scores};
    for (const std::string& path : question.otherScorePaths)
        places.push_back(replaced(path, "{teacher}", teacher));
    const auto hasValues = [&](const std::string& path) { return !fields.at(path, question).empty(); };
    const auto place = std::ranges::find_if(places, hasValues);
    if (place == places.end() && !hasValues(paths.answer))
        return {};
    // An answer that is missing from the first records may still come, as it does where it is nearly always null.
    if (place != places.end())
        paths.scores = *place;
    return paths;
}

} // namespace

std::vector<FoundTeacher> findTeachers(const Codebook& codebook, const FileFields& fields)
{
    std::vector<FoundTeacher> found;
    found.reserve(codebook.teachers.size());
    for (TeacherIndex index = 0; index < codebook.teachers.size(); ++index)
        found.push_back({codebook.teachers[index], index});
    for (const std::string& name : furtherTeacherNames(codebook, fields))
        found.push_back({{.key = name, .label = readableName(name)}});
    for (auto& [teacher, index, paths] : found) {
        for (QuestionIndex at = 0; at < codebook.questions.size(); ++at) {
            const Question& question = codebook.questions[at];
            const TeacherPaths own = pathsWithValues(
                index ? question.paths[*index] : question.sharedPaths.of(teacher.key), question, teacher.key, fields);
            if (!own.scores.empty() || !own.answer.empty())
                paths[at] = own;
        }
    }
    std::erase_if(found, [](const FoundTeacher& one) { return one.paths.empty(); });
    return found;
}

} // namespace tiebreak

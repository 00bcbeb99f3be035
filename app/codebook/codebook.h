#pragma once

#include "app/codebook/answer.h"
#include "app/codebook/guide.h"

#include <QString>
#include <QStringList>

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tiebreak {

using QuestionIndex = std::size_t;
using ClassIndex = std::size_t;
using TeacherIndex = std::size_t;

enum class QuestionKind : std::uint8_t { Single, Multi, Flag };

std::string_view keyOf(QuestionKind kind);
std::optional<QuestionKind> parseQuestionKind(std::string_view key);

inline constexpr ClassIndex flagYes = 0;
inline constexpr ClassIndex flagNo = 1;

/// The value of an answer that chooses no class.
inline constexpr std::string_view noClass = "none";

/// Each amendment gives the codebook a higher edition. One that was never amended has edition 0.
using Edition = std::uint32_t;

/// What amendments have done to a question or a class.
struct Past {
    /// Earlier names, which labels may still use.
    std::vector<std::string> formerNames;
    /// The names of the others that were merged into it.
    std::vector<std::string> mergedNames;
    /// A retired question or class stays in the labels that have it, but is no longer offered.
    bool isRetired = false;
    /// Labels that use the question or class must be checked again if their edition is lower than this.
    Edition recheckBefore = 0;

    bool hasNames() const { return !formerNames.empty() || !mergedNames.empty(); }
    /// These two ignore case.
    bool wasNamed(std::string_view name) const;
    bool tookIn(std::string_view name) const;
};

struct Teacher {
    std::string key;
    QString label;
    QString help;
    bool hasOwnPaths = false;
};

struct AnswerClass {
    std::string key;
    QString label;
    QString help;
    /// Choosing this class excludes every other class of a multi question.
    bool standsAlone = false;
    /// There is one for each teacher.
    std::vector<std::optional<float>> thresholds;
    /// The class's label in every language, so that an imported file means the same whichever language is on screen.
    QStringList allLabels;
    Past past;
    /// Whether `help` was amended, and so wins over a definition in the guide.
    bool isRedefined = false;
};

/// A question is asked only when this class of another question is chosen.
struct Condition {
    QuestionIndex question = 0;
    ClassIndex requiredClass = 0;

    bool operator==(const Condition&) const = default;
};

/// Where the records keep what one teacher says on one question.
struct TeacherPaths {
    /// The path of the scores may hold "{class}".
    std::string scores;
    std::string answer;
    /// Whether `scores` leads to one number: the confidence in the stored answer.
    bool isConfidence = false;

    /// Puts a teacher's key in the place of "{teacher}".
    TeacherPaths of(std::string_view teacher) const;
};

struct Question {
    std::string key;
    QString label;
    QString help;
    QString noneLabel;
    QStringList allNoneLabels;
    QString shortcut;
    QuestionKind kind = QuestionKind::Single;
    std::vector<AnswerClass> classes;
    /// The paths with "{teacher}" in them, which hold for every teacher that has none of its own.
    TeacherPaths sharedPaths;
    /// Further places where some files keep the scores, written like `sharedPaths.scores`.
    std::vector<std::string> otherScorePaths;
    /// There is one for each teacher.
    std::vector<TeacherPaths> paths;
    /// The path of a field with decisions that were made before this review.
    std::string earlierPath;
    /// Whether a label is complete without an answer to this question.
    bool isOptional = false;
    /// Whether the question is asked by default, until a review chooses its own questions.
    bool isAskedAtFirst = true;
    /// The teacher whose answer is the candidate. Without one, any teacher's yes makes a candidate.
    std::optional<TeacherIndex> candidateTeacher;
    /// The class that records spell as null. Curators never choose it: it follows from the condition.
    std::optional<ClassIndex> nullClass;
    std::optional<Condition> condition;
    Past past;
    /// The key of the question that this one was split from, if any.
    std::string splitFrom;
    /// How many classes only people use. They are the last ones, and have no scores.
    std::size_t unscoredCount = 0;

    /// Returns the question's key, and then its former names, the latest first.
    std::vector<std::string> names() const;
    bool hasTeachers() const;
    /// A flag has one score, that of "yes".
    std::size_t scoreCount() const;
    bool hasStoredAnswers() const;
    bool hasThresholds() const;
    /// Whether the question's scores are likely to be mostly tiny, as those of rare classes are.
    bool hasFaintScores() const;
    /// Whether the teacher has thresholds for some classes only, and so abstains on the others.
    bool decidesOnlySome(TeacherIndex teacher) const;
    /// Finds a class by its key, a former name or its label, ignoring case. A flag also accepts true/false and 1/0.
    std::optional<ClassIndex> findClass(std::string_view name) const;
    /// Splits a text at semicolons, commas and bars. It does not check that each part names a class.
    QStringList classNamesIn(const QString& text) const;
    QStringList classKeys() const;
    /// The chosen classes by their readable names; empty for an open question.
    QString describe(const Answer& answer) const;
};

/// Whether a dotted path is `outer`, or leads to something inside it.
bool liesIn(std::string_view path, std::string_view outer);

struct FieldInfo {
    QString label;
    QString help;
    /// If the records keep a list as one text, this is what separates its items.
    std::string separator;
    /// Whether the field is a text that holds a JSON object, whose members are then fields too.
    bool isJsonText = false;
};

struct LinkRule {
    QString label;
    std::string field;
    /// The link is shown only if the field's value matches this. The first group, if any, replaces "{value}" in the
    /// URL.
    QString pattern;
    QString url;
    std::string unlessField;
};

struct AlertRule {
    QString text;
    std::vector<std::string> whenAny;
    std::vector<std::string> details;
    bool severe = false;
};

struct SectionRule {
    QString title;
    QString note;
    std::vector<std::string> fields;
};

/// How a record is laid out for reading.
struct Presentation {
    std::vector<std::string> byline;
    std::vector<LinkRule> links;
    std::vector<AlertRule> alerts;
    std::vector<SectionRule> sections;
    std::vector<std::string> hidden;
    QStringList columns;
    QStringList facets;
    /// The fields with values from 0 to 1 that get a histogram beside that of the teachers' gap.
    QStringList distributions;
    std::string hasTextField;
    QString caveat;
};

/// The two stages of a systematic review.
enum class Stage : std::uint8_t { Abstract, FullText };
inline constexpr std::array stages{Stage::Abstract, Stage::FullText};

/// The questions that the screeners of a systematic review answer.
struct StageQuestions {
    /// A flag: whether the record goes on to its full text.
    QuestionIndex abstract = 0;
    /// A flag that qualifies a yes. It is a question of its own, so that Include and Maybe are no conflict.
    QuestionIndex maybe = 0;
    /// A flag: whether the report is included.
    QuestionIndex fullText = 0;
    QuestionIndex reason = 0;

    QuestionIndex flagOf(Stage stage) const { return stage == Stage::Abstract ? abstract : fullText; }
};

struct Codebook {
    /// The JSON that this was read from.
    std::string text;
    QString name;
    std::string idField;
    std::string titleField;
    std::string textField;
    std::string doiField;
    std::string keywordsField;
    std::string yearField;
    /// Names the code that works out teachers' answers which the records do not state outright.
    std::string policy;
    std::vector<Teacher> teachers;
    /// The questions are in the order in which a label's keys are written.
    std::vector<Question> questions;
    /// The order in which the questions are shown.
    std::vector<QuestionIndex> displayOrder;
    std::map<std::string, FieldInfo, std::less<>> fields;
    /// Maps the path at which some files keep a field to the field's usual path.
    std::map<std::string, std::string, std::less<>> aliases;
    /// What a blind coder may see beside the id, the title and the text.
    std::vector<std::string> blindFields;
    QString confidenceHelp;
    Presentation presentation;
    /// The guide as the codebook came with it. Snapshot::guide() includes a review's edits.
    Guide guide;
    /// The codebook's translations into the language in use.
    std::map<QString, QString> phrases;
    Edition edition = 0;
    /// In a blind pack that was made for one coder, their name.
    QString packFor;
    /// This is set in a review with two stages.
    std::optional<StageQuestions> screening;

    std::optional<QuestionIndex> findQuestion(std::string_view key) const;
    std::optional<TeacherIndex> findTeacher(std::string_view key) const;
    QStringList questionKeys() const;
    /// Returns the path that an alias stands for. Any other path is returned as it is.
    std::string usualPath(const std::string& path) const;
    bool allowsBlind(std::string_view path) const;
    QString translated(const QString& written) const;
    QString fieldLabel(std::string_view path) const;
    QString fieldHelp(std::string_view path) const;
};

/// The guide's definition of a class, or else the codebook's help.
QString definitionOf(const Codebook& codebook, const Guide& guide, QuestionIndex questionIndex, ClassIndex chosen);

using CodebookPtr = std::shared_ptr<const Codebook>;

} // namespace tiebreak

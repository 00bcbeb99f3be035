#include "app/codebook/codebook_reader.h"

#include "app/base/atomic_file.h"
#include "app/base/error.h"
#include "app/base/language.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/codebook_node.h"
#include "app/codebook/messages.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

#include <nlohmann/json.hpp>

#include <set>
#include <span>

namespace tiebreak {
namespace {

/// Version 2 adds `scored_classes`, without which a reader would take the scores for those of other classes.
constexpr int formatVersion = 2;
constexpr qint64 largestCodebook = 4 << 20;
constexpr std::size_t mostTeachers = 32;
constexpr std::size_t mostQuestions = 100;

float readThreshold(const CodebookNode& node)
{
    if (!node.json().is_number() || node.json() < 0 || node.json() > 1)
        node.fail(msg::mustBeShare());
    return node.json().get<float>();
}

/// A threshold is a number for every teacher, or an object keyed by teacher.
void readThresholds(const CodebookNode& node, const Codebook& codebook, AnswerClass& answerClass)
{
    answerClass.thresholds.resize(codebook.teachers.size());
    for (TeacherIndex teacher = 0; teacher < codebook.teachers.size(); ++teacher) {
        if (const CodebookNode own = node.json().is_object() ? node[codebook.teachers[teacher].key] : node;
            own.exists())
            answerClass.thresholds[teacher] = readThreshold(own);
    }
}

Edition readEdition(const CodebookNode& node)
{
    return node.json().is_number_unsigned() ? node.json().get<Edition>() : 0;
}

Past readPast(const CodebookNode& node)
{
    return {node["formerly"].texts(), node["merged"].texts(), node["retired"].isTrue(), readEdition(node["recheck"])};
}

void readAmendedParts(const CodebookNode& node, AnswerClass& answerClass)
{
    answerClass.past = readPast(node);
    answerClass.isRedefined = node["definition"].exists();
    if (answerClass.isRedefined)
        answerClass.help = node["definition"].words();
}

ClassIndex readClassName(const CodebookNode& node, const Question& question)
{
    const auto index = question.findClass(node.text());
    if (!index)
        node.fail(msg::mustNameClass(question.key));
    return *index;
}

void readScoredClasses(const CodebookNode& node, Question& question)
{
    std::set<ClassIndex> scored;
    for (const CodebookNode& item : node.items())
        scored.insert(readClassName(item.json().is_object() ? item["key"] : item, question));
    if (scored.empty() || *scored.rbegin() >= scored.size())
        node.fail(msg::mustListFirstClasses());
    question.unscoredCount = question.classes.size() - scored.size();
    for (AnswerClass& item : std::span(question.classes).last(question.unscoredCount))
        std::ranges::fill(item.thresholds, std::nullopt);
}

void readClasses(const CodebookNode& node, const Codebook& codebook, Question& question)
{
    if (question.kind == QuestionKind::Flag) {
        question.classes = {{.key = "yes", .label = Tr::tr("Yes")}, {.key = "no", .label = Tr::tr("No")}};
        readThresholds(node["threshold"], codebook, question.classes[flagYes]);
        question.classes[flagNo].thresholds.resize(codebook.teachers.size());
        for (const ClassIndex verdict : {flagYes, flagNo})
            readAmendedParts(node[question.classes[verdict].key], question.classes[verdict]);
        return;
    }
    std::set<std::string> taken;
    for (const CodebookNode& item : node["classes"].items()) {
        AnswerClass answerClass{.key = item.uniqueKey(taken)};
        answerClass.label = item["label"].words(readableName(answerClass.key));
        answerClass.allLabels = item["label"].inAllLanguages(readableName(answerClass.key));
        answerClass.help = item["help"].words();
        answerClass.standsAlone = item["alone"].isTrue();
        readThresholds(node["threshold"], codebook, answerClass);
        readThresholds(item["threshold"], codebook, answerClass);
        readAmendedParts(item, answerClass);
        question.classes.push_back(std::move(answerClass));
    }
    if (question.classes.empty())
        node["classes"].fail(msg::mustListClass());
    if (node["scored_classes"].exists())
        readScoredClasses(node["scored_classes"], question);
}

QuestionKind readKind(const CodebookNode& node)
{
    const std::optional<QuestionKind> kind = parseQuestionKind(node.text());
    if (!kind)
        node.fail(msg::mustBeKind());
    return *kind;
}

TeacherPaths readPaths(const CodebookNode& node, QuestionKind kind)
{
    TeacherPaths paths{node["scores"].text(), node["answer"].text()};
    if (const CodebookNode meaning = node["scores_are"]; meaning.exists() && meaning.text() != "probabilities") {
        paths.isConfidence = !paths.scores.empty();
        if (meaning.text() != "confidence" || paths.answer.empty() || kind == QuestionKind::Multi)
            meaning.fail(msg::confidenceNeedsAnswer());
    }
    return paths;
}

/// A teacher's own paths are keyed by question, and its thresholds in them by class.
void readOwnPaths(const CodebookNode& node, TeacherIndex teacher, Codebook& codebook)
{
    for (const auto& entry : node.json().items()) {
        const CodebookNode own = node[entry.key()];
        const std::optional<QuestionIndex> index = codebook.findQuestion(entry.key());
        if (!index)
            own.fail(msg::mustNameQuestion());
        Question& question = codebook.questions[*index];
        question.paths[teacher] = readPaths(own, question.kind);
        for (ClassIndex scored = 0; scored < question.scoreCount(); ++scored) {
            AnswerClass& item = question.classes[scored];
            for (const auto& named : own["thresholds"].json().items()) {
                if ((named.key() == item.key || item.past.wasNamed(named.key())) && !named.value().is_null())
                    item.thresholds[teacher] = readThreshold(own["thresholds"][named.key()]);
            }
        }
    }
}

Question readQuestion(const CodebookNode& node, const Codebook& codebook, std::set<std::string>& taken)
{
    Question question{.key = node.uniqueKey(taken)};
    question.label = node["label"].words(readableName(question.key));
    question.help = node["help"].words();
    question.noneLabel = node["none_label"].words(Tr::tr("None"));
    question.allNoneLabels = node["none_label"].inAllLanguages({});
    question.shortcut = toQString(node["shortcut"].text());
    question.kind = readKind(node["kind"]);
    question.sharedPaths = readPaths(node, question.kind);
    question.otherScorePaths = node["scores_elsewhere"].texts();
    for (const Teacher& teacher : codebook.teachers)
        question.paths.push_back(teacher.hasOwnPaths ? TeacherPaths() : question.sharedPaths.of(teacher.key));
    question.earlierPath = node["earlier"].text();
    question.past = readPast(node);
    question.splitFrom = node["split_from"].text();
    question.isOptional = node["optional"].isTrue() || question.past.isRetired;
    question.isAskedAtFirst = node["asked"].json() != false;
    question.candidateTeacher = codebook.findTeacher(node["candidate"].text());
    if (node["candidate"].exists() && !question.candidateTeacher)
        node["candidate"].fail(msg::mustNameTeacher());
    readClasses(node, codebook, question);
    if (node["null_class"].exists())
        question.nullClass = readClassName(node["null_class"], question);
    if (const CodebookNode condition = node["only_with"]; condition.exists()) {
        const auto parent = codebook.findQuestion(condition["question"].text());
        if (!parent)
            condition["question"].fail(msg::mustNameEarlierQuestion());
        question.condition = {*parent, readClassName(condition["class"], codebook.questions[*parent])};
    }
    return question;
}

std::vector<QuestionIndex> readOrder(const CodebookNode& node, const Codebook& codebook)
{
    std::vector<QuestionIndex> order;
    const auto add = [&](QuestionIndex question) {
        if (std::ranges::count(order, question) == 0)
            order.push_back(question);
    };
    for (const CodebookNode& item : node.items()) {
        const auto question = codebook.findQuestion(item.text());
        if (!question)
            item.fail(msg::mustNameQuestion());
        add(*question);
    }
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question)
        add(question);
    return order;
}

Presentation readPresentation(const CodebookNode& node)
{
    Presentation presentation{.byline = node["byline"].texts(),
                              .hidden = node["hidden"].texts(),
                              .columns = node["columns"].names(),
                              .facets = node["facets"].names(),
                              .distributions = node["distributions"].names(),
                              .hasTextField = node["has_text"].text(),
                              .caveat = node["caveat"].words()};
    for (const CodebookNode& link : node["links"].items()) {
        if (!QRegularExpression(toQString(link["pattern"].text())).isValid())
            link["pattern"].fail(msg::mustBePattern());
        presentation.links.push_back({link["label"].words(), link["field"].text(), toQString(link["pattern"].text()),
                                      toQString(link["url"].text()), link["unless"].text()});
    }
    for (const CodebookNode& alert : node["alerts"].items()) {
        presentation.alerts.push_back(
            {alert["text"].words(), alert["when"].texts(), alert["details"].texts(), alert["severe"].isTrue()});
    }
    for (const CodebookNode& section : node["sections"].items())
        presentation.sections.push_back({section["title"].words(), section["note"].words(), section["fields"].texts()});
    return presentation;
}

/// Whether the field is, or holds, a rater's answers or scores.
bool revealsAnswers(const Codebook& codebook, const std::string& field)
{
    std::vector<std::string> paths{"direct_labels", "labels"};
    for (const Question& question : codebook.questions) {
        paths.push_back(question.earlierPath);
        for (const TeacherPaths& own : question.paths) {
            paths.push_back(own.answer);
            for (const AnswerClass& item : question.classes)
                paths.push_back(replaced(own.scores, "{class}", item.key));
        }
    }
    return std::ranges::any_of(paths, [&](const std::string& path) { return liesIn(path, field); });
}

std::vector<std::string> readBlindFields(const CodebookNode& node, const Codebook& codebook)
{
    for (const CodebookNode& item : node.items()) {
        if (revealsAnswers(codebook, item.text()))
            item.fail(msg::revealsAnswers());
    }
    std::vector<std::string> usual{codebook.doiField, codebook.yearField, "authors", "venue", "journal", "lang"};
    std::erase_if(usual, [&](const std::string& field) { return revealsAnswers(codebook, field); });
    return node.exists() ? node.texts() : usual;
}

StageQuestions readStages(const CodebookNode& node, const Codebook& codebook)
{
    const auto read = [&](std::string_view key, QuestionKind kind, std::optional<Condition> condition) {
        const std::optional<QuestionIndex> index = codebook.findQuestion(node[key].text());
        if (!index || codebook.questions[*index].kind != kind || codebook.questions[*index].condition != condition ||
            codebook.questions[*index].past.isRetired)
            node[key].fail(msg::mustNameStageQuestion());
        return *index;
    };
    const QuestionIndex abstract = read("abstract", QuestionKind::Flag, {});
    const QuestionIndex fullText = read("full_text", QuestionKind::Flag, {});
    return {abstract, read("maybe", QuestionKind::Flag, Condition{abstract, flagYes}), fullText,
            read("reason", QuestionKind::Single, Condition{fullText, flagNo})};
}

Codebook readRoot(const CodebookNode& root)
{
    const Json& version = root["codebook"].json();
    if (version.is_number() && version > formatVersion)
        root["codebook"].fail(msg::newerCodebookFormat());
    if (version != 1 && version != formatVersion)
        root["codebook"].fail(msg::mustBeVersion(1));

    Codebook codebook{.name = toQString(root["name"].text()),
                      .idField = root["id"].text("id"),
                      .titleField = root["title"].text("title"),
                      .textField = root["text"].text("abstract"),
                      .doiField = root["doi"].text("doi"),
                      .keywordsField = root["keywords"].text("keywords"),
                      .yearField = root["year"].text("year"),
                      .policy = root["policy"].text(),
                      .confidenceHelp = root["confidence_help"].words(),
                      .presentation = readPresentation(root["show"]),
                      .edition = readEdition(root["edition"]),
                      .packFor = toQString(root["pack_for"].text())};
    for (const auto& phrase : root["translations"][language().toStdString()].json().items())
        codebook.phrases[toQString(phrase.key())] = toQString(scalarText(phrase.value()));

    std::set<std::string> raterNames{"final"};
    const std::vector<CodebookNode> teachers = root["teachers"].items(mostTeachers);
    for (const CodebookNode& item : teachers) {
        const std::string key = item.uniqueKey(raterNames);
        codebook.teachers.push_back(
            {key, item["label"].words(readableName(key)), item["help"].words(), item["paths"].exists()});
    }
    std::set<std::string> entryKeys = reservedKeys();
    for (const CodebookNode& item : root["questions"].items(mostQuestions))
        codebook.questions.push_back(readQuestion(item, codebook, entryKeys));
    if (codebook.questions.empty())
        root["questions"].fail(msg::mustListQuestion());
    for (TeacherIndex teacher = 0; teacher < teachers.size(); ++teacher)
        readOwnPaths(teachers[teacher]["paths"], teacher, codebook);
    if (root["screening"].exists())
        codebook.screening = readStages(root["screening"], codebook);
    codebook.guide = inCurrentNames(codebook, readGuide(root["guide"]));
    codebook.displayOrder = readOrder(root["order"], codebook);
    codebook.blindFields = readBlindFields(root["blind_fields"], codebook);

    for (const auto& entry : root["aliases"].json().items())
        codebook.aliases[entry.key()] = root["aliases"][entry.key()].text();
    for (const auto& entry : root["nests"].json().items()) {
        for (const std::string& key : root["nests"][entry.key()].texts())
            codebook.aliases[key] = entry.key() + '.' + key;
    }
    for (const auto& entry : root["fields"].json().items()) {
        const CodebookNode field = root["fields"][entry.key()];
        codebook.fields[entry.key()] = {field.json().is_string() ? field.words() : field["label"].words(),
                                        field["help"].words(), field["separator"].text(), field["json"].isTrue()};
    }
    return codebook;
}

} // namespace

CodebookPtr parseCodebook(std::string_view json, const Message::Argument& origin)
{
    const Json root = parseJson(json);
    if (root.is_discarded()) {
        const SyntaxError error = explainSyntaxError(json);
        throw Error(msg::unreadableCodebook(origin, error.line + 1, error.cause));
    }
    try {
        auto codebook = std::make_shared<Codebook>(readRoot({root, {}, member(root, "translations")}));
        codebook->text = toText(root);
        return codebook;
    } catch (const Error& error) {
        throw Error(msg::invalidCodebook(origin, error.message()));
    }
}

CodebookPtr asScored(const CodebookPtr& codebook)
{
    if (codebook->text.find("scored_classes") == std::string::npos)
        return codebook;
    Json root = parseJson(codebook->text);
    root.erase("screening");
    for (Json& question : root["questions"]) {
        if (question.contains("scored_classes"))
            question["classes"] = Json(question["scored_classes"]);
        question.erase("scored_classes");
        question.erase("only_with");
    }
    return parseCodebook(toText(root), msg::theReviewFile());
}

const std::set<std::string>& reservedKeys()
{
    static const std::set<std::string> keys{"model",    "confidence", "status",          "reason",
                                            "revision", "labeled_at", "saw_predictions", "via",
                                            "resolved", "based_on",   "based_on_hash"};
    return keys;
}

CodebookPtr readCodebook(const QString& path)
{
    const std::string bytes = readWholeFile(path, largestCodebook);
    const auto marked = QStringConverter::encodingForData(bytes);
    return parseCodebook(marked ? QString(QStringDecoder(*marked)(bytes)).toStdString() : bytes, path);
}

CodebookPtr builtInCodebook(const QString& name)
{
    const QString path = ":/codebooks/" + name + ".json";
    return QFileInfo(path).isFile() ? readCodebook(path) : nullptr;
}

} // namespace tiebreak

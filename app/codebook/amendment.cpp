#include "app/codebook/amendment.h"

#include "app/base/error.h"
#include "app/base/json/json.h"
#include "app/base/json/message_json.h"
#include "app/base/text.h"
#include "app/codebook/messages.h"
#include "app/codebook/subject.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr std::array<std::string_view, 7> amendmentKeys{"add",    "rename", "merge",   "split",
                                                        "retire", "define", "shortcut"};

} // namespace

Amendment::Name Amendment::Name::typed(const QString& text)
{
    static const QRegularExpression separators(R"([^\p{L}\p{M}\p{N}]+)");
    const QString label = text.simplified().normalized(QString::NormalizationForm_C);
    const QString key = label.toLower().split(separators, Qt::SkipEmptyParts).join('_');
    return {(key.isEmpty() ? label : key).toStdString(), label};
}

QString Amendment::Name::shown() const
{
    return label.isEmpty() ? readableName(key) : label;
}

std::string Amendment::toText() const
{
    Json json{{"does", amendmentKeys.at(static_cast<std::size_t>(kind))},
              {"question", question},
              {"class", answerClass},
              {"names", Json::array()},
              {"kind", keyOf(newKind)},
              {"text", text.toStdString()},
              {"rechecks", rechecks},
              {"edition", edition},
              {"known", known},
              {"author", author.toStdString()},
              {"time", time},
              {"summary", messageToJson(summary)},
              {"undone", isUndone}};
    for (const Name& name : names)
        json["names"].push_back({{"key", name.key}, {"label", name.label.toStdString()}});
    return tiebreak::toText(json);
}

Amendment Amendment::fromText(const std::string& id, std::string_view text)
{
    const Json json = parseJson(text);
    const auto at = [&](std::string_view key) { return scalarText(member(json, key)); };
    Amendment amendment{.kind = static_cast<Kind>(std::ranges::find(amendmentKeys, at("does")) - amendmentKeys.begin()),
                        .question = at("question"),
                        .answerClass = at("class"),
                        .newKind = parseQuestionKind(at("kind")).value_or(QuestionKind::Single),
                        .text = toQString(at("text")),
                        .rechecks = member(json, "rechecks") == true,
                        .id = id,
                        .edition = toQString(at("edition")).toUInt(),
                        .author = toQString(at("author")),
                        .time = at("time"),
                        .summary = messageFromJson(member(json, "summary")),
                        .isUndone = member(json, "undone") == true};
    for (const Json& name : member(json, "names"))
        amendment.names.push_back({scalarText(member(name, "key")), wordsAt(name, "label")});
    for (const Json& other : member(json, "known"))
        amendment.known.push_back(scalarText(other));
    return amendment;
}

Amendment renaming(const Codebook& codebook, const QString& request)
{
    const std::string name = request.section('=', 1).trimmed().toStdString();
    if (name.empty())
        throw UsageError(msg::renameNeedsName(request));
    const Subject subject = requireSubject(codebook, request.section('=', 0, 0).trimmed());
    const Question& question = codebook.questions[subject.question];
    Amendment amendment{.kind = Amendment::Kind::Rename, .question = question.key, .names = {{name}}};
    if (subject.classIndex)
        amendment.answerClass = question.classes[*subject.classIndex].key;
    const QString own = toQString(subject.classIndex ? amendment.answerClass : amendment.question);
    QStringList others = subject.classIndex ? question.classKeys() : codebook.questionKeys();
    others.removeAll(own);
    if (others.contains(toQString(name), Qt::CaseInsensitive))
        amendment.kind = Amendment::Kind::Merge;
    return amendment;
}

Message describe(const Codebook& codebook, const Amendment& amendment)
{
    using enum Amendment::Kind;
    QStringList names;
    for (const Amendment::Name& name : amendment.names)
        names << name.shown();
    if (amendment.question.empty())
        return msg::addsQuestion(names.value(0));
    const Question& question = codebook.questions[requireQuestion(codebook, toQString(amendment.question))];
    const bool isOfClass = !amendment.answerClass.empty();
    const auto labelOf = [&](const std::string& key) {
        return isOfClass ? question.classes[requireClass(question, toQString(key))].label
                         : codebook.questions[requireQuestion(codebook, toQString(key))].label;
    };
    const Message what =
        isOfClass ? msg::theClass(labelOf(amendment.answerClass), question.label) : msg::theQuestion(question.label);
    switch (amendment.kind) {
    case Add: return msg::addsClass(names.value(0), question.label);
    case Rename: return msg::renames(what, names.value(0));
    case Merge: return msg::merges(what, labelOf(amendment.names.at(0).key));
    case Split: return msg::splits(what, names.join(", "));
    case Retire: return msg::retires(what);
    case Define: return msg::defines(what);
    case SetShortcut: return msg::setsShortcut(what, amendment.text);
    case Unknown: break;
    }
    return msg::unknownAmendment();
}

} // namespace tiebreak

#include "app/codebook/amender.h"

#include "app/base/error.h"
#include "app/base/text.h"
#include "app/codebook/codebook_entry.h"
#include "app/codebook/codebook_reader.h"
#include "app/codebook/messages.h"
#include "app/codebook/shortcuts.h"
#include "app/codebook/subject.h"

#include <set>
#include <span>

namespace tiebreak {

Amender::Amender(const Codebook& codebook, const Amendment& amendment)
    : codebook_(codebook), amendment_(amendment), root_(parseJson(codebook.text))
{
}

bool Amender::isOfClass() const
{
    return !amendment_.answerClass.empty() || (amendment_.kind == Amendment::Kind::Add && !amendment_.question.empty());
}

const Question& Amender::question() const
{
    return codebook_.questions[requireQuestion(codebook_, toQString(amendment_.question))];
}

Json& Amender::questionJson()
{
    return root_["questions"][requireQuestion(codebook_, toQString(amendment_.question))];
}

Json& Amender::siblings()
{
    if (isOfClass() && question().kind == QuestionKind::Flag)
        throw UsageError(msg::flagHasFixedClasses(question().label));
    return isOfClass() ? questionJson()["classes"] : root_["questions"];
}

Json& Amender::jsonOf(const Part& part)
{
    Json& entry = siblings()[part.index];
    if (!entry.is_object())
        entry = {{"key", part.key}};
    return entry;
}

std::optional<Amender::Part> Amender::find(const std::string& name) const
{
    const std::optional<std::size_t> index = isOfClass() ? question().findClass(name) : codebook_.findQuestion(name);
    if (!index)
        return std::nullopt;
    const auto partOf = [&](const auto& item) { return Part{*index, item.key, item.label, {item.key}, item.past}; };
    Part part = isOfClass() ? partOf(question().classes[*index]) : partOf(codebook_.questions[*index]);
    part.ownNames.insert(part.ownNames.begin(), part.past.formerNames.begin(), part.past.formerNames.end());
    // A spreadsheet names a class by its label.
    for (const QString& label : isOfClass() ? question().classes[*index].allLabels : QStringList())
        part.ownNames.push_back(label.toStdString());
    return part;
}

Amender::Part Amender::target() const
{
    const Question& asked = question();
    return find(isOfClass() ? asked.classes[requireClass(asked, toQString(amendment_.answerClass))].key : asked.key)
        .value();
}

const Amendment::Name& Amender::newName() const
{
    if (amendment_.names.empty())
        throw UsageError(msg::nameMissing());
    return amendment_.names.front();
}

void Amender::requireFree(const Amendment::Name& name, const std::optional<Part>& owner) const
{
    if (name.key.empty())
        throw UsageError(msg::nameMissing());
    for (const std::string& spelling : spellingsOf(name)) {
        const std::optional<Part> holder = find(spelling);
        if (!holder || (owner && holder->index == owner->index))
            continue;
        const bool isPast = !isSameName(holder->label.toStdString(), spelling) &&
                            (holder->past.wasNamed(spelling) || holder->past.tookIn(spelling));
        throw UsageError((isPast ? msg::nameWasInUse : msg::nameInUse)(name.shown(), holder->label));
    }
}

void Amender::requireNoRuleOn(const Part& part) const
{
    const bool isCondition = std::ranges::any_of(codebook_.questions, [&](const Question& other) {
        return other.condition && !other.past.isRetired &&
               &codebook_.questions[other.condition->question] == &question() &&
               (!isOfClass() || other.condition->requiredClass == part.index);
    });
    if (isCondition || (isOfClass() && question().nullClass == part.index))
        throw UsageError(msg::ruleNeedsClass(part.label));
}

void Amender::add()
{
    Json& list = siblings();
    requireFree(newName(), {});
    Json entry = entryNamed(newName());
    if (!amendment_.text.isEmpty())
        entry["help"] = amendment_.text.toStdString();
    if (!isOfClass()) {
        entry["kind"] = keyOf(amendment_.newKind);
        for (const Amendment::Name& name : std::span(amendment_.names).subspan(1))
            entry["classes"].push_back(entryNamed(name));
    }
    list.push_back(std::move(entry));
    if (isOfClass() && amendment_.rechecks)
        questionJson()["recheck"] = amendment_.edition;
}

void Amender::rename(bool isReplay)
{
    const Part part = target();
    Json& entry = jsonOf(part);
    if (const std::optional<Part> holder = find(newName().key); isReplay && holder && holder->index != part.index) {
        merge(part, *holder);
        return;
    }
    requireFree(newName(), part);
    entry.erase("label");
    entry.update(entryNamed(newName()));
    rememberNames(entry, "formerly", part.ownNames);
    renameInRules(part, newName().key);
}

void Amender::merge(const Part& from, const Part& into)
{
    if (from.index == into.index)
        throw UsageError(msg::mergeNeedsAnother(from.label));
    const Json gone = jsonOf(from);
    if (!isOfClass()) {
        requireNoRuleOn(from);
        takeInClasses(question(), codebook_.questions[into.index]);
    } else if (question().nullClass == from.index || question().nullClass == into.index) {
        throw UsageError(msg::ruleNeedsClass(question().classes[question().nullClass.value_or(0)].label));
    }
    Json& kept = jsonOf(into);
    rememberNames(kept, "merged", from.ownNames);
    rememberNames(kept, "merged", from.past.mergedNames);
    for (const char* shared : {"alone", "retired"}) {
        if (member(gone, shared) != true)
            kept.erase(shared);
    }
    if (from.past.recheckBefore > into.past.recheckBefore && !from.past.isRetired)
        kept["recheck"] = from.past.recheckBefore;
    // A label may have answered the two questions differently. Only one answer can stay, so it must be checked.
    if (!isOfClass() && question().kind == QuestionKind::Single)
        kept["recheck"] = amendment_.edition;
    renameInRules(from, into.key);
    siblings().erase(from.index);
}

void Amender::takeInClasses(const Question& from, const Question& into)
{
    if (from.kind != into.kind || from.condition != into.condition)
        throw UsageError(msg::mergeNeedsLikeQuestion(from.label, into.label));
    if (from.hasTeachers() || !from.earlierPath.empty())
        throw UsageError(msg::mergeWouldDropPredictions(from.label));
    if (from.kind == QuestionKind::Flag)
        return;
    Json& kept = root_["questions"][requireQuestion(codebook_, toQString(into.key))];
    if (into.hasTeachers() && !kept.contains("scored_classes"))
        kept["scored_classes"] = Json(kept["classes"]);
    for (ClassIndex index = 0; index < from.classes.size(); ++index) {
        const AnswerClass& item = from.classes[index];
        const std::optional<ClassIndex> namesake = into.findClass(item.key);
        if (!namesake) {
            kept["classes"].push_back(questionJson()["classes"][index]);
        } else if (item.past.hasNames()) {
            Json& entry = kept["classes"][*namesake];
            if (!entry.is_object())
                entry = {{"key", into.classes[*namesake].key}};
            rememberNames(entry, "merged", item.past.formerNames);
            rememberNames(entry, "merged", item.past.mergedNames);
        }
    }
}

void Amender::split()
{
    const Part part = target();
    std::set<std::string> keys;
    bool keepsItself = false;
    for (const Amendment::Name& name : amendment_.names) {
        requireFree(name, part);
        if (!keys.insert(caseFolded(name.key)).second)
            continue;
        if (isSameName(name.key, part.key) || name.shown().compare(part.label, Qt::CaseInsensitive) == 0) {
            keepsItself = true;
            continue;
        }
        if (part.past.wasNamed(name.key))
            throw UsageError(msg::nameWasInUse(name.shown(), part.label));
        // Splitting off what was once merged in gives its labels back to it.
        forgetName(jsonOf(part), name);
        Json entry = entryNamed(name);
        for (const char* key : {"kind", "classes", "only_with", "null_class", "optional", "alone"}) {
            if (jsonOf(part).contains(key))
                entry[key] = jsonOf(part)[key];
        }
        if (!isOfClass())
            entry["split_from"] = part.key;
        siblings().push_back(std::move(entry));
    }
    if (keys.size() < 2)
        throw UsageError(msg::splitNeedsTwo());
    if (!keepsItself)
        retire(part);
    jsonOf(part)["recheck"] = amendment_.edition;
}

void Amender::retire(const Part& part)
{
    requireNoRuleOn(part);
    jsonOf(part)["retired"] = true;
    const Json& list = siblings();
    if (std::all_of(list.begin(), list.end(), [](const Json& entry) { return member(entry, "retired") == true; }))
        throw UsageError(msg::lastMustStay(part.label));
}

void Amender::define()
{
    const Part part = target();
    Json& entry = isOfClass() && question().kind == QuestionKind::Flag ? questionJson()[part.key] : jsonOf(part);
    entry[isOfClass() ? "definition" : "help"] = amendment_.text.toStdString();
    if (amendment_.rechecks)
        entry["recheck"] = amendment_.edition;
}

void Amender::setShortcut()
{
    const QString letter = amendment_.text.toUpper();
    if (letter.size() != 1 || letter.front() < u'A' || letter.front() > u'Z' || commandLetters.contains(letter))
        throw UsageError(msg::shortcutIsOneLetter(QString(commandLetters)));
    for (Json& other : root_["questions"]) {
        if (member(other, "shortcut") == letter.toStdString())
            other.erase("shortcut");
    }
    questionJson()["shortcut"] = letter.toStdString();
}

void Amender::renameInRules(const Part& part, const std::string& key)
{
    const auto follow = [&](Json& name) {
        if (isSameName(scalarText(name), part.key))
            name = key;
    };
    for (Json& other : root_["questions"]) {
        if (!member(other, "only_with").is_object())
            continue;
        if (!isOfClass())
            follow(other["only_with"]["question"]);
        else if (isSameName(scalarText(other["only_with"]["question"]), question().key))
            follow(other["only_with"]["class"]);
    }
    if (isOfClass())
        return;
    for (std::size_t at = 0; at < member(root_, "order").size(); ++at)
        follow(root_["order"][at]);
    for (std::size_t at = 0; at < codebook_.teachers.size(); ++at) {
        if (Json& teacher = root_["teachers"][at]; member(teacher, "paths").contains(part.key)) {
            Json own = teacher["paths"][part.key];
            teacher["paths"].erase(part.key);
            teacher["paths"][key] = std::move(own);
        }
    }
}

/// The records keep naming and ordering their scores by the original classes, so the first change to the classes saves
/// them as "scored_classes".
void Amender::keepScoredClasses()
{
    if (!isOfClass() || question().kind == QuestionKind::Flag || !question().hasTeachers() ||
        questionJson().contains("scored_classes"))
        return;
    Json scored = questionJson()["classes"];
    for (Json& entry : scored) {
        if (entry.is_object())
            entry.erase("help");
    }
    questionJson()["scored_classes"] = std::move(scored);
}

CodebookPtr Amender::finish()
{
    for (Json& one : root_["questions"]) {
        const Json scored = member(one, "scored_classes");
        if (scored.is_null())
            continue;
        root_["codebook"] = 2;
        std::ranges::stable_partition(one["classes"].get_ref<Json::array_t&>(), [&](const Json& entry) {
            return std::any_of(scored.begin(), scored.end(),
                               [&](const Json& original) { return standsFor(entry, entryKey(original)); });
        });
    }
    try {
        return parseCodebook(toText(root_), msg::theAmendedCodebook());
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
}

CodebookPtr Amender::apply(bool isReplay)
{
    using enum Amendment::Kind;
    if (amendment_.kind != Define && amendment_.kind != Retire)
        keepScoredClasses();
    switch (amendment_.kind) {
    case Add: add(); break;
    case Rename: rename(isReplay); break;
    case Merge:
        if (const std::optional<Part> into = find(newName().key))
            merge(target(), *into);
        else
            throw UsageError(isOfClass() ? msg::noSuchClass(question().key, newName().key)
                                         : msg::noSuchQuestion(newName().key));
        break;
    case Split: split(); break;
    case Retire:
        retire(target());
        jsonOf(target()).erase("recheck");
        break;
    case Define: define(); break;
    case SetShortcut: setShortcut(); break;
    case Unknown: throw UsageError(msg::unknownAmendment());
    }
    return finish();
}

CodebookPtr Amender::undo()
{
    const bool isRenaming = amendment_.kind == Amendment::Kind::Rename;
    if (isRenaming || (amendment_.kind == Amendment::Kind::Split && isOfClass())) {
        for (const Amendment::Name& name : amendment_.names) {
            if (!find(name.key))
                rememberNames(jsonOf(target()), isRenaming ? "formerly" : "merged",
                              isOfClass() ? spellingsOf(name) : std::vector{name.key});
        }
    }
    return finish();
}

} // namespace tiebreak

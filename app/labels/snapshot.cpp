#include "app/labels/snapshot.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/messages.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

RaterKind kindOf(std::string_view raterId)
{
    if (raterId.starts_with(curatorPrefix))
        return RaterKind::Curator;
    return raterId.starts_with(adjudicatorPrefix) ? RaterKind::Adjudicator : RaterKind::Model;
}

template <typename Item>
const Item& requireNamed(const std::vector<Item>& items, const QString& name, const MessageKind& noSuchItem)
{
    QStringList names;
    for (const Item& item : items) {
        if (item.name.compare(name, Qt::CaseInsensitive) == 0)
            return item;
        names << item.name;
    }
    throw UsageError(noSuchItem(name).followedBy(didYouMean(name, names)));
}

/// Returns the name as an assignment spells it, or null if none has that coder.
const std::string* findCoder(const std::vector<Assignment>& assignments, std::string_view name)
{
    for (const Assignment& dealt : assignments) {
        if (const auto coder = std::ranges::find(dealt.coders, caseFolded(name), caseFolded);
            coder != dealt.coders.end())
            return &*coder;
    }
    return nullptr;
}

} // namespace

QString Snapshot::instructions() const
{
    QStringList lines{codebook().translated(guide().instructions)};
    if (const std::optional<StageQuestions>& screening = codebook().screening) {
        lines << Tr::tr("Exclude if:");
        for (const AnswerClass& reason : codebook().questions[screening->reason].classes) {
            if (!reason.past.isRetired)
                lines << "• " + reason.label;
        }
    }
    return lines.join('\n').trimmed();
}

std::string Snapshot::codebookText() const
{
    if (!editedGuide)
        return codebook().text;
    Json root = parseJson(codebook().text);
    root["guide"] = guideToJson(*editedGuide);
    return toText(root);
}

const StoredAbstract* Snapshot::storedAbstract(Row row) const
{
    if (!hasAbstracts)
        return nullptr;
    const RecordLabels& record = labels.at(row);
    if (record.writtenAbstract)
        return record.writtenAbstract.get();
    const bool fillsGap = record.fetchedAbstract && !record.fetchedAbstract->text.empty() &&
                          trimmed(index->table().text(codebook().textField, row)).empty();
    return fillsGap ? record.fetchedAbstract.get() : nullptr;
}

std::string Snapshot::abstract(Row row) const
{
    const StoredAbstract* stored = storedAbstract(row);
    return stored ? stored->text : index->table().text(codebook().textField, row);
}

bool Snapshot::isWaiting(const RecordLabels& record) const
{
    if (record.isPutAside() && !isForAdjudicator)
        return false;
    if (viewer && (codebook().edition > 0 || !record.seats.empty())) {
        const std::string own = std::string(isForAdjudicator ? adjudicatorPrefix : curatorPrefix) + *viewer;
        if (record.mustRecheck(own))
            return true;
        if (!isForAdjudicator && record.isAssignedTo(*viewer))
            return !record.isCompleteBy(own, codebook(), asked);
    }
    return isForAdjudicator ? record.hasConflict() : record.status(codebook(), asked) != LabelStatus::Complete;
}

bool Snapshot::hasPredictions(Row row) const
{
    return !codebook().teachers.empty() || std::ranges::any_of(labels.at(row).slots, [](const LabelSlot& slot) {
        return slot.current() && kindOf(slot.raterId) == RaterKind::Model;
    });
}

Asked Snapshot::askedIn(const Sample& sample) const
{
    Asked own;
    for (const Question& question : codebook().questions) {
        const bool isListed = std::ranges::any_of(sample.questions, [&](const std::string& key) {
            const std::optional<QuestionIndex> meant = codebook().findQuestion(key);
            return meant && (meant == own.size() || meant == codebook().findQuestion(question.splitFrom));
        });
        own.push_back(!question.past.isRetired && (question.condition ? own[question.condition->question] : isListed));
    }
    return std::ranges::count(own, true) > 0 ? own : asked;
}

const Sample& Snapshot::sample(const QString& name) const
{
    return requireNamed(samples, name, msg::noSuchSample);
}

const Assignment& Snapshot::assignment(const QString& name) const
{
    return requireNamed(assignments, name, msg::noSuchAssignment);
}

const Assignment* Snapshot::assignmentOf(Stage stage) const
{
    const auto found = std::ranges::find(assignments, keyOf(stage), &Assignment::key);
    return found == assignments.end() || !codebook().screening ? nullptr : &*found;
}

Asked Snapshot::askedIn(const Assignment& assignment) const
{
    if (const std::optional<Stage> stage = parseStage(assignment.key); stage && codebook().screening)
        return askedAt(codebook(), *stage);
    return assignment.sample.isEmpty() ? asked : askedIn(sample(assignment.sample));
}

Search Snapshot::searchOf(const SourceFile& file) const
{
    const QString name = file.path.section('/', -1);
    const auto stored = std::ranges::find(searches, name, &Search::fileName);
    return stored == searches.end() ? Search{name, name} : *stored;
}

std::vector<Rater> Snapshot::raters() const
{
    std::vector<Rater> all;
    std::set<std::string> taken{"final"};
    for (const Teacher& teacher : codebook().teachers) {
        all.push_back({teacher.key, teacher.label, RaterKind::Teacher, all.size()});
        taken.insert(teacher.key);
    }
    if (std::ranges::any_of(codebook().questions,
                            [](const Question& question) { return !question.earlierPath.empty(); }) &&
        taken.insert("earlier").second)
        all.push_back({"earlier", Tr::tr("File’s label"), RaterKind::Earlier, all.size()});
    for (const RaterKind kind : {RaterKind::Curator, RaterKind::Adjudicator, RaterKind::Model}) {
        for (const std::string& raterId : labels.raterIds()) {
            if (kindOf(raterId) != kind)
                continue;
            std::string name = (kind == RaterKind::Adjudicator ? "adjudicated-" : "") + std::string(personIn(raterId));
            while (!taken.insert(name).second)
                name.insert(0, kind == RaterKind::Model ? "direct-" : "human-");
            const QString label =
                kind == RaterKind::Model ? Tr::tr("%1 (model)").arg(toQString(name)) : toQString(name);
            all.push_back({name, label, kind, 0, raterId});
        }
    }
    all.push_back({"final", Tr::tr("Final answer"), RaterKind::Final});
    return all;
}

Rater Snapshot::reference() const
{
    // A stored rater keeps its name, so that old queries keep their meaning.
    const std::vector<Rater> all = raters();
    std::string name = "reference";
    while (std::ranges::any_of(all, [&](const Rater& rater) { return caseFolded(rater.name) == name; }))
        name.insert(0, "final-");
    return {name, Tr::tr("Reference"), RaterKind::Reference};
}

bool Snapshot::hasReference(QuestionIndex question) const
{
    return !codebook().questions[question].earlierPath.empty() || std::ranges::any_of(labels.raterIds(), isPerson);
}

Rater Snapshot::rater(std::string_view name) const
{
    std::vector<Rater> all = raters();
    all.push_back(reference());
    if (const auto exact = std::ranges::find(all, name, &Rater::name); exact != all.end())
        return *exact;
    QStringList names;
    for (const Rater& candidate : all) {
        if (caseFolded(candidate.name) == caseFolded(name))
            return candidate;
        names << toQString(candidate.name);
    }
    if (viewer && caseFolded(name) == "me") {
        const std::string raterId = curatorId(toQString(*viewer));
        const auto own = std::ranges::find(all, raterId, &Rater::raterId);
        return own != all.end() ? *own : Rater{"me", Tr::tr("Me"), RaterKind::Curator, 0, raterId};
    }
    if (const std::string* coder = findCoder(assignments, name))
        return {*coder, toQString(*coder), RaterKind::Curator, 0, curatorId(toQString(*coder))};
    if (isBlind)
        throw UsageError(msg::raterHidden(name));
    throw UsageError(msg::noSuchRater(name).followedBy(didYouMean(toQString(name), names)));
}

QString Snapshot::curatorName(const QString& typed) const
{
    QString name = typed.simplified().normalized(QString::NormalizationForm_C);
    if (const Message objection = checkCuratorName(codebook(), name); !objection.isEmpty())
        throw UsageError(objection);
    if (labels.raterIds().contains(curatorId(name)))
        return name;
    for (const std::string& raterId : labels.raterIds()) {
        if (caseFolded(raterId) == caseFolded(curatorId(name)))
            return toQString(personIn(raterId));
    }
    if (const std::string* coder = findCoder(assignments, name.toStdString()))
        return toQString(*coder);
    return name;
}

std::vector<std::string> keysOf(const Codebook& codebook, const Asked& asked)
{
    std::vector<std::string> keys;
    for (QuestionIndex question = 0; question < asked.size(); ++question) {
        if (asked[question])
            keys.push_back(codebook.questions[question].key);
    }
    return keys;
}

Message checkCuratorName(const Codebook& codebook, const QString& name)
{
    constexpr qsizetype longestName = 60;
    static const QRegularExpression forbidden(R"([:@,"*\\])");
    // Persian, Indic and Mongolian names are spelled with joiners. Anywhere else, one only makes two names look alike.
    static const QRegularExpression invisible(
        R"((?!(?<=[\p{L}\p{M}])(?<!\p{Latin})[\x{200c}\x{200d}\x{180e}])[\p{C}\p{Zl}\p{Zp}])");
    if (name.trimmed().isEmpty())
        return msg::curatorNameMissing();
    if (name.size() > longestName)
        return msg::curatorNameTooLong(longestName);
    if (name.contains(forbidden))
        return msg::curatorNameForbidden();
    if (const QRegularExpressionMatch found = invisible.match(name); found.hasMatch()) {
        return msg::curatorNameInvisible(
            QString::number(found.captured().toUcs4().constFirst(), 16).toUpper().rightJustified(4, u'0'));
    }
    const std::string key = caseFolded(name.trimmed().toStdString());
    if (key == "final" || key == "earlier" || codebook.findTeacher(key))
        return msg::raterNameTaken(name);
    return {};
}

Answer answerOf(const RecordLabels& labels, const Rater& rater, QuestionIndex question)
{
    if (rater.kind == RaterKind::Final)
        return labels.finalAnswer(question);
    const LabelSlot* slot = labels.findSlot(rater.raterId);
    return slot && slot->current() ? slot->current()->form.answer(question) : Answer();
}

} // namespace tiebreak

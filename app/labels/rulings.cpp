#include "app/labels/rulings.h"

#include "app/base/hash.h"
#include "app/base/json/members.h"
#include "app/base/text.h"

namespace tiebreak {
namespace {

/// Adjudications store this hash, so the way it is computed must never change.
std::string hashOfAnswers(const Codebook& codebook, const CoderAnswers& coders)
{
    std::uint64_t total = 0;
    for (const auto& [coder, answers] : coders) {
        std::uint64_t sum = 0;
        for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
            const Question& question = codebook.questions[index];
            const Answer& answer = answers[index];
            if (!answer.isAnswered() || (question.nullClass && answer.has(*question.nullClass)))
                continue;
            std::uint64_t hash = hashBytes(question.key);
            for (const ClassIndex chosen : answer.chosen())
                hash += hashBytes(question.classes[chosen].key);
            sum += mixBits(hash);
        }
        total += mixBits(hashBytes(coder) + sum);
    }
    return toHex(total);
}

LabelPtr labelOfCoder(const RecordLabels& labels, const std::string& coder)
{
    return labels.labelOf(std::string(curatorPrefix) + coder);
}

const CoderAnswers* basisOf(const RecordLabels& labels, const Ruling& ruling)
{
    if (ruling.answers)
        return &*ruling.answers;
    const auto found = labels.rulingBases.find(basisKeyOf(ruling));
    return found == labels.rulingBases.end() ? nullptr : &found->second;
}

bool dealtWith(const Label& adjudication, const CoderAnswers& basis, QuestionIndex question)
{
    std::set<std::string_view> given;
    for (const auto& [coder, answers] : basis) {
        if (answers[question].isAnswered())
            given.insert(answers[question].code());
    }
    return given.size() > 1 || adjudication.form.answer(question).isAnswered();
}

bool isUnchanged(const RecordLabels& labels, const CoderAnswers& basis, QuestionIndex question)
{
    return std::ranges::all_of(basis, [&](const auto& coder) {
        const LabelPtr now = labelOfCoder(labels, coder.first);
        return (now ? now->form.answer(question) : Answer()) == coder.second[question];
    });
}

bool holds(const RecordLabels& labels, const Label& adjudication, QuestionIndex question)
{
    const CoderAnswers* basis = basisOf(labels, adjudication.ruling);
    if (!basis || !dealtWith(adjudication, *basis, question) || !isUnchanged(labels, *basis, question))
        return false;
    // Leaving a record unresolved says nothing about a question on which the coders agreed.
    return adjudication.ruling.resolved || !adjudication.form.answer(question).isAnswered() ||
           !labels.isDisputed(question);
}

bool overrules(const Label& later, const Label& earlier)
{
    // In version 1 of `direct_labels`, only the shared series of revisions tells which decision came later.
    if (!later.ruling.answers)
        return later.revision > earlier.revision;
    const auto known = later.overrules.find(std::string(personIn(earlier.raterId)));
    return known != later.overrules.end() && known->second >= earlier.revision && later.revision > earlier.revision;
}

} // namespace

Decision standingDecision(const RecordLabels& labels, QuestionIndex question)
{
    std::vector<LabelPtr> holding;
    for (const LabelSlot& slot : labels.slots) {
        if (const LabelPtr& label = slot.current(); label && label->isAdjudication() && holds(labels, *label, question))
            holding.push_back(label);
    }
    LabelPtr latest;
    for (const LabelPtr& label : holding) {
        if (std::ranges::any_of(holding, [&](const LabelPtr& other) { return overrules(*other, *label); }))
            continue;
        if (latest && latest->form.answer(question) != label->form.answer(question))
            return {nullptr, true};
        if (!latest || std::tie(label->revision, label->raterId) > std::tie(latest->revision, latest->raterId))
            latest = label;
    }
    return {latest};
}

bool holdsAsAWhole(const RecordLabels& labels, const Label& adjudication)
{
    const CoderAnswers* basis = basisOf(labels, adjudication.ruling);
    for (QuestionIndex question = 0; basis && question < adjudication.form.responses.size(); ++question) {
        if (dealtWith(adjudication, *basis, question) && !isUnchanged(labels, *basis, question))
            return false;
    }
    return basis != nullptr;
}

Ruling rulingOn(const Codebook& codebook, const RecordLabels& labels, bool isResolved)
{
    Ruling ruling{isResolved};
    CoderAnswers answers;
    for (const LabelPtr& label : labels.curatorsLabels()) {
        const std::string coder(personIn(label->raterId));
        ruling.basedOn[coder] = label->revision;
        answers[coder] = label->form.answers();
    }
    ruling.answersHash = hashOfAnswers(codebook, answers);
    ruling.answers = std::move(answers);
    return ruling;
}

std::map<std::string, Revision> otherDecisions(const RecordLabels& labels, std::string_view raterId)
{
    std::map<std::string, Revision> revisions;
    for (const LabelSlot& slot : labels.slots) {
        if (const LabelPtr& label = slot.current(); label && label->isAdjudication() && slot.raterId != raterId)
            revisions[std::string(personIn(slot.raterId))] = label->revision;
    }
    return revisions;
}

std::string basisKeyOf(const Ruling& ruling)
{
    std::string key = ruling.answersHash;
    if (key.empty()) {
        for (const auto& [coder, revision] : ruling.basedOn)
            key += coder + ':' + std::to_string(revision) + ',';
    }
    return key;
}

void recoverRulingBases(const Codebook& codebook, RecordLabels& labels)
{
    for (const LabelSlot& slot : labels.slots) {
        const LabelPtr& label = slot.current();
        if (!label || !label->isAdjudication() || label->ruling.basedOn.empty() || basisOf(labels, label->ruling))
            continue;
        const Members entry(label->json);
        CoderAnswers basis;
        bool hasSameRevisions = true;
        for (const auto& [coder, revision] : label->ruling.basedOn) {
            const LabelPtr now = labelOfCoder(labels, coder);
            hasSameRevisions = hasSameRevisions && now && now->revision == revision;
            std::vector<Answer>& answers = basis[coder] = (now ? now->form : Form::blank(codebook)).answers();
            // The entry has a key for each question that the codebook had at the time.
            for (QuestionIndex question = 0; question < answers.size(); ++question) {
                if (!entry.contains(codebook.questions[question].key) && !label->ruling.answersHash.empty())
                    answers[question] = {};
            }
        }
        const std::string& hash = label->ruling.answersHash;
        if (hash.empty() ? hasSameRevisions : hash == hashOfAnswers(codebook, basis))
            labels.rulingBases[basisKeyOf(label->ruling)] = std::move(basis);
    }
}

QString likelyAdjudicator(const Snapshot& snapshot, const QString& curator)
{
    QStringList adjudicators;
    bool isCoder = false;
    for (const Rater& rater : snapshot.raters()) {
        const QString name = toQString(personIn(rater.raterId));
        if (rater.kind == RaterKind::Adjudicator)
            adjudicators << name;
        isCoder = isCoder || (rater.kind == RaterKind::Curator && name == curator);
    }
    return isCoder && !adjudicators.contains(curator) ? adjudicators.value(0) : curator;
}

} // namespace tiebreak

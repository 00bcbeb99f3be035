#include "app/labels/standing.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/rulings.h"
#include "app/source/duplicates/citation.h"
#include "app/source/index/columns.h"

namespace tiebreak {
namespace {

/// What all the copies of a work say on one question.
struct Outcome {
    Answer answer;
    bool isConflict = false;
    bool copiesDiffer = false;
};

Outcome outcomeOn(const Snapshot& snapshot, std::span<const Row> copies, QuestionIndex question)
{
    Outcome outcome;
    std::set<std::string> given;
    std::set<std::string_view> voters;
    bool isFinal = false;
    unsigned quorum = 0;
    for (const Row row : copies) {
        const RecordLabels& labels = snapshot.labels.at(row);
        if (labels.slots.empty())
            continue;
        if (const Answer answer = labels.finalAnswer(question); answer.isAnswered()) {
            given.emplace(answer.code());
            isFinal = true;
            continue;
        }
        outcome.isConflict =
            outcome.isConflict || labels.isDisputed(question) || standingDecision(labels, question).isClash;
        for (const LabelPtr& label : labels.curatorsLabels()) {
            if (label->form.answer(question).isAnswered()) {
                given.emplace(label->form.answer(question).code());
                voters.insert(label->raterId);
            }
        }
        quorum = labels.quorums ? (*labels.quorums)[question] : 0;
    }
    outcome.copiesDiffer = !outcome.isConflict && given.size() > 1;
    outcome.isConflict = outcome.isConflict || outcome.copiesDiffer;
    if (!outcome.isConflict && !given.empty() && (isFinal || (quorum > 0 && voters.size() >= quorum)))
        outcome.answer = Answer::fromCode(*given.begin());
    return outcome;
}

std::size_t fullnessOf(const Snapshot& snapshot, Row row)
{
    constexpr std::size_t forAbstract = 10;
    const Table& table = snapshot.index->table();
    const Codebook& codebook = snapshot.codebook();
    std::size_t fullness =
        snapshot.storedAbstract(row) || !table.view(codebook.textField, row).empty() ? forAbstract : 0;
    for (const std::string_view field : std::initializer_list<std::string_view>{codebook.titleField, codebook.doiField,
                                                                                codebook.yearField, "authors", "venue"})
        fullness += table.text(field, row).empty() ? 0 : 1;
    const Pagination place(table, row);
    return fullness + (place.volume.empty() ? 0 : 1) + (place.pages.empty() ? 0 : 1);
}

Row leadAmong(const Snapshot& snapshot, std::span<const Row> copies, QuestionIndex flag)
{
    return std::ranges::max(copies, {}, [&](Row row) {
        const RecordLabels& labels = snapshot.labels.at(row);
        return std::tuple(labels.answerCount(flag), labels.curatorsLabels().size(), !labels.pdf.empty(),
                          fullnessOf(snapshot, row));
    });
}

} // namespace

std::string_view keyOf(Standing standing)
{
    return standingKeys.at(static_cast<std::size_t>(standing));
}

std::optional<Standing> parseStanding(std::string_view key)
{
    const auto* found = std::ranges::find(standingKeys, key);
    return found == standingKeys.end() ? std::nullopt
                                       : std::optional(static_cast<Standing>(found - standingKeys.begin()));
}

QString describe(Standing standing)
{
    switch (standing) {
    case Standing::Repeat: return Tr::tr("In another search of its database");
    case Standing::Duplicate: return Tr::tr("Duplicate");
    case Standing::ToScreen: return Tr::tr("Awaiting screening");
    case Standing::ScreeningConflict: return Tr::tr("Conflict at screening");
    case Standing::LeftUnread: return Tr::tr("Left unread");
    case Standing::ScreenedOut: return Tr::tr("Excluded by its abstract");
    case Standing::NotRetrieved: return Tr::tr("Not retrieved");
    case Standing::ToAssess: return Tr::tr("Awaiting assessment");
    case Standing::AssessmentConflict: return Tr::tr("Conflict at full text");
    case Standing::Excluded: return Tr::tr("Excluded");
    case Standing::Included: break;
    }
    return Tr::tr("Included");
}

std::optional<QuestionIndex> screeningFlag(const Codebook& codebook)
{
    if (codebook.screening)
        return codebook.screening->fullText;
    std::optional<QuestionIndex> found;
    for (const QuestionIndex index : codebook.displayOrder) {
        if (codebook.questions[index].kind == QuestionKind::Flag &&
            (!found || codebook.questions[index].key == "included"))
            found = index;
    }
    return found;
}

Standings::Standings(SnapshotPtr snapshot, std::optional<QuestionIndex> flag)
    : snapshot_(std::move(snapshot)), flag_(flag ? *flag : screeningFlag(snapshot_->codebook()).value())
{
    const Codebook& codebook = snapshot_->codebook();
    if (codebook.screening && codebook.screening->fullText == flag_) {
        abstract_ = codebook.screening->abstract;
        reason_ = codebook.screening->reason;
    }
    for (QuestionIndex index = 0; index < codebook.questions.size() && !reason_; ++index) {
        if (codebook.questions[index].condition == Condition{flag_, flagNo})
            reason_ = index;
    }
    for (const SourceFile& file : snapshot_->index->files())
        databases_.push_back(snapshot_->searchOf(file).database.toStdString());
}

std::size_t Standings::fileOf(Row row) const
{
    return databases_.size() == 1 ? 0 : snapshot_->index->table().word(columns::file, row);
}

Work Standings::judge(std::span<const Row> copies, Row lead) const
{
    const auto isMarked = [&](bool RecordLabels::* mark) {
        return std::ranges::any_of(copies, [&](Row row) { return snapshot_->labels.at(row).*mark; });
    };
    const auto isAnswered = [&](QuestionIndex question) {
        return std::ranges::any_of(copies,
                                   [&](Row row) { return snapshot_->labels.at(row).answerCount(question) > 0; });
    };
    const QuestionIndex first = abstract_.value_or(flag_);
    Outcome outcome = outcomeOn(*snapshot_, copies, first);
    if (outcome.isConflict)
        return {lead, Standing::ScreeningConflict, {}, outcome.copiesDiffer};
    if (!outcome.answer.isAnswered())
        return {lead, isMarked(&RecordLabels::isLeftUnread) && !isAnswered(first) ? Standing::LeftUnread
                                                                                  : Standing::ToScreen};
    if (abstract_ && outcome.answer.has(flagNo))
        return {lead, Standing::ScreenedOut};

    if (abstract_)
        outcome = outcomeOn(*snapshot_, copies, flag_);
    if (outcome.answer.has(flagYes))
        return {lead, Standing::Included};
    if (!outcome.answer.isAnswered() && !outcome.isConflict)
        return {lead, isMarked(&RecordLabels::isNotRetrieved) && !isAnswered(flag_) ? Standing::NotRetrieved
                                                                                    : Standing::ToAssess};
    if (!outcome.isConflict)
        outcome = reason_ ? outcomeOn(*snapshot_, copies, *reason_) : Outcome();
    if (outcome.isConflict)
        return {lead, abstract_ ? Standing::AssessmentConflict : Standing::ScreeningConflict, {}, outcome.copiesDiffer};
    return {lead, Standing::Excluded, outcome.answer};
}

std::shared_ptr<const Standings::Group> Standings::groupOf(Row row) const
{
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const Group>& known = groups_[snapshot_->copies().firstOf(row)];
    if (!known) {
        const std::vector<Row> copies = snapshot_->copies().membersOf(row);
        Group group{judge(copies, leadAmong(*snapshot_, copies, flag_))};
        group.countedFiles.emplace(databaseOf(group.work.lead), fileOf(group.work.lead));
        for (const Row copy : copies)
            group.countedFiles.try_emplace(databaseOf(copy), fileOf(copy));
        known = std::make_shared<const Group>(std::move(group));
    }
    return known;
}

std::pair<Work, Standing> Standings::placeOf(Row row) const
{
    if (!snapshot_->copies().hasOthers(row)) {
        const Work work = judge(std::span(&row, 1), row);
        return {work, work.standing};
    }
    const std::shared_ptr<const Group> group = groupOf(row);
    if (row == group->work.lead)
        return {group->work, group->work.standing};
    return {group->work,
            group->countedFiles.at(databaseOf(row)) == fileOf(row) ? Standing::Duplicate : Standing::Repeat};
}

std::vector<Row> Standings::leadsWhere(const std::function<bool(Standing)>& test) const
{
    std::vector<Row> leads;
    for (Row row = 0; row < snapshot_->index->rowCount(); ++row) {
        if (const auto [work, standing] = placeOf(row); work.lead == row && test(standing))
            leads.push_back(row);
    }
    return leads;
}

Row Standings::firstReportOf(Row row) const
{
    for (const Row member : snapshot_->pairings->studies().membersOf(row)) {
        if (standingOf(member) == Standing::Included)
            return member;
    }
    return row;
}

std::map<std::string, ClassIndex> Standings::votesOn(Row row, QuestionIndex flag) const
{
    std::map<std::string, ClassIndex> votes;
    for (const Row copy : snapshot_->copies().membersOf(row)) {
        for (const LabelPtr& label : snapshot_->labels.at(copy).curatorsLabels()) {
            for (const ClassIndex chosen : label->form.answer(flag).chosen())
                votes.try_emplace(std::string(personIn(label->raterId)), chosen);
        }
    }
    return votes;
}

} // namespace tiebreak

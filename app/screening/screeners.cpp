#include "app/screening/screeners.h"

#include "app/analysis/hunt/hunt_order.h"
#include "app/analysis/team/dealing.h"
#include "app/analysis/team/work_lists.h"
#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/query/screening_fields.h"
#include "app/query/team_fields.h"
#include "app/query/terms.h"
#include "app/screening/messages.h"

#include <QDir>

namespace tiebreak {
namespace {

class StageDealer {
public:
    StageDealer(Transaction& transaction, const Standings& standings, Stage stage)
        : transaction_(transaction),
          standings_(standings),
          design_(*standings.snapshot().assignmentOf(stage)),
          stage_(stage),
          flag_(standings.snapshot().codebook().screening.value().flagOf(stage))
    {
    }

    void deal(Row row, bool mayTakeBack)
    {
        std::map<unsigned, std::string> held;
        for (const Seat& seat : standings_.snapshot().labels.at(row).seats) {
            if (seat.assignmentKey == design_.key)
                held[seat.number] = seat.coder;
        }
        std::vector<std::string> wanted = screenersOf(row, held);
        std::set<unsigned> taken;
        for (const auto& [number, coder] : held) {
            if (std::erase(wanted, coder) > 0 || !mayTakeBack)
                taken.insert(number);
            else
                transaction_.mark(row, EventType::Seat, Seat{design_.key, number}.subject(), {});
        }
        unsigned free = 0;
        for (const std::string& coder : wanted) {
            while (!taken.insert(free).second)
                ++free;
            transaction_.mark(row, EventType::Seat, Seat{design_.key, free}.subject(), coder);
        }
    }

private:
    /// Whoever has screened the record keeps it. So does whoever holds it already, while it needs them.
    std::vector<std::string> screenersOf(Row row, const std::map<unsigned, std::string>& held) const
    {
        std::vector<std::string> chosen;
        for (const LabelPtr& label : standings_.snapshot().labels.at(row).curatorsLabels()) {
            if (label->form.answer(flag_).isAnswered() && isScreener(personIn(label->raterId)))
                chosen.emplace_back(personIn(label->raterId));
        }
        if (!isWaiting(standings_.standingOf(row)))
            return chosen;
        std::map<std::string, ClassIndex> counted = standings_.votesOn(row, flag_);
        std::vector<std::string> candidates;
        std::ranges::transform(held, std::back_inserter(candidates), [](const auto& seat) { return seat.second; });
        std::ranges::move(inOrderOfLots(row), std::back_inserter(candidates));
        for (const std::string& name : candidates) {
            if (counted.size() < design_.overlap && isScreener(name) && counted.try_emplace(name).second)
                chosen.push_back(name);
        }
        return chosen;
    }

    bool isScreener(std::string_view name) const { return std::ranges::count(design_.coders, name) > 0; }

    bool isWaiting(Standing standing) const
    {
        return stage_ == Stage::Abstract ? standing == Standing::ToScreen || standing == Standing::LeftUnread
                                         : standing == Standing::ToAssess || standing == Standing::NotRetrieved;
    }

    std::vector<std::string> inOrderOfLots(Row row) const
    {
        std::vector<std::string> names = design_.coders;
        const std::uint64_t record = hashBytes(design_.key + standings_.snapshot().index->id(row));
        std::ranges::sort(names, {}, [&](const std::string& name) { return mixBits(record + hashBytes(name)); });
        return names;
    }

    Transaction& transaction_;
    const Standings& standings_;
    const Assignment& design_;
    Stage stage_;
    QuestionIndex flag_;
};

} // namespace

void SetScreeners::applyTo(Transaction& transaction) const
{
    const Snapshot& snapshot = transaction.snapshot();
    if (!snapshot.codebook().screening)
        throw UsageError(msg::notAScreeningReview(snapshot.index->source()));
    const Assignment* before = snapshot.assignmentOf(setup.stage);
    const std::string key(keyOf(setup.stage));
    const Assignment design{.name = toQString(key),
                            .coders = codersNamed(snapshot, setup.screeners),
                            .overlap = std::clamp(setup.perRecord, 1U, 2U),
                            .time = before ? before->time : transaction.time()};
    if (design.overlap > design.coders.size())
        throw UsageError(msg::tooFewScreeners());
    transaction.set(EventType::Assignment, key, design.toText());
}

void DealStages::applyTo(Transaction& transaction)
{
    // A copy that lacks a search would take back what the others have dealt.
    const QDir folder(transaction.snapshot().index->source());
    const auto isThere = [&](const Search& search) { return folder.exists(search.fileName); };
    if (!isScreeningReview(transaction.snapshot()))
        return;
    const bool mayTakeBack = std::ranges::all_of(transaction.snapshot().searches, isThere);
    const Standings standings(transaction.stateBefore().snapshot);
    std::array dealers{StageDealer(transaction, standings, Stage::Abstract),
                       StageDealer(transaction, standings, Stage::FullText)};
    const Row rowCount = transaction.snapshot().index->rowCount();
    for (Row row = 0; row < rowCount; ++row) {
        // This loop is half of the progress bar. Storing takes about as long again, and cannot be stopped.
        transaction.progress().step(row, 2 * std::uint64_t{rowCount});
        for (StageDealer& dealer : dealers)
            dealer.deal(row, mayTakeBack);
    }
}

Count LeaveUnread::applyTo(Transaction& transaction) const
{
    const Standings standings(transaction.stateBefore().snapshot);
    Count count = 0;
    for (const RecordIdentity& record : records) {
        transaction.progress().step(count, 2 * records.size());
        const Row row = transaction.rowOf(record);
        if (standings.standingOf(row) == Standing::ToScreen &&
            transaction.snapshot().labels.at(row).curatorsLabels().empty()) {
            transaction.mark(row, EventType::LeftUnread, {}, "1");
            ++count;
        }
    }
    return count;
}

void ResumeScreening::applyTo(Transaction& transaction)
{
    transaction.snapshot().labels.forEach([&](Row row, const RecordLabels& labels) {
        if (labels.isLeftUnread)
            transaction.mark(row, EventType::LeftUnread, {}, {});
    });
}

bool isScreeningReview(const Snapshot& snapshot)
{
    return snapshot.assignmentOf(Stage::Abstract) && snapshot.assignmentOf(Stage::FullText);
}

StageSetup setupOf(const Snapshot& snapshot, Stage stage)
{
    const Assignment* design = snapshot.assignmentOf(stage);
    if (!design)
        throw UsageError(msg::notAScreeningReview(snapshot.index->source()));
    return {stage, design->coders, design->overlap};
}

std::optional<Stage> stageIn(const Snapshot& snapshot, const ViewSpec& spec)
{
    if (!snapshot.codebook().screening)
        return std::nullopt;
    if (const Assignment* assignment = assignmentIn(snapshot, spec))
        return parseStage(assignment->key);
    const QStringList named = chosenValues(spec.query, "prisma") + chosenValues(spec.query, "prisma.work");
    if (named.isEmpty())
        return std::nullopt;
    const bool isAllPast = std::ranges::all_of(named, [](const QString& key) {
        return isPastAbstract(parseStanding(key.toLower().toStdString()).value_or(Standing::ToScreen));
    });
    return isAllPast ? Stage::FullText : Stage::Abstract;
}

ViewSpec queueAt(const Snapshot& snapshot, Stage stage, const std::string& screener)
{
    ViewSpec queue = queueOf(snapshot, *snapshot.assignmentOf(stage), screener);
    const auto hunt = std::ranges::find(snapshot.hunts, queue.query, &Hunt::query);
    if (const auto subject =
            hunt == snapshot.hunts.end() ? std::nullopt : subjectOf(snapshot.codebook(), hunt->subject))
        queue.sort = huntSort(snapshot.codebook(), *subject);
    return queue;
}

ViewSpec conflictsAt(const SnapshotPtr& snapshot, Stage stage)
{
    return {FlowQueries(Standings(snapshot)).ofWorks(conflictStandingAt(stage)) + " is:labeled"};
}

ViewSpec settledAt(const SnapshotPtr& snapshot, Stage stage)
{
    const StageQuestions questions = snapshot->codebook().screening.value();
    QString disputed = "has:" + disputedField(snapshot, questions.flagOf(stage)).name;
    if (stage == Stage::FullText)
        disputed += ',' + disputedField(snapshot, questions.reason).name;
    return {queryOf(*snapshot->assignmentOf(stage)) + ' ' + disputed};
}

} // namespace tiebreak

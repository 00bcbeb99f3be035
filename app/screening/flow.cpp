#include "app/screening/flow.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/screening_fields.h"

namespace tiebreak {
namespace {

struct Tallies {
    std::array<Count, standingKeys.size()> byStanding{};
    std::map<std::string_view, Count> byDatabase;
    std::map<std::string, Count> byReason;
    Count studies = 0;
    Count contestedCopies = 0;
};

Tallies tallyStandings(const Standings& standings, const Progress& progress)
{
    constexpr Row rowsInStep = 4096;
    const Row rowCount = standings.snapshot().index->rowCount();
    Tallies tallies;
    for (Row row = 0; row < rowCount; ++row) {
        if (row % rowsInStep == 0)
            progress.step(row, rowCount);
        const Standing standing = standings.standingOf(row);
        ++tallies.byStanding.at(static_cast<std::size_t>(standing));
        tallies.byDatabase[standings.databaseOf(row)] += standing == Standing::Repeat ? 0 : 1;
        if (standing == Standing::Excluded)
            ++tallies.byReason[std::string(standings.workOf(row).reason.code())];
        else if (standing == Standing::Included)
            tallies.studies += standings.firstReportOf(row) == row ? 1 : 0;
        else if (standing == Standing::ScreeningConflict)
            tallies.contestedCopies += standings.workOf(row).copiesDiffer ? 1 : 0;
    }
    return tallies;
}

QStringList cautionsOnSearches(const Snapshot& snapshot)
{
    QStringList cautions;
    for (const Search& search : snapshot.searches) {
        if (std::ranges::none_of(snapshot.index->files(),
                                 [&](const SourceFile& file) { return file.path.section('/', -1) == search.fileName; }))
            cautions << Tr::tr("The search %1 is missing, and its records are not counted.").arg(search.fileName);
    }
    if (snapshot.index->hasSkipped())
        cautions << Tr::tr("Some records could not be read, and are not counted.");
    return cautions;
}

void putCommonestFirst(std::vector<FlowCount>& counts)
{
    std::ranges::stable_sort(counts, std::greater(), &FlowCount::count);
}

} // namespace

Flow::Flow(const SnapshotPtr& snapshot, std::optional<QuestionIndex> flag, const Progress& progress)
    : possiblePairs(snapshot->pairings->duplicates(progress).possible.size()), cautions(cautionsOnSearches(*snapshot))
{
    using enum Standing;
    const Standings standings(snapshot, flag);
    const FlowQueries queries(standings);
    const Tallies tallies = tallyStandings(standings, progress);
    const auto sum = [&](std::string_view key, const QString& label, const std::vector<Standing>& parts) {
        FlowCount total{std::string(key), label, 0, queries.of(parts)};
        for (const Standing part : parts)
            total.count += tallies.byStanding.at(static_cast<std::size_t>(part));
        return total;
    };
    hasTwoStages = standings.hasTwoStages();
    for (std::size_t at = 0; at < byStanding.size(); ++at)
        byStanding.at(at) = sum(standingKeys.at(at), describe(static_cast<Standing>(at)), {static_cast<Standing>(at)});
    identified = {"identified", Tr::tr("Identified"), snapshot->index->rowCount() - (*this)[Repeat].count,
                  '-' + queries.of({Repeat})};
    awaiting = sum("awaiting", Tr::tr("Awaiting a decision"), {ToScreen, ScreeningConflict});
    assessed = sum("assessed", Tr::tr("Assessed at full text"), {Excluded, Included});
    sought =
        sum("sought", Tr::tr("Sought for retrieval"), {NotRetrieved, ToAssess, AssessmentConflict, Excluded, Included});
    screened = hasTwoStages ? sum("screened", Tr::tr("Screened"),
                                  {ScreenedOut, NotRetrieved, ToAssess, AssessmentConflict, Excluded, Included})
                            : sum("screened", Tr::tr("Screened"), {Excluded, Included});
    studies = {"studies", Tr::tr("Studies included"), tallies.studies, queries.ofStudies()};
    contestedCopies = tallies.contestedCopies;

    for (const auto& [name, count] : tallies.byDatabase)
        databases.push_back({"database", toQString(name), count, queries.ofDatabase(std::string(name))});
    putCommonestFirst(databases);
    if (const std::optional<QuestionIndex> reason = standings.reasonQuestion()) {
        const Question& question = snapshot->codebook().questions[*reason];
        for (const auto& [code, count] : tallies.byReason) {
            const Answer answer = Answer::fromCode(code);
            reasons.push_back({"reason", answer.isAnswered() ? question.describe(answer) : Tr::tr("No reason given"),
                               count, queries.ofReason(question, answer)});
        }
    }
    std::ranges::sort(reasons, {}, &FlowCount::label);
    putCommonestFirst(reasons);
}

Count Flow::waiting() const
{
    return awaiting.count + (*this)[Standing::ToAssess].count + (*this)[Standing::AssessmentConflict].count;
}

std::vector<FlowCount> Flow::lines() const
{
    using enum Standing;
    std::vector<FlowCount> all{identified};
    const auto addAs = [&](FlowCount line, const QString& label) {
        line.label = label;
        all.push_back(std::move(line));
    };
    for (const FlowCount& database : hasTwoStages ? databases : std::vector<FlowCount>())
        addAs(database, Tr::tr("Identified: %1").arg(database.label));
    addAs((*this)[Duplicate], Tr::tr("Duplicates"));
    if ((*this)[LeftUnread].count > 0)
        all.push_back((*this)[LeftUnread]);
    all.push_back(awaiting);
    if (contestedCopies > 0)
        all.push_back({"contested_copies", Tr::tr("Awaiting: copies were decided differently"), contestedCopies});
    all.push_back(screened);
    if (hasTwoStages) {
        all.insert(all.end(), {(*this)[ScreenedOut], sought, (*this)[NotRetrieved], (*this)[ToAssess],
                               (*this)[AssessmentConflict], assessed});
    }
    all.push_back((*this)[Excluded]);
    for (const FlowCount& reason : reasons)
        addAs(reason, Tr::tr("Excluded: %1").arg(reason.label));
    if (hasTwoStages || studies.count != (*this)[Included].count)
        all.push_back(studies);
    all.push_back((*this)[Included]);
    return all;
}

ReportTable Flow::table() const
{
    ReportTable made{{Tr::tr("Stage"), Tr::tr("Records")}};
    for (const FlowCount& line : lines())
        made.rows.push_back({ReportCell::ofText(line.label, line.query), ReportCell::ofCount(line.count, line.query)});
    return made;
}

} // namespace tiebreak

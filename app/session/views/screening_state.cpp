#include "app/session/views/screening_state.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/screening_fields.h"
#include "app/query/syntax.h"
#include "app/screening/full_texts.h"

#include <QFileInfo>

namespace tiebreak {
namespace {

std::vector<ReportCell> cellsOfReport(const Standings& standings, Row row, bool isLinked)
{
    const Index& index = *standings.snapshot().index;
    const QString query =
        isLinked ? FlowQueries(standings).of({standings.standingOf(row)}) + " id:" + quoted(toQString(index.id(row)))
                 : QString();
    return {ReportCell::ofText(shortCitation(index, row), query),
            ReportCell::ofText(toQString(index.title(row)).simplified(), query)};
}

void listReports(const Standings& standings, ScreeningState& state)
{
    const Snapshot& snapshot = standings.snapshot();
    state.reports.columns = {Tr::tr("Report"), Tr::tr("Title"), Tr::tr("PDF")};
    std::vector<std::vector<ReportCell>> supplied;
    for (const Row row : standings.leadsWhere(isPastAbstract)) {
        const QString name = toQString(pdfNameOf(snapshot, row));
        const bool hasFile =
            !name.isEmpty() && QFileInfo::exists(fullTextsFolder(snapshot.index->source()) + '/' + name);
        const bool isGivenUp = standings.standingOf(row) == Standing::NotRetrieved;
        QString pdf = name.isEmpty() ? Tr::tr("None yet") : Tr::tr("File is missing");
        if (hasFile || isGivenUp)
            pdf = hasFile ? Tr::tr("Attached") : describe(Standing::NotRetrieved);
        auto& cells =
            (hasFile || isGivenUp ? supplied : state.reports.rows).emplace_back(cellsOfReport(standings, row, true));
        cells.push_back(ReportCell::ofText(pdf));
        cells.back().isMarked = !name.isEmpty() && !hasFile;
        state.withPdf += hasFile ? 1 : 0;
    }
    std::ranges::move(supplied, std::back_inserter(state.reports.rows));
}

void listStudies(const Standings& standings, ScreeningState& state)
{
    std::multimap<std::string, Row> firsts;
    std::map<Row, std::vector<Row>> reports;
    for (const Row row : standings.leadsWhere([](Standing standing) { return standing == Standing::Included; })) {
        reports[standings.firstReportOf(row)].push_back(row);
        if (reports.contains(row))
            firsts.emplace(folded(shortCitation(*state.snapshot->index, row).toStdString()), row);
    }
    state.studies.columns = {Tr::tr("Study"), Tr::tr("Report"), Tr::tr("Title")};
    for (const auto& [name, first] : firsts) {
        for (const Row row : reports[first]) {
            auto& cells = state.studies.rows.emplace_back(cellsOfReport(standings, row, false));
            cells.insert(cells.begin(),
                         ReportCell::ofText(row == first ? cells.front().text : Tr::tr("↳ the same study")));
            state.included.push_back(row);
        }
    }
}

} // namespace

ScreeningState::ScreeningState(SnapshotPtr counted, const Progress& progress) : snapshot(std::move(counted))
{
    snapshot->pairings->duplicates(progress);
    if (screeningFlag(snapshot->codebook()))
        flow.emplace(snapshot, std::nullopt, progress);
    if (!isScreeningReview(*snapshot))
        return;
    const Standings standings(snapshot);
    searches = countSearches(*snapshot);
    for (const Stage stage : tiebreak::stages)
        stages.try_emplace(stage, standings, stage);
    progress.throwIfCanceled();
    listReports(standings, *this);
    listStudies(standings, *this);
}

QString shortCitation(const Index& index, Row row)
{
    constexpr qsizetype longestName = 24;
    const QString author = toQString(index.table().view("authors", row)).section(',', 0, 0).simplified();
    const QString year = toQString(index.table().text(index.codebook().yearField, row));
    return (elided(author.isEmpty() ? toQString(index.id(row)) : author, longestName) + ' ' + year).trimmed();
}

} // namespace tiebreak

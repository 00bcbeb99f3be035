#include "app/base/text.h"
#include "app/cli/answers.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/review/pair_commands.h"
#include "app/screening/full_texts.h"
#include "app/screening/pdf_matching.h"
#include "app/screening/stage_progress.h"
#include "app/screening/start.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

std::vector<NewSearch> searchesGiven(const Invocation& invocation)
{
    std::vector<NewSearch> searches;
    for (const QString& path : invocation.values("search")) {
        NewSearch& search = searches.emplace_back(examineSearch(path, ProgressLine(Tr::tr("Reading")).progress()));
        if (invocation.isSet("database"))
            search.database = invocation.value("database");
        if (!search.caution.isEmpty())
            warn(search.caution.text());
    }
    return searches;
}

std::vector<std::string> screenersGiven(const Invocation& invocation)
{
    std::vector<std::string> names;
    for (const QString& name : invocation.names("screeners"))
        names.push_back(name.toStdString());
    return names;
}

void setScreeners(const Invocation& invocation, Review& review)
{
    const std::optional<Stage> only = parseStage(invocation.value("stage").toStdString());
    if (invocation.isSet("stage") && !only)
        throw UsageError(Tr::tr("--stage takes abstracts or full_texts."));
    if (invocation.isSet("per-record") && !QStringList{"1", "2"}.contains(invocation.value("per-record")))
        throw UsageError(Tr::tr("--per-record takes 1 or 2."));
    for (const Stage stage : stages) {
        StageSetup setup = setupOf(*review.snapshot(), stage);
        if (invocation.isSet("screeners"))
            setup.screeners = screenersGiven(invocation);
        if (invocation.isSet("per-record"))
            setup.perRecord = invocation.value("per-record").toUInt();
        if (only.value_or(stage) == stage)
            review.submit(SetScreeners{setup});
    }
}

void changeScreening(const Invocation& invocation, Review& review)
{
    if (invocation.isSet("search") && !invocation.isSet("start"))
        inform(addSearches(review, searchesGiven(invocation), {}).text());
    if (invocation.isAnySet({"screeners", "per-record"}))
        setScreeners(invocation, review);
    const SnapshotPtr snapshot = review.snapshot();
    for (const auto& [option, value] : invocation.inOrder({"not-retrieved", "same-study", "other-study"})) {
        const Rows rows = recordsNamed(*snapshot, value);
        if (option != "not-retrieved")
            review.submit(decisionOn(*review.snapshot(), Bond::Study, rows, option == "same-study", {}));
        for (const Row row : option == "not-retrieved" ? rows : Rows())
            review.submit(SetNotRetrieved{identify(*snapshot->index, row)});
    }
    if (invocation.isSet("pdfs"))
        inform(matchPdfs(review, invocation.values("pdfs"), ProgressLine(Tr::tr("Matching")).progress()).summary());
    review.submit(DealStages());
    waitForBackup(review);
}

void reportScreening(const Invocation& invocation, const SnapshotPtr& snapshot)
{
    const std::vector<SearchCounts> searches = countSearches(*snapshot);
    Json json{{"searches", Json::array()}};
    for (const auto& [search, records, firsts, isMissing] : searches) {
        json["searches"].push_back({{"file", search.fileName.toStdString()},
                                    {"database", search.database.toStdString()},
                                    {"records", records},
                                    {"new", firsts},
                                    {"missing", isMissing}});
    }
    QStringList parts{aligned(searchesTable(searches))};
    const Standings standings(snapshot);
    for (const Stage stage : stages) {
        const StageProgress progress(standings, stage);
        Json& entry = json[std::string(keyOf(stage))] = {{"per_record", progress.setup.perRecord},
                                                         {"observed", orNull(progress.agreement.observed)},
                                                         {"cohen_kappa", orNull(progress.agreement.cohenKappa)}};
        std::vector<QStringList> rows{{describe(stage), Tr::tr("Done"), Tr::tr("Left")}};
        for (const auto& [name, done, left] : progress.screeners) {
            entry["screeners"][name] = {{"done", done}, {"left", left}};
            rows.push_back({toQString(name), formatCount(done), formatCount(left)});
        }
        parts << (aligned(rows) + '\n' + progress.describeAgreement()).trimmed();
    }
    invocation.report(json, parts.join("\n\n"));
}

void runScreening(const Invocation& invocation)
{
    if (invocation.isSet("start")) {
        startReview({invocation.argument(0), searchesGiven(invocation), invocation.value("include"),
                     invocation.values("exclude"), screenersGiven(invocation)},
                    ProgressLine(Tr::tr("Starting")).progress());
    } else if (invocation.isAnySet({"include", "exclude"})) {
        throw UsageError(Tr::tr("--include and --exclude go with --start."));
    }
    const bool changes = invocation.isAnySet(
        {"search", "screeners", "per-record", "pdfs", "not-retrieved", "same-study", "other-study", "deal"});
    const auto review = invocation.open(changes ? Access::Write : Access::Read);
    setupOf(*review->snapshot(), Stage::Abstract);
    if (changes)
        changeScreening(invocation, *review);
    reportScreening(invocation, review->snapshot());
}

} // namespace

Command screeningCommand()
{
    return {"screening",
            Tr::tr("Start a screening review with two stages, add to it, or show how far it has come."),
            {"FOLDER"},
            {{"start", Tr::tr("Make FOLDER a new review, from --search and --screeners.")},
             {"search", Tr::tr("Add a database’s export. It may be given several times."), "FILE"},
             {"database", Tr::tr("The database that those files are from. By default it is guessed."), "NAME"},
             {"include", Tr::tr("The criteria for inclusion."), "TEXT"},
             {"exclude", Tr::tr("One reason for exclusion. It may be given several times."), "TEXT"},
             {"screeners", Tr::tr("Who screens."), "A,B"},
             {"per-record", Tr::tr("How many of them screen each record: 1 or 2."), "K"},
             {"stage", Tr::tr("Set those two for abstracts or for full_texts only."), "NAME"},
             {"deal", Tr::tr("Give the records that have reached a stage to its screeners.")},
             {"pdfs", Tr::tr("Attach the PDFs of a folder, by DOI or title."), "FOLDER"},
             {"not-retrieved", Tr::tr("Mark these reports as not retrieved."), "ID,ID"},
             {"same-study", Tr::tr("Link these reports as one study."), "ID,ID"},
             {"other-study", Tr::tr("Part these reports again."), "ID,ID"}},
            runScreening,
            "searches, abstracts, full_texts"};
}

} // namespace tiebreak::cli

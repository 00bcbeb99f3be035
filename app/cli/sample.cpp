#include "app/analysis/audit/adoption.h"
#include "app/analysis/audit/progress_tables.h"
#include "app/base/text.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/output/export/sample_export.h"
#include "app/query/syntax.h"
#include "app/review/roster.h"
#include "app/review/setting_commands.h"

namespace tiebreak::cli {
namespace {

void readDraws(const Invocation& invocation, Sample& design)
{
    design.allocation = Allocation::Manual;
    for (const QString& assignment : invocation.values("draw")) {
        const auto stratum = std::ranges::find(design.strata, assignment.section('=', 0, 0).trimmed(), &Stratum::name);
        bool isNumber = false;
        const qulonglong count = assignment.section('=', 1).toULongLong(&isNumber);
        if (stratum == design.strata.end() || !isNumber)
            throw UsageError(
                Tr::tr("--draw takes a stratum’s name and a number, as in rest=100, not “%1”.").arg(assignment));
        stratum->drawn = count;
    }
}

SampleRequest readSampleRequest(const Invocation& invocation, const SnapshotPtr& snapshot, Sample design)
{
    design.frame = invocation.value("where");
    design.seed = invocation.isSet("dry-run") ? 1 : invocation.wholeNumber("seed");
    for (const QString& assignment : invocation.values("stratum")) {
        if (!assignment.contains('='))
            throw UsageError(Tr::tr("--stratum takes NAME=QUERY, not “%1”.").arg(assignment));
        design.strata.push_back({assignment.section('=', 0, 0).trimmed(), assignment.section('=', 1)});
    }
    if (invocation.isSet("question")) {
        const Subject subject = requireOneClass(snapshot->codebook(), invocation.value("question"));
        design.target = keyOf(snapshot->codebook(), subject);
        if (design.strata.empty())
            design.strata = suggestStrata(snapshot, subject);
    }
    design.strata.push_back({"rest"});

    const auto allocation =
        parseAllocation(invocation.isSet("allocation") ? invocation.value("allocation") : "proportional");
    if (!allocation)
        throw UsageError(Tr::tr("--allocation is proportional, equal or neyman."));
    design.allocation = *allocation;
    if (invocation.isSet("draw")) {
        if (invocation.isSet("size") || invocation.isSet("allocation"))
            throw UsageError(Tr::tr("--draw takes the place of --size and --allocation."));
        readDraws(invocation, design);
        return {design};
    }
    const Count size = invocation.wholeNumber("size");
    design.minimum = invocation.isSet("minimum") ? invocation.wholeNumber("minimum")
                                                 : std::min<Count>(2, size / design.strata.size());
    return {design, size};
}

void makeSample(const Invocation& invocation, Review& review, const QString& name)
{
    const SnapshotPtr snapshot = review.snapshot();
    if (const Message objection = checkSampleName(*snapshot, name); !objection.isEmpty())
        throw UsageError(objection);
    Sample design{name};
    if (invocation.isSet("coders"))
        design.coders = static_cast<unsigned>(std::min<Count>(invocation.wholeNumber("coders"), mostCoders + 1));
    if (invocation.isSet("seed"))
        design.seed = invocation.wholeNumber("seed");
    ProgressLine line(Tr::tr("Drawing"));
    const DrawnSample drawn =
        invocation.isSet("from")
            ? adoptSample(*snapshot->index, invocation.value("from"), design, line.progress())
            : drawSample(snapshot, readSampleRequest(invocation, snapshot, design), line.progress());
    review.submit(StoreSample{snapshot->index, drawn});
    for (const Stratum& stratum : drawn.sample.strata) {
        if (stratum.size == 0)
            warn(Tr::tr("The stratum “%1” is empty.").arg(stratum.name));
    }
}

Asked readAsked(const Invocation& invocation, const Codebook& codebook)
{
    Asked asked(codebook.questions.size(), false);
    for (const QString& key : invocation.names("ask"))
        asked[requireQuestion(codebook, unquoted(key))] = true;
    return asked;
}

Json sampleToJson(const Sample& sample, const StudyProgress& studyProgress)
{
    Json strata = Json::array();
    for (const Stratum& stratum : sample.strata) {
        strata.push_back({{"name", stratum.name.toStdString()},
                          {"size", stratum.size},
                          {"drawn", stratum.drawn},
                          {"weight", stratum.drawn > 0 ? Json(stratum.weight()) : Json()},
                          {"query", stratum.query.toStdString()}});
    }
    return {{"name", sample.name.toStdString()},
            {"size", sample.drawn()},
            {"seed", sample.seed},
            {"coders", sample.coders},
            {"roster", sample.roster},
            {"questions", sample.questions},
            {"strata", strata},
            {"flow",
             {{"missing", studyProgress.missing},
              {"uncoded", studyProgress.uncoded},
              {"partly_coded", studyProgress.partlyCoded},
              {"agreed", studyProgress.agreed},
              {"in_conflict", studyProgress.inConflict},
              {"adjudicated", studyProgress.adjudicated},
              {"unresolved", studyProgress.unresolved}}}};
}

Json outlookToJson(const Estimate& expected)
{
    const ShareInterval interval = expected.interval.value();
    return {{"share", expected.value.value()}, {"low", interval.low}, {"high", interval.high}};
}

void showPlan(const Invocation& invocation, const QString& name)
{
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    const SamplePlan plan = planSample(snapshot, readSampleRequest(invocation, snapshot, {name}), {});
    if (!plan.outlook)
        throw UsageError(plan.objection);
    Json json{{"strata", sampleToJson(plan.sample, {})["strata"]},
              {"expected_at_half", outlookToJson(plan.outlook->atHalf)}};
    json["expected_by_scores"] = plan.outlook->byScores ? outlookToJson(*plan.outlook->byScores) : Json();
    invocation.report(json, aligned(designTable(plan.sample)) + "\n\n" + plan.outlook->describe());
}

void runSample(const Invocation& invocation)
{
    const QString name = invocation.required("name").simplified();
    const bool draws = invocation.isAnySet({"size", "draw", "stratum", "allocation", "minimum", "question", "where"});
    const bool makes = draws || invocation.isAnySet({"from", "seed", "coders"});
    if ((draws && invocation.isSet("from")) || (makes && invocation.isSet("remove")))
        throw UsageError(Tr::tr("Either draw a sample, or adopt one with --from, or give --remove."));

    if (invocation.isSet("dry-run") && !draws)
        throw UsageError(Tr::tr("--dry-run goes with --size or --draw."));
    if (invocation.isSet("dry-run"))
        return showPlan(invocation, name);
    const auto review =
        invocation.open(makes || invocation.isAnySet({"remove", "ask", "roster"}) ? Access::Write : Access::Read);
    if (invocation.isSet("remove")) {
        review->submit(RemoveSample{name});
        invocation.report({{"removed", name.toStdString()}},
                          Tr::tr("Removed the sample “%1”. Its labels stay.").arg(name));
        return;
    }
    // Every option is checked before anything is stored.
    const auto asked =
        invocation.isSet("ask") ? std::optional(readAsked(invocation, review->snapshot()->codebook())) : std::nullopt;
    std::set<std::string> roster;
    for (const QString& typed : invocation.names("roster"))
        roster.insert(review->snapshot()->curatorName(unquoted(typed)).toStdString());
    if (makes)
        makeSample(invocation, *review, name);
    else
        review->snapshot()->sample(name);
    if (asked)
        review->submit(AskQuestions{*asked, name});
    if (!roster.empty())
        review->submit(SetSampleCoders{name, roster});
    waitForBackup(*review);
    const Study study(review->snapshot(), name, {});
    const StudyProgress studyProgress = progressOf(study);
    if (const Message leftOut = cautionOnLeftOut(study); !leftOut.isEmpty())
        warn(leftOut.text() + ' ' + Tr::tr("--roster names the coders."));
    if (invocation.isSet("output"))
        exportSample(study, invocation.value("output"), ProgressLine(Tr::tr("Exporting")).progress());
    QStringList parts{describe(study.sample()), aligned(designTable(study.sample()))};
    if (!studyProgress.coders.empty())
        parts << aligned(flowTable(study, studyProgress)) << aligned(codersTable(studyProgress));
    invocation.report(sampleToJson(study.sample(), studyProgress), parts.join("\n\n"));
}

} // namespace

Command sampleCommand()
{
    return {
        "sample",
        Tr::tr("Draw or adopt a stratified sample, or show where one stands."),
        {"SOURCE"},
        {{"name", Tr::tr("The sample’s name. Required."), "S"},
         {"size", Tr::tr("Draw this many records."), "N"},
         {"seed", Tr::tr("The same seed gives the same sample. Required for a draw."), "K"},
         {"stratum", Tr::tr("A stratum. The first that matches wins, and other records are in “rest”."), "NAME=QUERY"},
         {"question", Tr::tr("The flag or question.class of most interest. Without --stratum, strata are made for it."),
          "Q"},
         {"allocation", Tr::tr("proportional (the default), equal, or neyman, which needs --question."), "HOW"},
         {"minimum", Tr::tr("The least to draw from each stratum. By default, 2."), "N"},
         {"draw", Tr::tr("Allocate by hand; give it once for each stratum."), "NAME=N"},
         whereOption(),
         {"dry-run", Tr::tr("Show the allocation and the interval to expect from it, and draw nothing.")},
         {"coders", Tr::tr("How many coders must agree for an answer to be final. By default, 1."), "N"},
         {"roster", Tr::tr("Count only these curators’ labels in the sample."), "NAME,NAME"},
         {"ask", Tr::tr("From now on, this sample and everyday labeling ask these questions."), "Q,Q"},
         {"from", Tr::tr("Adopt the sample in a table of id, stratum and stratum_size."), "FILE"},
         {{"o", "output"}, Tr::tr("Write the sample as CSV, with its weights and labels."), "FILE"},
         {"remove", Tr::tr("Forget the sample, and keep its labels.")}},
        runSample,
        "name, size, seed, coders, roster, questions, strata (name, size, drawn, weight, query), flow; --dry-run: "
        "strata, expected_at_half, expected_by_scores"};
}

} // namespace tiebreak::cli

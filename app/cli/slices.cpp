#include "app/analysis/disagreement/breakdowns.h"
#include "app/base/tr.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/query/terms.h"

namespace tiebreak::cli {
namespace {

void runSlices(const Invocation& invocation)
{
    invocation.required("raters");
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    const Subject subject = invocation.subject(snapshot->codebook());
    const std::vector<Rater> raters = invocation.raters(*snapshot);
    if (raters.size() != 2)
        throw UsageError(Tr::tr("--raters takes two names, separated by a comma."));
    const RaterPair pair{snapshot, invocation.value("where"), raters[0], raters[1]};
    const Slices slices = slicesOf(pair, subject, ProgressLine(Tr::tr("Searching")).progress());

    // Each query selects exactly its slice, also where some records were not compared.
    const bool areAllCompared = pair.select({}, {}).count() == slices.total.all;
    const QString scope = withTerm(pair.query, areAllCompared ? QString() : slices.within);
    Json listed = Json::array();
    QStringList lines;
    for (const Slice& slice : slices.best) {
        const QString query = withTerm(slice.query, scope);
        listed.push_back({{"query", query.toStdString()},
                          {"n", slice.count.all},
                          {"share", slice.share()},
                          {"low", slice.interval.low},
                          {"high", slice.interval.high},
                          {"stands_out", slice.standsOut},
                          {"sentence", describe(slices, slice).toStdString()}});
        lines << describe(slices, slice) + (slice.standsOut ? QString() : ' ' + Tr::tr("That could be chance."))
              << "    " + query;
    }
    if (const ReportCell headline = headlineOf(slices); headline.query.isEmpty())
        lines.prepend(headline.text);
    if (!slices.best.empty())
        lines << QString() << cautionOnSlices();
    invocation.report({{"n", slices.total.all},
                       {"share", orNull(shareOf(slices.total.marked, slices.total.all))},
                       {"slices", listed}},
                      lines.join('\n'));
}

} // namespace

Command slicesCommand()
{
    return {
        "slices",
        Tr::tr("Find the groups of records in which two raters differ most."),
        {"SOURCE"},
        {{"question", Tr::tr("A question, or one class of it as categories.sts. Required."), "Q"},
         {"raters", Tr::tr("Two raters, such as a teacher and “reference”, separated by a comma. Required."), "NAMES"},
         whereOption()},
        runSlices,
        "n, share, slices (query, n, share, low, high, stands_out, sentence)"};
}

} // namespace tiebreak::cli

#include "app/analysis/disagreement/breakdowns.h"

#include "app/analysis/stats/answer_counts.h"
#include "app/analysis/stats/groups.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/syntax.h"

namespace tiebreak {
namespace {

struct Siding {
    QString kind;
    QString query;
    /// The query terms for records whose final answer is the first rater's, and for those where it is the second's.
    QString asFirst;
    QString asSecond;
    Count withFirst = 0;
    Count withSecond = 0;
    Count withNeither = 0;

    Count total() const { return withFirst + withSecond + withNeither; }
};

void addSidings(const RaterPair& pair, Subject subject, const AnswerCounts& counts, std::vector<Siding>& sidings)
{
    const Question& question = pair.codebook().questions[subject.question];
    const Rater final = pair.snapshot->rater("final");
    const auto term = [&](const Rater& rater, int chosen) {
        return subject.classIndex ? pair.says(rater, subject.question, *subject.classIndex, chosen == flagYes)
                                  : pair.says(rater, subject.question, chosen);
    };
    const auto kindOf = [&](const std::vector<int>& pattern) {
        if (subject.classIndex)
            return Tr::tr("Only %1 says %2")
                .arg((pattern[0] == flagYes ? pair.first : pair.second).label,
                     question.classes[*subject.classIndex].label);
        return Tr::tr("%1: %2 ≠ %3: %4")
            .arg(pair.first.label, question.classes[pattern[0]].label, pair.second.label,
                 question.classes[pattern[1]].label);
    };
    for (const auto& [pattern, count] : ratingsOf(pair.codebook(), subject, counts, 3).patterns) {
        if (pattern[0] == pattern[1] || std::ranges::count(pattern, Ratings::none) > 0)
            continue;
        const QString query = term(pair.first, pattern[0]) + ' ' + term(pair.second, pattern[1]);
        if (sidings.empty() || sidings.back().query != query) {
            sidings.push_back({kindOf(pattern), query, term(final, pattern[0]), term(final, pattern[1])});
        }
        Siding& siding = sidings.back();
        if (pattern[2] == pattern[0])
            siding.withFirst += count;
        else
            (pattern[2] == pattern[1] ? siding.withSecond : siding.withNeither) += count;
    }
}

ReportTable ratesTable(const QString& heading, const std::vector<Group>& groups, const QString& compared,
                       const QString& differing)
{
    ReportTable table{
        {heading, Tr::tr("Compared"), Tr::tr("Differ"), Tr::tr("Share"), Tr::tr("95% from"), Tr::tr("to")}};
    for (const Group& group : groups) {
        const ShareInterval interval = wilsonInterval(group.marked, group.count);
        ReportCell share = ReportCell::ofShare(group.marked, group.count, group.query + ' ' + differing);
        share.interval = interval;
        table.rows.push_back({ReportCell::ofText(group.label),
                              ReportCell::ofCount(group.count, group.query + ' ' + compared),
                              ReportCell::ofCount(group.marked, share.query),
                              share,
                              {formatShare(interval.low), formatNumber(interval.low)},
                              {formatShare(interval.high), formatNumber(interval.high)}});
    }
    return table;
}

} // namespace

std::vector<Field> breakdownFields(const SnapshotPtr& snapshot)
{
    const QStringList& facets = snapshot->codebook().presentation.facets;
    std::vector<Field> fields = allFields(snapshot);
    std::erase_if(fields, [&](const Field& field) {
        return !canGroupBy(snapshot->codebook(), field) || field.role == FieldRole::Score;
    });
    std::ranges::stable_sort(fields, {}, [&](const Field& field) {
        return std::tuple(static_cast<std::size_t>(facets.indexOf(field.name)), field.role != FieldRole::Source,
                          field.name != "year", field.isList);
    });
    return fields;
}

ReportTable splitRates(const RaterPair& pair, Subject subject, const QString& fieldName, const Progress& progress)
{
    constexpr std::size_t mostRanked = 5000;
    constexpr std::size_t mostShown = 200;
    const Field field = findField(pair.snapshot, fieldName);
    const QString compared = pair.comparedOn(subject);
    const QString differing = pair.differOn(subject);
    const Selection marked(pair.snapshot, differing, progress);
    std::vector<Group> groups =
        countGroups(pair.snapshot, field, pair.select(compared, progress), &marked, mostRanked, progress);
    std::ranges::stable_sort(groups, std::greater(),
                             [](const Group& group) { return wilsonInterval(group.marked, group.count).low; });
    groups.resize(std::min(groups.size(), mostShown));

    return ratesTable(field.label, groups, compared, differing);
}

Slices slicesOf(const RaterPair& pair, Subject subject, const Progress& progress)
{
    return findSlices(pair.snapshot, pair.query, pair.comparedOn(subject), {pair.differOn(subject)}, progress).front();
}

ReportTable sliceRates(const Slices& slices)
{
    std::vector<Slice> ordered = slices.best;
    std::ranges::stable_partition(ordered, &Slice::standsOut);
    std::vector<Group> groups(ordered.size());
    std::ranges::transform(ordered, groups.begin(), [](const Slice& slice) {
        return Group{{}, slice.label, slice.query, slice.count.all, slice.count.marked};
    });
    ReportTable table = ratesTable(Tr::tr("Group"), groups, slices.within, slices.marked);
    table.columns << Tr::tr("Beyond chance");
    for (std::size_t at = 0; at < ordered.size(); ++at) {
        table.rows[at].push_back(ReportCell::ofText(ordered[at].standsOut ? Tr::tr("Yes") : Tr::tr("No")));
        table.rows[at].back().isMarked = ordered[at].standsOut;
    }
    return table;
}

ReportTable sidings(const RaterPair& pair, QuestionIndex index, const Progress& progress)
{
    const Question& question = pair.codebook().questions[index];
    const Rater final = pair.snapshot->rater("final");
    const AnswerCounts counts =
        countAnswers(pair.snapshot, pair.select({}, progress), index, {pair.first, pair.second, final}, progress);
    std::vector<Siding> all;
    if (question.kind != QuestionKind::Multi)
        addSidings(pair, {index}, counts, all);
    for (ClassIndex at = 0; question.kind == QuestionKind::Multi && at < question.classes.size(); ++at)
        addSidings(pair, {index, at}, counts, all);
    std::ranges::stable_sort(all, std::greater(), &Siding::total);

    ReportTable table{{Tr::tr("Kind of split"), Tr::tr("Labeled"), Tr::tr("With %1").arg(pair.first.label),
                       Tr::tr("With %1").arg(pair.second.label), Tr::tr("With neither")}};
    const QString isLabeled = "has:" + answerField(pair.snapshot, index, final).name;
    const auto addRow = [&](const Siding& siding) {
        const auto cell = [&](Count count, const QString& term) {
            ReportCell share = ReportCell::ofCount(count, siding.query + ' ' + term);
            share.bar = static_cast<double>(count) / static_cast<double>(siding.total());
            share.help = formatShare(*share.bar);
            return share;
        };
        table.rows.push_back(
            {ReportCell::ofText(siding.kind), ReportCell::ofCount(siding.total(), siding.query + ' ' + isLabeled),
             cell(siding.withFirst, siding.asFirst), cell(siding.withSecond, siding.asSecond),
             cell(siding.withNeither, QString("%1 -%2 -%3").arg(isLabeled, siding.asFirst, siding.asSecond))});
    };
    if (question.kind != QuestionKind::Multi && all.size() > 1) {
        Siding total{Tr::tr("All splits"), pair.differOn({index}),
                     splitField(pair.snapshot, {index}, pair.first, final).name + ":no",
                     splitField(pair.snapshot, {index}, pair.second, final).name + ":no"};
        for (const Siding& siding : all) {
            total.withFirst += siding.withFirst;
            total.withSecond += siding.withSecond;
            total.withNeither += siding.withNeither;
        }
        addRow(total);
    }
    std::ranges::for_each(all, addRow);
    return table;
}

} // namespace tiebreak

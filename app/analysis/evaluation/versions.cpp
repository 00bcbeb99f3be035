#include "app/analysis/evaluation/versions.h"

#include "app/analysis/evaluation/answer_metrics.h"
#include "app/analysis/slices/slices.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/terms.h"

#include <QLocale>

#include <boost/math/distributions/binomial.hpp>

namespace tiebreak {
namespace {

void addChange(Changes& changes, std::optional<bool> wasWrong, std::optional<bool> isWrong, Count count)
{
    if (wasWrong && isWrong && wasWrong != isWrong)
        (*isWrong ? changes.broken : changes.fixed) += count;
}

struct ChangeTerms {
    QString fixed;
    QString broken;
};

ChangeTerms changeTerms(const Evaluation& evaluation, Versions versions, Subject subject)
{
    const RaterPair older = evaluation.pairWith(versions.older);
    const RaterPair newer = evaluation.pairWith(versions.newer);
    return {older.differOn(subject) + ' ' + newer.agreeOn(subject),
            older.agreeOn(subject) + ' ' + newer.differOn(subject)};
}

ReportTable changeColumns(const QString& first)
{
    return {{first, Tr::tr("Records"), Tr::tr("Fixed"), Tr::tr("Broken"), Tr::tr("Net"), Tr::tr("McNemar’s p")}};
}

/// `term` is for the row's records, and `within` narrows those that changed.
std::vector<ReportCell> changeRow(const Evaluation& evaluation, const SliceChanges& row, const QString& within,
                                  const ChangeTerms& terms)
{
    const auto net = static_cast<qlonglong>(row.changes.fixed) - static_cast<qlonglong>(row.changes.broken);
    return {ReportCell::ofText(row.label),
            ReportCell::ofCount(row.count, evaluation.among(row.query)),
            ReportCell::ofCount(row.changes.fixed, evaluation.among(withTerm(within, terms.fixed))),
            ReportCell::ofCount(row.changes.broken, evaluation.among(withTerm(within, terms.broken))),
            {.text = (net > 0 ? QLocale().positiveSign() : QString()) + QLocale().toString(net),
             .raw = std::to_string(net),
             .isMarked = net < 0},
            {formatPValue(row.changes.p()).remove("= "), formatNumber(row.changes.p())}};
}

} // namespace

double Changes::p() const
{
    if (fixed + broken == 0)
        return 1;
    const boost::math::binomial flips(static_cast<double>(fixed + broken), 0.5);
    return std::min(1.0, 2 * cdf(flips, static_cast<double>(std::min(fixed, broken))));
}

Changes changesBetween(const Evaluation& evaluation, Versions versions)
{
    Changes changes;
    for (const auto& [codes, count] : evaluation.counts())
        addChange(changes, Answer::differ(codes.front(), codes[versions.older + 1]),
                  Answer::differ(codes.front(), codes[versions.newer + 1]), count);
    return changes;
}

std::vector<Changes> changesByClass(const Evaluation& evaluation, Versions versions)
{
    std::vector<Changes> byClass(evaluation.classCount());
    for (const auto& [codes, count] : evaluation.counts()) {
        const std::string_view truth = codes.front();
        const std::string_view older = codes[versions.older + 1];
        const std::string_view newer = codes[versions.newer + 1];
        for (ClassIndex index = 0; index < byClass.size(); ++index) {
            const auto part = [index](std::string_view code) { return code.substr(std::min(index, code.size()), 1); };
            if (evaluation.isMulti() || Answer::fromCode(truth).has(index))
                addChange(byClass[index], Answer::differ(part(truth), part(older)),
                          Answer::differ(part(truth), part(newer)), count);
        }
    }
    return byClass;
}

QString verdictOn(const Evaluation& evaluation, Versions versions, Changes changes)
{
    constexpr double usualLevel = 0.05;
    const QString& older = evaluation.raters()[versions.older].label;
    const QString& newer = evaluation.raters()[versions.newer].label;
    if (!evaluation.answers(versions.older) || !evaluation.answers(versions.newer))
        return Tr::tr("%1 and %2 cannot be compared, as one of them answered none of these records.").arg(older, newer);
    if (evaluation.decidedClassCount(versions.older) != evaluation.decidedClassCount(versions.newer))
        return Tr::tr("%1 and %2 decide different classes, so compare them class by class.").arg(older, newer);
    if (changes.fixed + changes.broken == 0)
        return Tr::tr("%1 and %2 are right on the same records.").arg(older, newer);
    if (changes.p() >= usualLevel)
        return Tr::tr("Chance could explain the difference between %1 and %2 (McNemar’s test, p %3).")
            .arg(older, newer, formatPValue(changes.p()));
    const bool isBetter = changes.fixed > changes.broken;
    return Tr::tr("%1 beats %2 by more than chance (McNemar’s test, p %3).")
        .arg(isBetter ? newer : older, isBetter ? older : newer, formatPValue(changes.p()));
}

QString describe(const Evaluation& evaluation, Versions versions, Changes changes)
{
    if (changes.fixed + changes.broken == 0)
        return verdictOn(evaluation, versions, changes);
    return Tr::tr("Against %1, %2 fixes %3 and breaks %4.")
               .arg(evaluation.raters()[versions.older].label, evaluation.raters()[versions.newer].label,
                    formatCount(changes.fixed), formatCount(changes.broken)) +
           ' ' + verdictOn(evaluation, versions, changes);
}

ReportTable changesByClassTable(const Evaluation& evaluation, Versions versions)
{
    ReportTable table = changeColumns(evaluation.isMulti() ? Tr::tr("Class") : Tr::tr("True class"));
    const ChangeTerms ofWhole = changeTerms(evaluation, versions, evaluation.pairSubject());
    table.rows.push_back(changeRow(
        evaluation, {{}, Tr::tr("All"), evaluation.size(), changesBetween(evaluation, versions)}, {}, ofWhole));
    const std::vector<Changes> byClass = changesByClass(evaluation, versions);
    const AnswerMetrics metrics = measureAnswers(evaluation, versions.newer);
    for (ClassIndex index = 0; index < byClass.size(); ++index) {
        const SliceChanges row{evaluation.says(evaluation.truth(), index), evaluation.classLabel(index),
                               metrics.classes[index].support, byClass[index]};
        table.rows.push_back(evaluation.isMulti()
                                 ? changeRow(evaluation, row, {},
                                             changeTerms(evaluation, versions, {evaluation.subject().question, index}))
                                 : changeRow(evaluation, row, row.query, ofWhole));
    }
    return table;
}

std::vector<SliceChanges> changesBySlice(const Evaluation& evaluation, Versions versions, const Progress& progress)
{
    constexpr std::size_t mostOfEachKind = 6;
    const SnapshotPtr& snapshot = evaluation.snapshot();
    const Progress quiet = progress.withoutReports();
    const ChangeTerms terms = changeTerms(evaluation, versions, evaluation.pairSubject());
    const Selection fixed(snapshot, evaluation.records(), terms.fixed, quiet);
    const Selection broken(snapshot, evaluation.records(), terms.broken, quiet);
    std::vector<SliceChanges> found;
    for (const Slices& slices :
         findSlices(snapshot, evaluation.query(), evaluation.among({}), {terms.broken, terms.fixed}, progress)) {
        const std::size_t most = found.size() + mostOfEachKind;
        for (const Slice& slice : slices.best) {
            if (slice.standsOut && found.size() < most &&
                std::ranges::count(found, slice.query, &SliceChanges::query) == 0) {
                found.push_back({slice.query,
                                 slice.label,
                                 slice.count.all,
                                 {Selection(snapshot, fixed, slice.query, quiet).count(),
                                  Selection(snapshot, broken, slice.query, quiet).count()}});
            }
        }
    }
    return found;
}

ReportTable changesBySliceTable(const Evaluation& evaluation, Versions versions,
                                const std::vector<SliceChanges>& slices)
{
    ReportTable table = changeColumns(Tr::tr("Group"));
    const ChangeTerms terms = changeTerms(evaluation, versions, evaluation.pairSubject());
    for (const SliceChanges& slice : slices)
        table.rows.push_back(changeRow(evaluation, slice, slice.query, terms));
    return table;
}

} // namespace tiebreak

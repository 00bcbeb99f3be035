#include "app/analysis/evaluation/curve.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/rater_fields.h"
#include "app/query/terms.h"

#include <QLocale>

namespace tiebreak {
namespace {

QString thresholdInWords(float threshold)
{
    return toQString(formatNumber(threshold)).replace('.', QLocale().decimalPoint());
}

} // namespace

Curve::Curve(const Evaluation& evaluation, std::size_t rater, ClassIndex index, const Progress& progress)
    : ranking(evaluation, rater, index, progress),
      outline(ranking.outline()),
      areas{ranking.rocAuc(), ranking.averagePrecision(), ranking.reason()},
      score(scoreField(evaluation.snapshot(), evaluation.subject().question, index, evaluation.raters()[rater]).name),
      inClass(evaluation.says(evaluation.truth(), evaluation.isYesOrNo() ? flagYes : index)),
      notInClass(evaluation.says(evaluation.truth(), evaluation.isYesOrNo() ? flagYes : index, false)),
      scope(evaluation.among({}))
{
}

std::vector<Curve> curvesOf(const Evaluation& evaluation, ClassIndex index, const Progress& progress)
{
    std::vector<Curve> curves;
    curves.reserve(evaluation.raters().size());
    for (std::size_t rater = 0; rater < evaluation.raters().size(); ++rater)
        curves.emplace_back(evaluation, rater, index, progress);
    return curves;
}

QString Curve::reaching(float threshold) const
{
    return withTerm(score + ">=" + toQString(formatNumber(threshold)), scope);
}

ReportTable Curve::outcomeTable(const Cut& cut) const
{
    const Cut all = ranking.all();
    const QString above = reaching(cut.threshold);
    const QString below = withTerm(score + '<' + toQString(formatNumber(cut.threshold)), scope);
    const auto line = [](const QString& label, Count count, Count whole, const QString& query, const QString& of) {
        const std::optional<double> share = shareOf(count, whole);
        return std::vector{ReportCell::ofText(label), ReportCell::ofCount(count, query),
                           share ? ReportCell{of.arg(formatShare(*share)), formatNumber(*share)} : ReportCell{"–"}};
    };
    const QString ofClass = Tr::tr("%1 of the class");
    return {{Tr::tr("At this threshold"), Tr::tr("Records"), Tr::tr("Share")},
            {line(Tr::tr("Found"), cut.found, all.found, withTerm(inClass, above), ofClass),
             line(Tr::tr("Missed"), all.found - cut.found, all.found, withTerm(inClass, below), ofClass),
             line(Tr::tr("False alarms"), cut.falseAlarms, cut.read(), withTerm(notInClass, above),
                  Tr::tr("%1 of those read")),
             line(Tr::tr("To read"), cut.read(), all.read(), above, Tr::tr("%1 of all")),
             line(Tr::tr("Left unread"), all.read() - cut.read(), all.read(), below, Tr::tr("%1 of all"))}};
}

QString Curve::describe(const Cut& cut) const
{
    const Cut all = ranking.all();
    return Tr::tr("Reading only from a score of %1 up misses %2 of the %3 in the class, and saves %4 of the reading.")
        .arg(thresholdInWords(cut.threshold), formatCount(all.found - cut.found), formatCount(all.found),
             formatShare(shareOf(all.read() - cut.read(), all.read()).value_or(0)));
}

ReportTable Curve::pointsTable() const
{
    ReportTable table{
        {Tr::tr("Threshold"), Tr::tr("To read"), Tr::tr("Recall"), Tr::tr("Precision"), Tr::tr("False alarm rate")}};
    const Cut all = ranking.all();
    for (const Cut& cut : outline) {
        table.rows.push_back({{thresholdInWords(cut.threshold), formatNumber(cut.threshold)},
                              ReportCell::ofCount(cut.read(), reaching(cut.threshold)),
                              ReportCell::ofShare(cut.found, all.found),
                              ReportCell::ofShare(cut.found, cut.read()),
                              ReportCell::ofShare(cut.falseAlarms, all.falseAlarms)});
    }
    return table;
}

} // namespace tiebreak

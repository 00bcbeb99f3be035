#include "app/analysis/audit/progress_tables.h"

#include "app/base/text.h"
#include "app/base/tr.h"

namespace tiebreak {
namespace {

ReportCell countCell(Count count)
{
    return ReportCell::ofCount(count, {});
}

} // namespace

QString describe(Allocation allocation)
{
    switch (allocation) {
    case Allocation::Proportional: return Tr::tr("In proportion");
    case Allocation::Equal: return Tr::tr("Equally");
    case Allocation::Neyman: return Tr::tr("By Neyman");
    case Allocation::Manual: break;
    }
    return Tr::tr("By hand");
}

QString describe(const Sample& sample)
{
    QStringList parts{Tr::tr("%1 of %2 records").arg(formatCount(sample.drawn()), formatCount(sample.frameSize()))};
    if (sample.isAdopted())
        parts << Tr::tr("adopted from %1").arg(sample.adoptedFrom);
    else
        parts << Tr::tr("seed %1").arg(sample.seed) << Tr::tr("allocation: %1").arg(describe(sample.allocation));
    return (parts << Tr::tr("%Ln coder(s)", nullptr, static_cast<int>(sample.coders)) << sample.date).join(" · ");
}

ReportTable designTable(const Sample& sample)
{
    ReportTable table{{Tr::tr("Stratum"), Tr::tr("Query"), Tr::tr("Records"), Tr::tr("Drawn"), Tr::tr("Weight")}};
    for (const Stratum& stratum : sample.strata) {
        QString query = stratum.query;
        if (query.isEmpty())
            query = sample.isAdopted() ? Tr::tr("not known") : Tr::tr("all other records");
        ReportCell weight{"–"};
        if (stratum.drawn > 0)
            weight = {QLocale().toString(stratum.weight(), 'f', 1), formatNumber(stratum.weight())};
        table.rows.push_back({ReportCell::ofText(stratum.name), ReportCell::ofText(query), countCell(stratum.size),
                              countCell(stratum.drawn), weight});
    }
    return table;
}

ReportTable flowTable(const Study& study, const StudyProgress& studyProgress)
{
    ReportTable table{{Tr::tr("Stage"), Tr::tr("Records")}};
    const auto add = [&](int depth, const QString& label, Count count) {
        table.rows.push_back({ReportCell::ofText(label), countCell(count)});
        table.rows.back().front().text.prepend(QString(qsizetype{4} * depth, QChar::Nbsp));
    };
    const Sample& sample = study.sample();
    add(0, Tr::tr("In the frame"), sample.frameSize());
    add(1, Tr::tr("Not drawn"), sample.frameSize() - sample.drawn());
    add(1, Tr::tr("Drawn"), sample.drawn());
    if (studyProgress.missing > 0)
        add(2, Tr::tr("No longer in the source"), studyProgress.missing);
    add(2, Tr::tr("Not yet coded"), studyProgress.uncoded);
    add(2, Tr::tr("Awaiting a coder or an answer"), studyProgress.partlyCoded);
    add(2, Tr::tr("Coded without a difference"), studyProgress.agreed);
    add(2, Tr::tr("Coded with a difference"), studyProgress.disputed());
    add(3, Tr::tr("Adjudicated"), studyProgress.adjudicated);
    add(3, Tr::tr("Unresolved"), studyProgress.unresolved);
    add(3, Tr::tr("Awaiting adjudication"), studyProgress.inConflict);
    return table;
}

ReportTable codersTable(const StudyProgress& studyProgress)
{
    ReportTable table{{Tr::tr("Coder"), Tr::tr("Done"), Tr::tr("Complete"), Tr::tr("Partial"), Tr::tr("Blind"),
                       Tr::tr("Saw predictions"), Tr::tr("Not recorded")}};
    for (const StudyProgress::Coder& coder : studyProgress.coders) {
        table.rows.push_back({ReportCell::ofText(coder.name), ReportCell::ofShare(coder.complete, coder.share),
                              countCell(coder.complete), countCell(coder.partial), countCell(coder.blind),
                              countCell(coder.sighted), countCell(coder.unrecorded)});
    }
    return table;
}

ReportTable disputesTable(const Study& study)
{
    ReportTable table{
        {Tr::tr("Question"), Tr::tr("Coders differ"), Tr::tr("Waiting"), Tr::tr("Adjudicated"), Tr::tr("Unresolved")}};
    for (const QuestionIndex question : askedQuestions(*study.snapshot())) {
        Count waiting = 0;
        Count adjudicated = 0;
        Count unresolved = 0;
        for (const DrawnRecord& record : study.records()) {
            const RecordLabels& labels = study.snapshot()->labels.at(record.row);
            if (!labels.isDisputed(question))
                continue;
            if (const LabelPtr decision = labels.decisionOn(question))
                ++(decision->ruling.resolved ? adjudicated : unresolved);
            else
                ++waiting;
        }
        table.rows.push_back({ReportCell::ofText(study.codebook().questions[question].label),
                              countCell(waiting + adjudicated + unresolved), countCell(waiting), countCell(adjudicated),
                              countCell(unresolved)});
    }
    return table;
}

ReportTable agreementColumns(std::size_t coderCount, const QString& first)
{
    return {{first, Tr::tr("Records"), Tr::tr("Agreed"),
             coderCount > 2 ? Tr::tr("Fleiss’ kappa") : Tr::tr("Cohen’s kappa"), Tr::tr("Krippendorff’s alpha"),
             Tr::tr("Gwet’s AC1")}};
}

std::vector<ReportCell> agreementRow(std::size_t coderCount, const QString& label, const Agreement& agreement)
{
    const Message& reason = agreement.undefinedReason;
    ReportCell observed = ReportCell::ofCoefficient(agreement.observed, reason);
    if (agreement.observed)
        observed.text = formatShare(*agreement.observed);
    return {ReportCell::ofText(label),
            countCell(agreement.n),
            observed,
            ReportCell::ofCoefficient(coderCount > 2 ? agreement.fleissKappa : agreement.cohenKappa, reason),
            ReportCell::ofCoefficient(agreement.krippendorffAlpha, reason),
            ReportCell::ofCoefficient(agreement.gwetAc1, reason)};
}

ReportTable agreementByQuestion(const Study& study)
{
    ReportTable table = agreementColumns(study.coders().size(), Tr::tr("Question"));
    for (const QuestionIndex question : askedQuestions(*study.snapshot()))
        table.rows.push_back(agreementRow(study.coders().size(), study.codebook().questions[question].label,
                                          study.agreement({question})));
    return table;
}

ReportTable agreementByStratum(const Study& study, Subject subject)
{
    ReportTable table = agreementColumns(study.coders().size(), Tr::tr("Stratum"));
    table.rows.push_back(agreementRow(study.coders().size(), Tr::tr("Whole sample"), study.agreement(subject)));
    for (std::size_t at = 0; at < study.sample().strata.size(); ++at) {
        if (const Stratum& stratum = study.sample().strata[at]; stratum.drawn > 0)
            table.rows.push_back(agreementRow(study.coders().size(), stratum.name, study.agreement(subject, at)));
    }
    return table;
}

std::vector<QuestionIndex> askedQuestions(const Snapshot& snapshot)
{
    std::vector<QuestionIndex> questions = snapshot.codebook().displayOrder;
    std::erase_if(questions, [&](QuestionIndex question) { return !snapshot.asked[question]; });
    return questions;
}

} // namespace tiebreak

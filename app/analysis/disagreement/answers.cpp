#include "app/analysis/disagreement/answers.h"

#include "app/analysis/stats/answer_counts.h"
#include "app/base/tr.h"

#include <numeric>

namespace tiebreak {
namespace {

/// The pair of classes on which the two raters most often differ.
struct Largest {
    Count count = 0;
    QString sentence;
    QString query;

    void consider(Count candidate, const QString& candidateSentence, const QString& candidateQuery)
    {
        if (candidate > count)
            *this = {candidate, candidateSentence, candidateQuery};
    }
};

Confusion confusionOf(const RaterPair& pair, QuestionIndex index, const Agreement& agreement, Largest& largest)
{
    const std::vector<AnswerClass>& classes = pair.codebook().questions[index].classes;
    Confusion confusion;
    std::vector<ClassIndex> used;
    QStringList ofFirst;
    QStringList ofSecond;
    for (ClassIndex at = 0; at < classes.size(); ++at) {
        const bool isUsed =
            std::ranges::any_of(agreement.matrix[at], std::identity()) ||
            std::ranges::any_of(agreement.matrix, [at](const std::vector<Count>& row) { return row[at] > 0; });
        if (!isUsed)
            continue;
        used.push_back(at);
        confusion.labels << classes[at].label;
        ofFirst << pair.says(pair.first, index, at);
        ofSecond << pair.says(pair.second, index, at);
    }
    for (qsizetype row = 0; row < std::ssize(used); ++row) {
        confusion.cells.emplace_back();
        confusion.counts.emplace_back();
        for (qsizetype column = 0; column < std::ssize(used); ++column) {
            const Count count = agreement.matrix[used[row]][used[column]];
            ReportCell cell = ReportCell::ofCount(count, count > 0 ? ofFirst[row] + ' ' + ofSecond[column] : QString());
            cell.help = Tr::tr("%1 says “%2” where %3 says “%4”")
                            .arg(pair.first.label, confusion.labels[row], pair.second.label, confusion.labels[column]);
            if (row != column)
                largest.consider(count, cell.help, cell.query);
            confusion.cells.back().push_back(std::move(cell));
            confusion.counts.back().push_back(count);
        }
    }
    return confusion;
}

ReportTable classTable(const RaterPair& pair, QuestionIndex index, const AnswerCounts& counts, Largest& largest)
{
    const std::vector<AnswerClass>& classes = pair.codebook().questions[index].classes;
    ReportTable table{{Tr::tr("Class"), Tr::tr("Compared"), Tr::tr("Both"), Tr::tr("Only %1").arg(pair.first.label),
                       Tr::tr("Only %1").arg(pair.second.label), Tr::tr("Overlap"), Tr::tr("Kappa"),
                       Tr::tr("Unopposed")}};
    for (ClassIndex at = 0; at < classes.size(); ++at) {
        const Ratings ratings = ratingsOf(pair.codebook(), {index, at}, counts, 2);
        const Agreement agreement = measureAgreement(ratings);
        const auto term = [&](bool first, bool second) {
            return pair.says(pair.first, index, at, first) + ' ' + pair.says(pair.second, index, at, second);
        };
        const auto decided = [&](const Rater& rater) { return pair.says(rater, index, at) + ",no"; };
        const Count both = agreement.matrix[flagYes][flagYes];
        const Count onlyFirst = agreement.matrix[flagYes][flagNo];
        const Count onlySecond = agreement.matrix[flagNo][flagYes];
        Count unopposed = 0;
        for (const auto& [pattern, count] : ratings.patterns)
            unopposed +=
                std::ranges::count(pattern, Ratings::none) == 1 && std::ranges::count(pattern, int{flagYes}) == 1
                    ? count
                    : 0;

        ReportCell overlap = ReportCell::ofShare(both, both + onlyFirst + onlySecond, term(true, true));
        if (agreement.n == 0)
            overlap.text = Tr::tr("one abstains");
        overlap.help =
            Tr::tr("Of the records that either chose it for, the share that both did.") + '\n' + overlap.help;
        table.rows.push_back(
            {ReportCell::ofText(classes[at].label),
             ReportCell::ofCount(agreement.n, decided(pair.first) + ' ' + decided(pair.second)),
             ReportCell::ofCount(both, term(true, true)), ReportCell::ofCount(onlyFirst, term(true, false)),
             ReportCell::ofCount(onlySecond, term(false, true)), overlap,
             ReportCell::ofCoefficient(agreement.cohenKappa, agreement.undefinedReason),
             ReportCell::ofCount(unopposed, QString("(%1 -%2 OR %3 -%4)")
                                                .arg(pair.says(pair.first, index, at), decided(pair.second),
                                                     pair.says(pair.second, index, at), decided(pair.first)))});
        const QString sentence = Tr::tr("%1 says “%2” where %3 does not");
        largest.consider(onlyFirst, sentence.arg(pair.first.label, classes[at].label, pair.second.label),
                         term(true, false));
        largest.consider(onlySecond, sentence.arg(pair.second.label, classes[at].label, pair.first.label),
                         term(false, true));
    }
    return table;
}

ReportCell sentenceOf(const Largest& largest, const Agreement& agreement)
{
    if (agreement.n == 0)
        return ReportCell::ofText(Tr::tr("No record here has an answer from both."));
    if (largest.count == 0)
        return ReportCell::ofText(agreement.cohenKappa ? Tr::tr("They never differ.")
                                                       : Tr::tr("They never differ, and only ever chose one class."));
    return ReportCell::ofText(
        Tr::tr("%1 on %Ln record(s).", nullptr, static_cast<int>(largest.count)).arg(largest.sentence), largest.query);
}

} // namespace

ReportTable Confusion::asTable(const RaterPair& pair) const
{
    if (!byClass.columns.isEmpty())
        return byClass;
    ReportTable table{QStringList{Tr::tr("%1 (rows), %2 (columns)").arg(pair.first.label, pair.second.label)} + labels,
                      cells};
    for (qsizetype row = 0; row < labels.size(); ++row)
        table.rows[row].insert(table.rows[row].begin(), ReportCell::ofText(labels[row]));
    return table;
}

Overview compareAnswers(const RaterPair& pair, const Progress& progress)
{
    const Codebook& codebook = pair.codebook();
    const Selection selection = pair.select({}, progress);
    Overview overview{codebook.displayOrder,
                      {{Tr::tr("Question"), Tr::tr("Compared"), Tr::tr("Answers differ"), Tr::tr("Share"),
                        Tr::tr("Kappa"), Tr::tr("Largest confusion")}}};
    std::vector<std::vector<ReportCell>> rows;
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const AnswerCounts counts = countAnswers(pair.snapshot, selection, index, {pair.first, pair.second}, progress);
        const Agreement agreement = measureAgreement(ratingsOf(codebook, {index}, counts, 2));
        Count differing = agreement.n;
        for (std::size_t at = 0; at < agreement.matrix.size(); ++at)
            differing -= agreement.matrix[at][at];
        Largest largest;
        overview.confusions.push_back(codebook.questions[index].kind == QuestionKind::Multi
                                          ? Confusion{.byClass = classTable(pair, index, counts, largest)}
                                          : confusionOf(pair, index, agreement, largest));
        overview.confusions.back().compared = agreement.n;
        rows.push_back({ReportCell::ofText(codebook.questions[index].label),
                        ReportCell::ofCount(agreement.n, pair.comparedOn({index})),
                        ReportCell::ofCount(differing, pair.differOn({index})),
                        ReportCell::ofShare(differing, agreement.n),
                        ReportCell::ofCoefficient(agreement.cohenKappa, agreement.undefinedReason),
                        sentenceOf(largest, agreement)});
    }
    constexpr std::size_t shareColumn = 3;
    std::ranges::stable_sort(overview.questions, std::greater(),
                             [&](QuestionIndex index) { return rows[index][shareColumn].bar; });
    for (const QuestionIndex index : overview.questions)
        overview.table.rows.push_back(std::move(rows[index]));
    return overview;
}

} // namespace tiebreak

#include "tests/support/figures.h"

#include "app/base/text.h"
#include "app/query/selection.h"
#include "app/query/terms.h"

namespace tiebreak::test {

QString firstWrongCell(const SnapshotPtr& snapshot, const QString& query, const ReportTable& table, int& checked)
{
    for (const std::vector<ReportCell>& row : table.rows) {
        for (const ReportCell& cell : row) {
            if (cell.query.isEmpty() || cell.text != formatCount(toQString(cell.raw).toULongLong()))
                continue;
            ++checked;
            if (std::to_string(Selection(snapshot, withTerm(query, cell.query), {}).count()) != cell.raw)
                return cell.query;
        }
    }
    return {};
}

QString fieldNotes(const Sandbox& sandbox)
{
    const QStringList classes{"bog", "fen", "heath"};
    const QStringList languages{"fr", "en", "de"};
    QStringList lines{"id,text,lang,source,label,p_v1_bog,p_v1_fen,p_v1_heath,p_v2_bog,p_v2_fen,p_v2_heath"};
    for (int number = 0; number < 400; ++number) {
        const int truth = number / 7 % 3;
        QStringList cells{QString("n%1").arg(number), QString("Made-up note %1").arg(number), languages[number % 3],
                          number % 5 == 0 ? QString("thesis") : QString("report"), classes[truth]};
        const double peak = 0.95 - 0.001 * number;
        for (const bool isWrong : {number % 4 == 1, number % 17 == 16 || number % 15 == 0}) {
            for (int scored = 0; scored < 3; ++scored)
                cells << QString::number(scored == (truth + (isWrong ? 1 : 0)) % 3 ? peak : (1 - peak) / 2, 'f', 4);
        }
        lines << cells.join(',');
    }
    return sandbox.write("notes.csv", lines.join('\n').toUtf8());
}

} // namespace tiebreak::test

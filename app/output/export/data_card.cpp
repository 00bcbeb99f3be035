#include "app/output/export/data_card.h"

#include "app/analysis/stats/model_versions.h"
#include "app/base/application.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/output/export/training_notes.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace tiebreak {
namespace {

/// Formats text as Markdown code, so that nothing in it is taken for markup.
QString literal(const QString& text)
{
    return '`' + text.simplified().replace('`', '\'') + '`';
}

QString sha256Of(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        throw ReadError(path, file.errorString());
    return QString::fromLatin1(hash.result().toHex());
}

QStringList onTrainingSet(const Codebook& codebook, const ExportRequest& request, const ExportCounts& counts)
{
    const ReportTable table = classCountTable(codebook, counts);
    const auto line = [](const QStringList& cells) { return "| " + cells.join(" | ") + " |"; };
    QStringList lines{{},
                      "## " + Tr::tr("Records by class"),
                      {},
                      line(table.columns),
                      line(QStringList(table.columns.size(), "---"))};
    for (const std::vector<ReportCell>& row : table.rows) {
        QStringList cells;
        for (const ReportCell& cell : row)
            cells << (cell.isText ? literal(cell.text).replace('|', "\\|") : toQString(cell.raw));
        lines << line(cells);
    }
    lines << QString() << "## " + Tr::tr("Reading the labels") << QString()
          << Tr::tr("A label is the curators’ final answer, or else the label that the source came with. An unanswered "
                    "question "
                    "is an empty cell or `null`. Several classes are joined by “; ”, and no class is `none`; in JSON "
                    "they are a list. The text is "
                    "the title followed by the abstract.")
          << QString();
    for (const QString& note : trainingNotes(codebook, request, counts.training.value()))
        lines << "- " + note;
    return lines;
}

} // namespace

std::string dataCard(const SnapshotPtr& snapshot, const ExportRequest& request, const ExportCounts& counts)
{
    const Codebook& codebook = snapshot->codebook();
    QStringList lines{"# " + Tr::tr("Data card"), {}};
    const auto add = [&](const QString& label, const QString& value) {
        lines << "- " + Tr::tr("%1: %2").arg(label, value);
    };
    add(Tr::tr("Made"),
        Tr::tr("%1, by Tiebreak %2").arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODate), version()));
    add(Tr::tr("Source"), Tr::tr("%1, with %Ln record(s)", nullptr, static_cast<int>(snapshot->index->rowCount()))
                              .arg(literal(QFileInfo(snapshot->index->source()).fileName())));
    const QStringList versions = modelVersions(snapshot);
    add(Tr::tr("Model version"),
        versions.isEmpty() ? Tr::tr("not stated in the records") : literal(versions.join(", ")));
    if (request.view) {
        add(Tr::tr("Query"),
            request.view->query.trimmed().isEmpty() ? Tr::tr("all records") : literal(request.view->query));
        const QString sort = literal(request.view->sort + (request.view->descending ? QString(" ↓") : QString(" ↑")));
        add(Tr::tr("Queue or order"), request.view->sort.isEmpty() ? Tr::tr("that of the source") : sort);
    } else {
        add(Tr::tr("Query"), Tr::tr("none; the records were selected by hand"));
    }
    if (request.split) {
        add(Tr::tr("Splits"), Tr::tr("the labeled records as %1:%2:%3, with seed %4, stratified by the answer to "
                                     "%5. Duplicates are on one side")
                                  .arg(request.split->shares[0])
                                  .arg(request.split->shares[1])
                                  .arg(request.split->shares[2])
                                  .arg(request.split->seed)
                                  .arg(literal(toQString(codebook.questions[request.split->stratifiedBy].key))));
    }
    lines << QString() << "## " + Tr::tr("Files") << QString();
    for (const ExportedFile& file : counts.files)
        add(literal(QFileInfo(file.path).fileName()),
            Tr::tr("%Ln record(s), SHA-256 %1", nullptr, static_cast<int>(file.count))
                .arg(literal(sha256Of(file.path))));
    if (counts.training)
        return ((lines + onTrainingSet(codebook, request, counts)).join('\n') + '\n').toStdString();

    lines << QString() << "## " + Tr::tr("Questions, with their classes in the order of the score vectors")
          << QString();
    for (const Question& question : codebook.questions)
        add(literal(toQString(question.key)), literal(question.classKeys().join(", ")));
    lines << QString() << "## " + Tr::tr("Reading the labels") << QString()
          << Tr::tr("An unanswered question is `null` in JSON and an empty cell in CSV. An answer of no class is `[]` "
                    "and `none`: someone "
                    "judged the record, and no class applies. Only entries named `human:` or `adjudicated:` are by "
                    "people; teachers’ "
                    "answers and scores are machine predictions. Records that were chosen by a query or a queue are no "
                    "random sample.");
    return (lines.join('\n') + '\n').toStdString();
}

} // namespace tiebreak

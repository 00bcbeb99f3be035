#include "app/screening/full_texts.h"

#include "app/base/atomic_file.h"
#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/screening/messages.h"
#include "app/source/duplicates/words.h"

#include <QDir>

namespace tiebreak {
namespace {

/// A PDF has its header somewhere in this many bytes at its start.
constexpr qint64 pdfHeaderRange = 1024;

bool isPdf(std::string_view start)
{
    return start.substr(0, pdfHeaderRange).find("%PDF-") != std::string_view::npos;
}

/// `ending` holds a hash of the content, by which the same PDF is recognized under any name.
std::string pdfNameFor(const Snapshot& snapshot, Row row, const std::string& ending)
{
    constexpr qsizetype longest = 50;
    const std::string_view author = snapshot.index->table().view("authors", row);
    const std::string words =
        plainWords(std::string(author.substr(0, author.find(','))) + ' ' +
                   snapshot.index->table().text(snapshot.codebook().yearField, row) + ' ' + snapshot.index->title(row));
    return toQString(words).left(longest).trimmed().replace(' ', '-').toStdString() + ending;
}

} // namespace

QString fullTextsFolder(const QString& source)
{
    return source + ".full-texts";
}

std::string pdfNameOf(const Snapshot& snapshot, Row row)
{
    std::string name = snapshot.labels.at(row).pdf;
    for (const Row copy : snapshot.pairings->isKnown() ? snapshot.copies().membersOf(row) : std::vector<Row>())
        name = name.empty() ? snapshot.labels.at(copy).pdf : name;
    return name;
}

QString pdfPathOf(const Snapshot& snapshot, Row row)
{
    const QString name = toQString(pdfNameOf(snapshot, row));
    if (name.isEmpty())
        throw Error(msg::noPdfAttached());
    // The name may have come with someone else's review file, and the system opens whatever it is given.
    QFile file(QDir(fullTextsFolder(snapshot.index->source())).filePath(QFileInfo(name).fileName()));
    if (!name.endsWith(".pdf") || !file.open(QIODevice::ReadOnly) || !isPdf(file.read(pdfHeaderRange).toStdString()))
        throw Error(msg::pdfMissing(file.fileName()));
    return file.fileName();
}

std::string keepPdf(const Snapshot& snapshot, Row row, const QString& path)
{
    constexpr qint64 largestPdf = 1 << 30;
    const std::string bytes = QFileInfo(resolveSource(path)).isFile() ? readWholeFile(path, largestPdf) : std::string();
    if (!isPdf(bytes))
        throw Error(msg::notAPdf(path));
    const std::string ending = '-' + toHex(hashBytes(bytes)) + ".pdf";
    snapshot.labels.forEach([&](Row other, const RecordLabels& labels) {
        if (labels.pdf.ends_with(ending) && !snapshot.copies().areTogether({row, other}))
            throw Error(msg::pdfInUse(QFileInfo(path).fileName(), snapshot.index->title(other)));
    });
    const QDir folder(fullTextsFolder(snapshot.index->source()));
    if (!folder.mkpath("."))
        throw Error(msg::cannotMakeFolder(folder.path()));
    std::string name = pdfNameFor(snapshot, row, ending);
    writeWholeFile(folder.filePath(toQString(name)), bytes);
    return name;
}

void AttachPdfs::applyTo(Transaction& transaction) const
{
    for (const auto& [record, name] : names) {
        const Row row = transaction.rowOf(record);
        for (const Row copy : transaction.snapshot().copies().membersOf(row)) {
            transaction.mark(copy, EventType::FullText, {}, copy == row ? name : std::string());
            transaction.mark(copy, EventType::NotRetrieved, {}, {});
        }
    }
}

void attachPdf(Review& review, const RecordIdentity& record, const QString& path)
{
    review.state().requireWritable();
    const SnapshotPtr snapshot = review.snapshot();
    const std::optional<Row> row = findRow(*snapshot->index, record);
    review.submit(AttachPdfs{{{record, row ? keepPdf(*snapshot, *row, path) : std::string()}}});
}

void SetNotRetrieved::applyTo(Transaction& transaction) const
{
    const Snapshot& snapshot = transaction.snapshot();
    const Row row = transaction.rowOf(record);
    const std::optional<StageQuestions>& questions = snapshot.codebook().screening;
    if (!questions)
        throw UsageError(msg::notAScreeningReview(snapshot.index->source()));
    if (isNotRetrieved && !Standings(transaction.stateBefore().snapshot).votesOn(row, questions->fullText).empty())
        throw Error(msg::retrievedAfterAll());
    if (isNotRetrieved && !pdfNameOf(snapshot, row).empty())
        throw Error(msg::pdfIsAttached());
    for (const Row copy : snapshot.copies().membersOf(row))
        transaction.mark(copy, EventType::NotRetrieved, {}, isNotRetrieved && copy == row ? "1" : "");
}

} // namespace tiebreak

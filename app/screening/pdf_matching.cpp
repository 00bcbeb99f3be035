#include "app/screening/pdf_matching.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/screening/full_texts.h"
#include "app/screening/messages.h"
#include "app/source/duplicates/citation.h"
#include "app/source/duplicates/words.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tiebreak {
namespace {

struct Report {
    Row row = 0;
    /// Each copy of the report may add one of these.
    std::set<std::string> dois;
    std::set<std::string> titles;
};

std::vector<Report> reportsSought(const SnapshotPtr& snapshot)
{
    constexpr std::size_t shortestTitle = 15;
    const CitationReader reader(*snapshot->index);
    std::vector<Report> reports;
    for (const Row lead : Standings(snapshot).leadsWhere(isPastAbstract)) {
        Report& report = reports.emplace_back(Report{lead});
        for (const Row copy : snapshot->copies().membersOf(lead)) {
            report.dois.insert(bareDoi(snapshot->index->table().view(snapshot->codebook().doiField, copy)));
            if (const Citation citation = reader.read(copy);
                !citation.isGeneric && citation.title.size() >= shortestTitle)
                report.titles.insert(withoutSpaces(citation.title));
        }
        report.dois.erase("");
    }
    return reports;
}

QStringList pdfsAmong(const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(resolveSource(path)).isDir())
            files << path;
        for (QDirIterator entries(path, {"*.pdf"}, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
            files << entries.next();
    }
    if (files.isEmpty())
        throw Error(msg::noPdfsInFolder(paths.value(0)));
    files.sort();
    return files;
}

std::string firstPageOf(const QString& program, const QString& path)
{
    constexpr int patienceMs = 10000;
    QProcess reader;
    reader.start(program, {"-l", "1", "-enc", "UTF-8", QFileInfo(path).absoluteFilePath(), "-"});
    if (!reader.waitForFinished(patienceMs)) {
        reader.kill();
        reader.waitForFinished();
    }
    return reader.readAllStandardOutput().toStdString();
}

/// What a file's name and first page say.
class PdfClues {
public:
    PdfClues(const QString& path, const std::string& page)
        : name_(' ' +
                plainWords(QByteArray::fromPercentEncoding(QFileInfo(path).completeBaseName().toUtf8()).toStdString())),
          nameLetters_(withoutSpaces(name_)),
          top_(withoutSpaces(plainWords(page)).substr(0, lettersAtTop))
    {
        static const QRegularExpression doi(R"(\b10\.\d{4,9}/\S+)");
        // A DOI further down may be that of a cited work, or of the next item on the page.
        firstDoi_ = plainWords(doi.match(toQString(page)).captured().toStdString());
    }

    /// The higher the value, the better the fit. The first part is 0 if there is none.
    std::pair<int, std::size_t> fitOf(const Report& report) const
    {
        // Reference managers cut the title short when they name a file.
        constexpr std::size_t lettersInName = 40;
        int doiFit = 0;
        for (const std::string& doi : report.dois) {
            const std::string words = plainWords(doi);
            doiFit = std::max(doiFit, name_.ends_with(' ' + words) ? 4 : int{firstDoi_ == words});
        }
        std::pair<int, std::size_t> titleFit;
        for (const std::string& title : report.titles) {
            if (top_.find(title) != std::string::npos || nameLetters_.find(title) != std::string::npos)
                titleFit = std::max(titleFit, {2, title.size()});
            else if (nameLetters_.find(title.substr(0, lettersInName)) != std::string::npos)
                titleFit = std::max(titleFit, {1, 0});
        }
        return {doiFit + titleFit.first, titleFit.second};
    }

private:
    static constexpr std::size_t lettersAtTop = 900;

    std::string name_;
    std::string nameLetters_;
    std::string top_;
    std::string firstDoi_;
};

std::optional<Row> bestReportFor(const PdfClues& clues, const std::vector<Report>& reports)
{
    std::pair<int, std::size_t> best;
    std::optional<Row> found;
    for (const Report& report : reports) {
        if (const auto fit = clues.fitOf(report); fit.first > 0 && fit >= best)
            found = std::exchange(best, fit) == fit ? std::nullopt : std::optional(report.row);
    }
    return found;
}

bool hasItsPdf(const Snapshot& snapshot, Row row)
{
    const QString name = toQString(pdfNameOf(snapshot, row));
    return !name.isEmpty() && QFileInfo::exists(fullTextsFolder(snapshot.index->source()) + '/' + name);
}

} // namespace

QString PdfMatches::summary() const
{
    constexpr qsizetype mostNamed = 5;
    QStringList sentences{Tr::tr("Attached %Ln PDF(s).", nullptr, static_cast<int>(attached))};
    if (already > 0)
        sentences << Tr::tr("Left out %Ln file(s) whose report has a PDF already.", nullptr, static_cast<int>(already));
    if (!unmatched.isEmpty()) {
        sentences << Tr::tr("%Ln file(s) could not be matched: %1.", nullptr, static_cast<int>(unmatched.size()))
                         .arg(unmatched.mid(0, mostNamed).join(", ") +
                              (unmatched.size() > mostNamed ? QString(", …") : QString()));
    }
    return (sentences.join(' ') + ' ' + caution.text()).trimmed();
}

PdfMatches matchPdfs(Review& review, const QStringList& paths, const Progress& progress)
{
    const SnapshotPtr snapshot = review.snapshot();
    if (!snapshot->codebook().screening)
        throw UsageError(msg::notAScreeningReview(review.source()));
    review.state().requireWritable();
    const QStringList files = pdfsAmong(paths);
    const std::vector<Report> reports = reportsSought(snapshot);
    const QString program = QStandardPaths::findExecutable("pdftotext");
    PdfMatches matches;
    AttachPdfs command;
    std::set<Row> served;
    for (qsizetype at = 0; at < files.size(); ++at) {
        progress.step(at, files.size());
        const std::optional<Row> row =
            bestReportFor({files[at], program.isEmpty() ? std::string() : firstPageOf(program, files[at])}, reports);
        try {
            if (!row) {
                matches.unmatched << QFileInfo(files[at]).fileName();
            } else if (hasItsPdf(*snapshot, *row) || served.contains(*row)) {
                ++matches.already;
            } else {
                command.names.emplace_back(identify(*snapshot->index, *row), keepPdf(*snapshot, *row, files[at]));
                served.insert(*row);
            }
        } catch (const WriteError&) {
            throw;
        } catch (const Error& error) {
            matches.unmatched << QFileInfo(files[at]).fileName();
            matches.caution = error.message();
        }
    }
    review.submit(command);
    matches.attached = command.names.size();
    if (program.isEmpty() && !matches.unmatched.isEmpty())
        matches.caution = msg::pdfTextUnavailable();
    return matches;
}

} // namespace tiebreak

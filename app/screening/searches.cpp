#include "app/screening/searches.h"

#include "app/base/atomic_file.h"
#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/codebook_reader.h"
#include "app/query/syntax.h"
#include "app/screening/messages.h"
#include "app/screening/screeners.h"
#include "app/source/duplicates/words.h"
#include "app/source/formats/names.h"
#include "app/source/index/columns.h"
#include "app/source/index/indexer.h"

#include <QDate>
#include <QDir>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr qint64 largestSearch = qint64{2} << 30;

/// The file's name takes precedence, because a reference manager may have saved another database's records.
QString guessDatabase(const Index& index)
{
    QString fileName = QFileInfo(index.source()).baseName();
    const Json& known = knownNames("databases");
    std::string stated;
    for (const Json& field : knownNames("database_fields"))
        stated += index.table().text(scalarText(field), 0) + ' ';
    for (const std::string& clue : {fileName.toStdString(), stated}) {
        const std::string words = ' ' + plainWords(clue);
        for (const auto& database : known.items()) {
            const auto isIn = [&](const Json& word) { return words.find(' ' + scalarText(word)) != std::string::npos; };
            if (std::ranges::any_of(member(database.value(), "words"), isIn))
                return toQString(database.key());
        }
    }
    for (const auto& database : known.items()) {
        const auto isField = [&](const Json& field) { return index.table().has(scalarText(field)); };
        if (std::ranges::any_of(member(database.value(), "fields"), isField))
            return toQString(database.key());
    }
    return fileName;
}

bool isInFolder(const Search& search, const QString& folder)
{
    return QFileInfo::exists(QDir(folder).filePath(search.fileName));
}

Count countLabeledIn(const Snapshot& snapshot, const QString& path)
{
    Count count = 0;
    snapshot.labels.forEach([&](Row row, const RecordLabels& labels) {
        const bool isInFile = snapshot.index->files()[snapshot.index->table().word(columns::file, row)].path == path;
        count += isInFile && !labels.curatorsLabels().empty() ? 1 : 0;
    });
    return count;
}

struct ForgetSearch {
    QString fileName;

    void applyTo(Transaction& transaction) const { transaction.set(EventType::Search, fileName.toStdString(), {}); }
};

} // namespace

NewSearch examineSearch(const QString& path, const Progress& progress)
{
    const QString source = resolveSource(path);
    if (QFileInfo(source).isDir())
        throw Error(msg::searchIsFolder(path));
    const IndexPtr index = buildIndex({source, {}, builtInCodebook("two_stages")}, progress);
    if (index->table().column(index->codebook().titleField).kind == ValueKind::Empty)
        throw Error(msg::searchWithoutTitles(path));
    const std::vector<Problem> problems = index->problems();
    const auto skipped = std::ranges::find_if(problems, &Problem::skipped);
    const Message decisions =
        index->rowsWithLabels().empty() ? Message() : msg::decisionsNotTaken(QFileInfo(path).fileName());
    return {source, guessDatabase(*index), index->rowCount(), hashBytes(readWholeFile(source, largestSearch)),
            skipped == problems.end() ? decisions : skipped->located().followedBy(decisions)};
}

Message objectionTo(const NewSearch& search, const std::vector<NewSearch>& others, const Snapshot* review)
{
    const QString name = QFileInfo(search.path).fileName();
    if (const auto twin = std::ranges::find(others, search.hash, &NewSearch::hash); twin != others.end())
        return msg::searchListedTwice(name, QFileInfo(twin->path).fileName());
    for (const Search& earlier : review ? review->searches : std::vector<Search>()) {
        if (earlier.hash == search.hash && isInFolder(earlier, review->index->source()))
            return msg::searchAddedTwice(name, earlier.fileName);
    }
    return search.database.trimmed().isEmpty() ? msg::databaseNameMissing(name) : Message();
}

std::vector<Search> copySearches(const std::vector<NewSearch>& searches, const QString& folder,
                                 const std::vector<Search>& earlier)
{
    int number = 0;
    for (const Search& search : earlier)
        number = std::max(number, search.fileName.section('-', 0, 0).toInt());
    std::vector<Search> added;
    std::deque<AtomicFile> copies;
    for (const NewSearch& search : searches) {
        Search stored{{}, search.database.simplified(), QDate::currentDate().toString(Qt::ISODate), search.hash};
        do
            stored.fileName = QString("%1-%2").arg(++number, 2, 10, QChar('0')).arg(QFileInfo(search.path).fileName());
        while (isInFolder(stored, folder));
        // A colleague's copy of the review may know of the search already, and only lack its file.
        const auto known = std::ranges::find(earlier, search.hash, &Search::hash);
        if (known != earlier.end() && !known->fileName.contains('/'))
            stored = *known;
        copies.emplace_back(QDir(folder).filePath(stored.fileName)).write(readWholeFile(search.path, largestSearch));
        added.push_back(stored);
    }
    for (AtomicFile& copy : copies)
        copy.commit();
    return added;
}

void StoreSearches::applyTo(Transaction& transaction) const
{
    std::vector<Search> known = transaction.snapshot().searches;
    for (Search search : searches) {
        search.database = search.database.simplified();
        if (search.database.isEmpty())
            throw UsageError(msg::databaseNameMissing(search.fileName));
        // Queries ignore case, so two names must differ by more than that.
        for (const Search& other : known) {
            if (other.fileName != search.fileName && other.database.compare(search.database, Qt::CaseInsensitive) == 0)
                search.database = other.database;
        }
        transaction.set(EventType::Search, search.fileName.toStdString(), search.toText());
        known.push_back(search);
    }
}

Message addSearches(Review& review, const std::vector<NewSearch>& searches, const Progress& progress)
{
    const SnapshotPtr before = review.snapshot();
    if (!isScreeningReview(*before) || !QFileInfo(review.source()).isDir())
        throw UsageError(msg::notAScreeningReview(review.source()));
    review.state().requireWritable();
    for (auto search = searches.begin(); search != searches.end(); ++search) {
        if (const Message objection = objectionTo(*search, {searches.begin(), search}, before.get());
            !objection.isEmpty())
            throw Error(objection);
    }
    progress.throwIfCanceled();
    const std::vector<Search> added = copySearches(searches, review.source(), before->searches);
    review.submit(StoreSearches{added});
    review.sync().refresh({});
    review.submit(DealStages());

    std::vector<Message> news;
    for (const SearchCounts& counts : countSearches(*review.snapshot())) {
        if (std::ranges::count(added, counts.search.fileName, &Search::fileName) > 0)
            news.push_back(msg::searchAdded(counts.search.database, counts.firsts, counts.records - counts.firsts));
    }
    return asLines(news);
}

void removeSearch(Review& review, const QString& fileName, const Progress& progress)
{
    const SnapshotPtr snapshot = review.snapshot();
    const QDir folder(review.source());
    const QString path = folder.filePath(fileName);
    const bool isThere = std::ranges::count(snapshot->index->files(), path, &SourceFile::path) > 0;
    if (!isThere && std::ranges::count(snapshot->searches, fileName, &Search::fileName) == 0)
        throw UsageError(msg::noSuchSearch(fileName));
    if (const Count labeled = countLabeledIn(*snapshot, path); labeled > 0)
        throw Error(msg::searchHasDecisions(labeled, fileName));
    if (isThere && snapshot->index->files().size() == 1)
        throw Error(msg::lastSearch(fileName));
    progress.throwIfCanceled();
    review.state().requireWritable();
    const QString kept =
        folder.filePath("removed/" + QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss-") + fileName);
    if (QFile file(path); isThere && (!folder.mkpath("removed") || !file.rename(kept)))
        throw WriteError(kept, file.errorString());
    review.submit(ForgetSearch{fileName});
    review.sync().refresh({});
    review.submit(DealStages());
}

std::vector<SearchCounts> countSearches(const Snapshot& snapshot)
{
    std::vector<SearchCounts> all;
    for (const SourceFile& file : snapshot.index->files())
        all.push_back({snapshot.searchOf(file)});
    const Groups& copies = snapshot.copies();
    for (Row row = 0; row < snapshot.index->rowCount(); ++row) {
        SearchCounts& counts = all[snapshot.index->table().word(columns::file, row)];
        ++counts.records;
        counts.firsts += copies.firstOf(row) == row ? 1 : 0;
    }
    for (const Search& search : snapshot.searches) {
        if (std::ranges::none_of(all, [&](const SearchCounts& one) { return one.search.fileName == search.fileName; }))
            all.push_back({.search = search, .isMissing = true});
    }
    return all;
}

ReportTable searchesTable(const std::vector<SearchCounts>& searches)
{
    ReportTable table{{Tr::tr("Database"), Tr::tr("File"), Tr::tr("Added"), Tr::tr("Records"), Tr::tr("New works")}};
    for (const auto& [search, records, firsts, isMissing] : searches) {
        const QString query = "source_file:" + quoted(search.fileName);
        ReportCell file =
            ReportCell::ofText(isMissing ? Tr::tr("%1 (missing: add it again)").arg(search.fileName) : search.fileName);
        file.isMarked = isMissing;
        table.rows.push_back({ReportCell::ofText(search.database), file, ReportCell::ofText(search.date),
                              ReportCell::ofCount(records, query),
                              ReportCell::ofCount(firsts, query + " later_copy:no")});
    }
    return table;
}

} // namespace tiebreak

#include "tests/support/trial.h"

#include "app/base/json/structure.h"
#include "app/base/text.h"

#include <QDirIterator>

namespace tiebreak::test {
namespace {

constexpr qsizetype mostLabeledRecords = 60;

/// Returns the line without the value of `direct_labels`, and the genre of Ann's label in that value.
std::pair<QByteArray, QString> takeApart(QByteArray line)
{
    const std::string_view key = "\"direct_labels\":";
    const qsizetype at = line.indexOf(key.data());
    if (at < 0)
        return {line, {}};
    const std::string_view text(line.constData(), line.size());
    const std::size_t begin = at + key.size();
    const std::size_t end = endOfValue(text, begin).position;
    QString genre;
    for (const Json& entry : parseJson(text.substr(begin, end - begin))) {
        if (member(entry, "model") == "human:ann")
            genre = toQString(scalarText(member(entry, "genre")));
    }
    return {line.remove(static_cast<qsizetype>(begin), static_cast<qsizetype>(end - begin)), genre};
}

QString genreIn(const Trial::Genres& genres, const QString& id)
{
    return genres.contains(id) ? genres.at(id) : QString();
}

} // namespace

Trial::Trial(Shape shape, std::uint64_t seed) : random_(seed)
{
    QDir().mkpath(sandbox_.path("work"));
    source_ = sandbox_.demo(shape == Shape::CachedFile ? 3000 : mostLabeledRecords, "work/records.jsonl");
    const QByteArrayList lines = bytesOf(source_).trimmed().split('\n');
    for (qsizetype at = 0; at < lines.size(); at += lines.size() / mostLabeledRecords)
        ids_ << toQString(scalarText(parseJson(lines[at].toStdString())["id"]));
    if (shape == Shape::Folder) {
        QFile::remove(source_);
        constexpr qsizetype inFile = 20;
        for (qsizetype at = 0; at < lines.size(); at += inFile)
            sandbox_.write(QString("work/records/%1.jsonl").arg(at), lines.mid(at, inFile).join('\n'));
        source_ = sandbox_.path("work/records");
    }
    acceptSource();
}

void Trial::acceptSource()
{
    originals_.clear();
    for (const QString& path : listSourceFiles(source_))
        originals_[path] = bytesOf(path);
    lastSeen_ = originals_;
}

Trial::Genres Trial::propose(std::size_t count)
{
    static const QStringList genres{"review", "methods", "dataset", "software", "protocol", "editorial"};
    Genres chosen;
    while (chosen.size() < count) {
        const QString& id = random_.pick(ids_);
        if (const QString& genre = random_.pick(genres); genre != genreIn(stored_, id))
            chosen[id] = genre;
    }
    for (const auto& [id, genre] : chosen)
        proposed_[id] = genre;
    return chosen;
}

void Trial::acknowledge(const Genres& genres)
{
    for (const auto& [id, genre] : genres) {
        stored_[id] = genre;
        proposed_.erase(id);
    }
    acknowledgedCount_ += genres.size();
}

QStringList Trial::labelArguments(const Genres& one) const
{
    return {"label", source_, one.begin()->first, "--curator", "ann", "--set", "genre=" + one.begin()->second};
}

QStringList Trial::importArguments(const Genres& genres) const
{
    QString table = "id,genre\n";
    for (const auto& [id, genre] : genres)
        table += id + ',' + genre + '\n';
    return {"import-labels", source_, sandbox_.write("table.csv", table.toUtf8()), "--rater", "ann", "--replace"};
}

void Trial::label(std::size_t count)
{
    const Genres genres = propose(count);
    const CliResult result = Program("tiebreak-cli", importArguments(genres)).finish();
    if (result.exitCode != 0)
        qFatal("Labeling failed with no fault: %s", qPrintable(result.err));
    acknowledge(genres);
}

QString Trial::check(Expectation expectation)
{
    const CliResult listed =
        Program("tiebreak-cli", {"list", source_, "--where", "is:labeled", "--fields", "id,genre@final", "--json"})
            .finish();
    if (listed.exitCode != 0)
        return "It does not open: " + listed.err;
    Genres found;
    for (const Json& record : jsonLines(listed.out))
        found[toQString(scalarText(record["id"]))] = toQString(scalarText(record["genre@final"]));

    std::size_t arrived = 0;
    for (const QString& id : std::as_const(ids_)) {
        const QString genre = genreIn(found, id);
        if (proposed_.contains(id) && genre == proposed_[id])
            ++arrived;
        else if (genre != genreIn(stored_, id))
            return QString("%1 has “%2” and not “%3”. %4").arg(id, genre, genreIn(stored_, id), listed.err);
    }
    if (expectation == Expectation::CurrentFile && arrived > 0 && arrived < proposed_.size())
        return "Only a part of an import arrived.";
    stored_ = found;
    proposed_.clear();
    return checkFiles(expectation);
}

QString Trial::checkFiles(Expectation expectation)
{
    for (const auto& [path, original] : originals_) {
        const QByteArray bytes = bytesOf(path);
        if (std::exchange(lastSeen_[path], bytes) == bytes)
            continue;
        const QByteArrayList lines = bytes.split('\n');
        const QByteArrayList originalLines = original.split('\n');
        if (lines.size() != originalLines.size())
            return path + " has lost or gained lines.";
        for (qsizetype at = 0; at < lines.size(); ++at) {
            const QString id = QString::fromUtf8(lines[at].left(40).split('"').value(3));
            if (lines[at] == originalLines[at] && !stored_.contains(id))
                continue;
            const auto [rest, genre] = takeApart(lines[at]);
            if (rest != takeApart(originalLines[at]).first ||
                (expectation == Expectation::CurrentFile && genre != genreIn(stored_, id)))
                return QString("%1 is neither old nor new in line %2.").arg(path).arg(at + 1);
        }
    }
    return {};
}

QString Trial::checkRecovery()
{
    label(1);
    if (const CliResult saved = Program("tiebreak-cli", {"save", source_}).finish(); saved.exitCode != 0)
        return "It does not save: " + saved.err;
    static const QRegularExpression temporary(R"(\.tmp$|-journal$|-new$|\.lock$|\.rmlock$)");
    for (QDirIterator files(sandbox_.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next(); path.contains(temporary) && !path.contains(".damaged"))
            return path + " is left.";
    }
    lastSeen_.clear();
    return check();
}

} // namespace tiebreak::test

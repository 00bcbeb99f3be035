#include "tests/support/sandbox.h"

#include "app/base/application.h"
#include "app/base/atomic_file.h"
#include "app/base/text.h"
#include "app/labels/entry.h"
#include "app/metacan/demo.h"
#include "app/query/view.h"
#include "app/review/store/source_copy.h"
#include "widgets/theme.h"

#include <QDir>
#include <QProcess>
#include <QSettings>

namespace tiebreak::test {

Sandbox::Sandbox() : root_(QFileInfo(folder_.path()).canonicalFilePath())
{
    qputenv("HOME", QFile::encodeName(root_));
    for (const char* name : {"XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"})
        qputenv(name, QFile::encodeName(path(QString::fromLatin1(name).toLower())));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("xdg_config_home"));
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeWholeFile(path(name), {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    return path(name);
}

QString Sandbox::realRecords(const QString& name) const
{
    copySource(":/samples", path(name), {});
    return path(name);
}

QString Sandbox::demo(std::uint64_t recordCount, const QString& name) const
{
    metacan::writeDemo(path(name), {.recordCount = recordCount}, {});
    return path(name);
}

QByteArray bytesOf(const QString& path)
{
    return QByteArray::fromStdString(readWholeFile(path, 1 << 30));
}

QString fixture(const QString& name)
{
    return TIEBREAK_SOURCE_DIR "/tests/fixtures/" + name;
}

QString sharedData(const QString& name)
{
    const QString path =
        qEnvironmentVariable("TIEBREAK_REFERENCE_DATA", TIEBREAK_SOURCE_DIR "/../shared/data") + '/' + name;
    return QFileInfo::exists(path) ? path : QString();
}

std::vector<Json> jsonLines(const QByteArray& text)
{
    std::vector<Json> values;
    for (const QByteArray& line : text.split('\n')) {
        if (!line.isEmpty())
            values.push_back(parseJson(line.toStdString()));
    }
    return values;
}

std::unique_ptr<Review> openReview(const QString& source, Access access, const QString& codebook)
{
    return std::make_unique<Review>(OpenOptions{source, {codebook}, access}, Progress());
}

Row rowOf(const Review& review, const std::string& id)
{
    return review.snapshot()->index->ids().find(id).value();
}

void label(Review& review, const std::string& id, const QString& curator, std::string_view answers)
{
    const SnapshotPtr snapshot = review.snapshot();
    Json entry = entryOf(review, id, curator);
    entry.update(parseJson(answers));
    review.submit(EditLabels{{{identify(*snapshot->index, rowOf(review, id)), curatorId(curator),
                               formFromJson(snapshot->codebook(), toText(entry))}}});
}

void removeLabel(Review& review, const std::string& id, const QString& curator)
{
    review.submit(EditLabels{{{identify(*review.snapshot()->index, rowOf(review, id)), curatorId(curator)}}});
}

MergeOutcome mergeInto(Review& review, const MergeRequest& request)
{
    const Incoming incoming = readIncoming(*review.snapshot(), request, {});
    return review.submit(Merge{&incoming, request});
}

Json entryOf(const Review& review, const std::string& id, const QString& curator)
{
    const LabelPtr found = review.snapshot()->labels.at(rowOf(review, id)).labelOf(curatorId(curator));
    return found ? parseJson(found->json) : Json();
}

QStringList idsWhere(const SnapshotPtr& snapshot, const QString& query, const QString& sort, bool descending)
{
    const View view(snapshot, {query, sort, descending}, {});
    QStringList ids;
    for (const Row row : view.rows)
        ids << toQString(snapshot->index->id(row));
    return ids;
}

QString failureOf(const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.text();
    }
}

CliResult runProgram(const QString& name, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* display : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(QString::fromLatin1(display));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(TIEBREAK_BIN_DIR "/" + name, arguments);
    process.waitForFinished(120000);
    const int exitCode = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    return {exitCode, process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

CliResult cli(const QStringList& arguments)
{
    return runProgram("tiebreak-cli", arguments);
}

int runTests(QObject& tests, int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
    if (QFileInfo::exists(TIEBREAK_BIN_DIR "/duckdb"))
        qputenv("TIEBREAK_DUCKDB", TIEBREAK_BIN_DIR "/duckdb");
    const Sandbox outsideAnyTest;
    const QApplication application(argc, argv);
    setUpApplication();
    theme::apply(theme::Appearance::Light);
    return QTest::qExec(&tests, argc, argv);
}

} // namespace tiebreak::test

#pragma once

#include "app/base/json/json.h"
#include "app/review/label_commands.h"
#include "app/review/merge/merge.h"
#include "app/review/review.h"

#include <QApplication>
#include <QFloat16> // QCOMPARE on JSON tries an overload for this type, which Qt Test only declares.
#include <QTemporaryDir>
#include <QTest>

#include <nlohmann/json.hpp>

namespace tiebreak::test {

/// A temporary home folder for one test, which holds its documents, data, cache and settings.
class Sandbox {
public:
    Sandbox();

    QString path(const QString& name) const { return root_ + '/' + name; }
    QString write(const QString& name, const QByteArray& bytes) const;
    /// A folder with the five real records.
    QString realRecords(const QString& name = "records") const;
    QString demo(std::uint64_t recordCount, const QString& name = "demo.jsonl") const;

private:
    QTemporaryDir folder_;
    QString root_;
};

QByteArray bytesOf(const QString& path);
QString fixture(const QString& name);
/// A path in the reference data that lies beside the project; empty where there is none.
QString sharedData(const QString& name);
std::vector<Json> jsonLines(const QByteArray& text);

std::unique_ptr<Review> openReview(const QString& source, Access access = Access::Write, const QString& codebook = {});
Row rowOf(const Review& review, const std::string& id);
/// Sets the answers in `answers`, a JSON object with the keys of a `direct_labels` entry, and keeps the others.
void label(Review& review, const std::string& id, const QString& curator, std::string_view answers);
void removeLabel(Review& review, const std::string& id, const QString& curator);
MergeOutcome mergeInto(Review& review, const MergeRequest& request);
/// Returns the curator's label as a `direct_labels` entry, or null if there is none.
Json entryOf(const Review& review, const std::string& id, const QString& curator);
QStringList idsWhere(const SnapshotPtr& snapshot, const QString& query, const QString& sort = {},
                     bool descending = false);
/// The message of the Error that `work` throws; empty if it throws none.
QString failureOf(const std::function<void()>& work);

struct CliResult {
    int exitCode = 0;
    QByteArray out;
    QString err;

    Json json() const { return parseJson(out.toStdString()); }
};

CliResult runProgram(const QString& name, const QStringList& arguments);
CliResult cli(const QStringList& arguments);

int runTests(QObject& tests, int argc, char** argv);

} // namespace tiebreak::test

#define COMPARE_JSON(actual, expected) QCOMPARE(QString::fromStdString(tiebreak::toText(actual)), QString(expected))
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString searched = QString().append(text);                                                               \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                                       \
    } while (false)

#define TIEBREAK_TEST_MAIN(Tests)                                                                                      \
    int main(int argc, char** argv)                                                                                    \
    {                                                                                                                  \
        Tests tests;                                                                                                   \
        return tiebreak::test::runTests(tests, argc, argv);                                                            \
    }

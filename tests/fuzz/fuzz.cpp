// An input that begins with "?" is a query; any other is a file of records.
#include "app/base/application.h"
#include "app/base/text.h"
#include "app/export/json_export.h"
#include "app/labels/splice.h"
#include "app/present/completion.h"
#include "app/present/record_sheet.h"
#include "app/query/terms.h"
#include "app/query/view.h"
#include "app/review/review.h"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace tiebreak;

namespace {

void readFile(std::string_view bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input.csv"));
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArrayView(bytes).toByteArray()) < 0 || !file.flush())
        qFatal("Cannot write the input");
    const SnapshotPtr snapshot = Review({file.fileName(), {}, Access::Preview}, {}).snapshot();
    for (Row row = 0; row < std::min(snapshot->index->rowCount(), 3U); ++row) {
        makeRecordSheet(*snapshot, row, {});
        spliceLabels(currentRecord(*snapshot, row), snapshot->labels.at(row), {WriteState::Written});
    }
}

void runQuery(const QString& query)
{
    static const SnapshotPtr snapshot = Review({TIEBREAK_SOURCE_DIR "/resources/samples"}, {}).snapshot();
    completeQuery(snapshot, query, {});
    const View view(snapshot, {query}, {});
    if (View(snapshot, {withTerm(query, "has:id")}, {}).rows != view.rows)
        qFatal("Adding a term changed the meaning of the query");
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const std::string_view input(data, size);
    try {
        if (input.starts_with('?'))
            runQuery(toQString(input.substr(1)));
        else
            readFile(input);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}

// After "?" comes a query, and after "+" a file to open in full. Any other input goes to the parsers alone, which is
// far quicker.
#include "app/base/application.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/labels/current_record.h"
#include "app/labels/splice.h"
#include "app/query/terms.h"
#include "app/query/view.h"
#include "app/review/review.h"
#include "app/session/views/completion.h"
#include "app/session/views/record_sheet.h"
#include "app/source/formats/formats.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

using namespace tiebreak;

namespace {

/// Returns the path of a file that holds the bytes.
QString written(std::string_view bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input.csv"));
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArrayView(bytes).toByteArray()) < 0 || !file.flush())
        qFatal("Cannot write the input");
    return file.fileName();
}

void readFile(std::string_view bytes)
{
    const SnapshotPtr snapshot = Review({written(bytes), {}, Access::Preview}, {}).snapshot();
    for (Row row = 0; row < std::min(snapshot->index->rowCount(), 3U); ++row) {
        makeRecordSheet(*snapshot, row, {});
        spliceLabels(currentRecord(*snapshot, row), snapshot->labels.at(row), {WriteState::Written});
    }
}

/// Stops the run if a reader gives a record that is not JSON.
class CheckingSink : public RecordSink {
    void record(std::uint64_t /*line*/, std::string_view text) override
    {
        if (!Json::accept(text))
            qFatal("A reader wrote something that is not JSON: %s", std::string(text).c_str());
    }
    void json(std::string_view /*text*/) override {}
    void problem(std::uint64_t /*line*/, const Message& /*message*/) override {}
    void loss(std::uint64_t /*line*/, const Message& /*message*/) override {}
};

void parseOnly(std::string_view bytes)
{
    if (looksLikeJson(bytes)) {
        if (parseJson(bytes).is_discarded())
            explainSyntaxError(bytes);
        restyled(bytes.substr(0, endOfValue(bytes, skipSpace(bytes, 0)).position), {});
        return;
    }
    QFile file(written(bytes));
    CheckingSink sink;
    FileFacts facts;
    if (file.open(QIODevice::ReadOnly))
        readRecords(file, {}, {}, sink, facts);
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
        else if (input.starts_with('+'))
            readFile(input.substr(1));
        else
            parseOnly(input);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}

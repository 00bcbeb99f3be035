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
#include "app/source/formats/conversion.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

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

void parseOnly(std::string_view bytes)
{
    std::string json;
    const auto source = [rest = bytes](std::string& text) mutable {
        text += std::exchange(rest, {});
        return false;
    };
    convertToJson(source, "input.csv", [&](std::string_view piece) { json += piece; });
    if (looksLikeJson(bytes)) {
        if (parseJson(json).is_discarded())
            explainSyntaxError(json);
        restyled(std::string_view(json).substr(0, endOfValue(json, skipSpace(json, 0)).position), {});
        return;
    }
    for (const QByteArray& line : QByteArray::fromStdString(json).split('\n')) {
        const QByteArray record = line.mid(line.lastIndexOf(problemMark) + 1);
        if (!record.isEmpty() && !Json::accept(record.toStdString()))
            qFatal("A reader wrote something that is not JSON: %s", record.constData());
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
        else if (input.starts_with('+'))
            readFile(input.substr(1));
        else
            parseOnly(input);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}

#include "app/output/export/join.h"

#include "app/base/json/repair.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/metacan/policy.h"
#include "app/output/export/export.h"
#include "app/output/export/json_export.h"
#include "app/output/messages.h"
#include "app/query/identifiers.h"
#include "app/review/codebook_choice.h"
#include "app/source/guess/extended_codebook.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace tiebreak {
namespace {

std::string withFieldsOf(std::string record, std::string_view other, const std::string& otherIdKey)
{
    const std::vector<Child> own = childrenOf(record, 0);
    std::map<std::size_t, std::pair<std::size_t, std::string_view>, std::greater<>> fillings;
    std::string added;
    for (const Child& child : childrenOf(other, 0)) {
        const std::string_view key = child.key.in(other);
        const auto same = std::ranges::find(own, key, [&](const Child& one) { return one.key.in(record); });
        if (key == otherIdKey || key == R"("direct_labels")")
            continue;
        if (same == own.end())
            added.append(",").append(key).append(":").append(child.value.in(other));
        else if (same->value.in(record) == "null" || same->value.in(record) == R"("")")
            fillings[same->value.begin] = {same->value.end - same->value.begin, child.value.in(other)};
    }
    record.insert(own.back().value.end, added);
    for (const auto& [begin, filling] : fillings)
        record.replace(begin, filling.first, filling.second);
    return withoutLineBreaks(record);
}

/// Writes the first source's codebook beside the joined file, because a fresh guess would lack the questions that the
/// labels answer.
void writeCodebookBeside(const Snapshot& first, const QString& path)
{
    const Codebook& own = first.codebook();
    const bool isMetacans = own.policy == metacan::name;
    const bool hasNothingToKeep = first.labels.raterIds().empty() && (own.teachers.empty() || isMetacans);
    const std::vector<Json> records = sampleRecords(path);
    if (hasNothingToKeep || (isMetacans && std::ranges::any_of(records, metacan::fits)))
        return;
    const std::string text = extendedCodebook(own, guessCodebook(records, own.name));
    writeWholeFile(path + ".codebook.json", indented(text) + '\n');
}

} // namespace

QString describe(const JoinCounts& counts)
{
    return Tr::tr("%Ln record(s) matched; %L1 did not, and %L2 of the second file went unused.", nullptr,
                  static_cast<int>(counts.matched))
        .arg(counts.unmatched)
        .arg(counts.unused);
}

JoinCounts joinSources(const Snapshot& first, const Index& second, const QString& path, const Progress& progress)
{
    if (formatOfPath(path).value_or(ExportFormat::JsonLines) != ExportFormat::JsonLines)
        throw UsageError(msg::joinNeedsJsonLines());
    checkExportPath(first.index->source(), path);
    checkExportPath(second.source(), path);
    Rows rows(first.index->rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    const std::string idKey = '"' + second.codebook().idField + '"';
    std::vector<bool> isUsed(second.rowCount());
    JoinCounts counts;
    AtomicFile file(path);
    RecordReader partners(second);
    Row row = 0;
    forEachRecord(first, rows, progress, [&](const std::string& record) {
        const std::string_view id = first.index->table().view(columns::id, row++);
        const std::optional<Row> partner = findByAnySpelling(second, toQString(id));
        ++(partner ? counts.matched : counts.unmatched);
        if (partner)
            isUsed[*partner] = true;
        file.write(partner ? withFieldsOf(record, asUtf8(partners.read(*partner)), idKey) : withoutLineBreaks(record));
        file.write("\n");
    });
    if (counts.matched == 0) {
        throw Error(msg::noIdsInCommon(first.index->source(), second.source(), first.index->id(0), second.id(0)));
    }
    file.commit();
    writeCodebookBeside(first, path);
    counts.unused = std::count(isUsed.begin(), isUsed.end(), false);
    return counts;
}

} // namespace tiebreak

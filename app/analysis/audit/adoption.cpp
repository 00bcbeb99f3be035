#include "app/analysis/audit/adoption.h"

#include "app/analysis/messages.h"
#include "app/base/report_table.h"
#include "app/base/text.h"
#include "app/query/identifiers.h"
#include "app/review/merge/plain_table.h"

#include <QFileInfo>

namespace tiebreak {
namespace {

Count stratumSizeIn(const PlainRow& row)
{
    constexpr double largest = 1e12;
    const std::string text = row.text("stratum_size");
    const double size = parseNumber(text).value_or(0);
    if (size < 1 || size > largest || size != std::floor(size))
        throw Error(msg::invalidStratumSize(text));
    return static_cast<Count>(size);
}

std::size_t enterStratum(const PlainRow& row, std::vector<Stratum>& strata)
{
    const QString name = toQString(row.text("stratum"));
    if (name.isEmpty())
        throw Error(msg::recordWithoutStratum());
    const Count size = stratumSizeIn(row);
    auto stratum = std::ranges::find(strata, name, &Stratum::name);
    if (stratum == strata.end() && strata.size() == mostStrata)
        throw Error(msg::tooManyStrata(mostStrata));
    if (stratum == strata.end())
        stratum = strata.insert(strata.end(), {.name = name, .size = size});
    if (stratum->size != size) {
        throw Error(msg::stratumSizesDiffer(name, size, stratum->size));
    }
    if (++stratum->drawn > size)
        throw Error(msg::stratumOverdrawn(name, size));
    return stratum - strata.begin();
}

} // namespace

DrawnSample adoptSample(const Index& index, const QString& path, const Sample& design, const Progress& progress)
{
    const PlainTable table = readPlainTable(path, largestSample, progress);
    if (!table.skipped.empty())
        throw Error(table.skipped.front().toString());
    for (const std::string_view column : {"id", "stratum", "stratum_size"}) {
        if (!table.has(column)) {
            throw Error(msg::sampleColumnMissing(path, column));
        }
    }

    DrawnSample drawn{{.name = design.name,
                       .seed = design.seed,
                       .coders = design.coders,
                       .allocation = Allocation::Manual,
                       .adoptedFrom = QFileInfo(path).fileName()}};
    std::map<Row, double> places;
    for (const PlainRow& line : table.rows) {
        try {
            const std::string id = line.text("id");
            const auto row = findByAnySpelling(index, toQString(id));
            if (!row)
                throw Error(msg::sampledIdUnknown(id));
            if (!places.emplace(*row, parseNumber(line.text("order")).value_or(0)).second)
                throw Error(msg::sampledIdRepeated(id));
            drawn.records.push_back({*row, enterStratum(line, drawn.sample.strata)});
        } catch (const Error& error) {
            throw Error(Problem{line.file, line.line, error.message()}.located());
        }
    }
    shuffle(index, design.seed, drawn.records);
    std::ranges::stable_sort(drawn.records, {}, [&](DrawnRecord record) { return places[record.row]; });
    return drawn;
}

} // namespace tiebreak

#include "app/output/export/sample_export.h"

#include "app/base/text.h"
#include "app/output/export/export.h"
#include "app/output/export/table_writers.h"

namespace tiebreak {

void exportSample(const Study& study, const QString& path, const Progress& progress)
{
    const auto placeOf = [&, name = study.sample().name.toStdString()](Row row) {
        return study.snapshot()->labels.at(row).samples.at(name);
    };
    const auto stratumOf = [&](Row row) { return study.sample().strata[placeOf(row).stratum]; };
    const TableColumns design{{"stratum", [&](Row row) { return stratumOf(row).name.toStdString(); }},
                              {"stratum_size", [&](Row row) { return std::to_string(stratumOf(row).size); }},
                              {"weight", [&](Row row) { return formatNumber(stratumOf(row).weight()); }},
                              {"order", [&](Row row) { return std::to_string(placeOf(row).position); }}};

    Rows rows(study.records().size());
    std::ranges::transform(study.records(), rows.begin(), &DrawnRecord::row);
    checkExportPath(*study.snapshot()->index, path);
    AtomicFile file(path);
    writeCsv(tableColumns(withoutAbstracts(*study.snapshot()), design), rows, file, progress);
    file.commit();
}

} // namespace tiebreak

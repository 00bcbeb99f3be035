#include "app/query/sample_fields.h"

#include "app/base/text.h"
#include "app/base/tr.h"

namespace tiebreak {

Field samplesField(const SnapshotPtr& snapshot)
{
    Field field = labelListField(snapshot, [](const RecordLabels& labels) {
        std::string names;
        for (const auto& [name, membership] : labels.samples)
            names.append(name).push_back('\n');
        return names;
    });
    field.name = "sample";
    field.label = Tr::tr("Sample");
    field.role = FieldRole::Samples;
    return field;
}

Field sampleOrderField(const SnapshotPtr& snapshot, const Sample& sample)
{
    const auto positionIn = [name = sample.name.toStdString()](const RecordLabels& labels) {
        const auto found = labels.samples.find(name);
        return found == labels.samples.end() ? missingNumber : found->second.position;
    };
    const auto chunk = [snapshot, positionIn](std::size_t segment) {
        const Table& table = snapshot->index->table();
        const Row first = table.firstRow(segment);
        std::vector<double> positions(table.rowCount(segment), missingNumber);
        snapshot->labels.forEach(
            [&](Row row, const RecordLabels& labels) { positions[row - first] = positionIn(labels); }, first,
            first + table.rowCount(segment));
        return Chunk::of(std::move(positions));
    };
    const auto stored = [snapshot, positionIn](Row row) {
        const double position = positionIn(snapshot->labels.at(row));
        return std::isnan(position) ? Values() : Values{formatNumber(position)};
    };
    return {.name = sample.orderField(),
            .label = Tr::tr("Place in %1").arg(sample.name),
            .help = Tr::tr("The shuffled order in which the sample is to be coded."),
            .role = FieldRole::Order,
            .kind = ValueKind::Number,
            .chunk = chunk,
            .stored = stored};
}

Field stratumField(const SnapshotPtr& snapshot, const Sample& sample)
{
    Field field = labelField(snapshot, [sample, name = sample.name.toStdString()](const RecordLabels& labels) {
        const auto found = labels.samples.find(name);
        const bool isMember = found != labels.samples.end() && found->second.stratum < sample.strata.size();
        return isMember ? sample.strata[found->second.stratum].name.toStdString() : std::string();
    });
    field.name = sample.orderField() + ".stratum";
    field.label = Tr::tr("Stratum in %1").arg(sample.name);
    return field;
}

} // namespace tiebreak

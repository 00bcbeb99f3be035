#include "app/analysis/audit/subgroups.h"

#include "app/analysis/messages.h"
#include "app/analysis/slices/descriptive_fields.h"
#include "app/analysis/stats/groups.h"
#include "app/base/error.h"
#include "app/base/tr.h"

namespace tiebreak {

std::vector<Subgroup> subgroupsOf(const Study& study, const QString& fieldName, const Progress& progress)
{
    constexpr std::size_t mostGroups = 12;
    constexpr std::size_t mostSearched = 5000;
    const Field field = findField(study.snapshot(), fieldName);
    if (!canGroupBy(study.codebook(), field))
        throw UsageError(msg::cannotGroupBy(fieldName));
    const Selection sampled(study.snapshot(), study.sample().query(), progress);
    std::vector<Subgroup> groups;
    for (const Group& group : countGroups(study.snapshot(), field, sampled, nullptr, mostGroups, progress))
        groups.push_back({group.label, group.query});
    const Sample& sample = study.sample();
    if (!study.seesFrame() && (!sample.isAdopted() || sample.frameSize() != study.snapshot()->index->rowCount()))
        return groups;
    const std::size_t mostInAll = groups.size() + mostGroups;
    const Selection frame(study.snapshot(), sample.frame, progress);
    for (const Group& group : countGroups(study.snapshot(), field, frame, &sampled, mostSearched, progress)) {
        if (group.marked == 0 && groups.size() < mostInAll)
            groups.push_back({Tr::tr("%1 (%2 in the frame)").arg(group.label, formatCount(group.count)), group.query});
    }
    return groups;
}

std::vector<Field> groupingFields(const SnapshotPtr& snapshot)
{
    std::vector<Field> fields = allFields(snapshot);
    const std::vector<Field> descriptive = descriptiveFields(snapshot);
    const QStringList& facets = snapshot->codebook().presentation.facets;
    const auto rankOf = [&](const Field& field) {
        return std::max(facets.indexOf(field.name), facets.indexOf(field.name.section('.', 0, 0)));
    };
    std::erase_if(fields, [&](const Field& field) {
        const bool isOffered = facets.isEmpty() ? std::ranges::count(descriptive, field.name, &Field::name) > 0 ||
                                                      field.name == "source_file"
                                                : rankOf(field) >= 0;
        return !isOffered || field.role != FieldRole::Source || !canGroupBy(snapshot->codebook(), field);
    });
    std::ranges::stable_sort(
        fields, {}, [&](const Field& field) { return std::pair(field.kind != ValueKind::Text, rankOf(field)); });
    return fields;
}

} // namespace tiebreak

#include "app/analysis/stats/model_versions.h"

#include "app/analysis/stats/groups.h"
#include "app/base/text.h"
#include "app/query/record_fields.h"

#include <QRegularExpression>

namespace tiebreak {

QStringList modelVersions(const SnapshotPtr& snapshot)
{
    constexpr std::size_t mostNamed = 5;
    QStringList versions;
    for (const std::string& path : snapshot->index->table().sourceFields()) {
        if (!path.ends_with("model_version"))
            continue;
        for (const Group& group :
             countGroups(snapshot, sourceField(snapshot, path), Selection(snapshot, {}, {}), nullptr, mostNamed, {})) {
            if (!group.value.empty())
                versions << group.label;
        }
    }
    return versions;
}

bool areVersions(std::string_view older, std::string_view newer)
{
    static const QRegularExpression mark(R"(\d+|old|new)", QRegularExpression::CaseInsensitiveOption);
    const QString first = toQString(older);
    const QString second = toQString(newer);
    return second.endsWith('-' + first) || QString(first).remove(mark) == QString(second).remove(mark);
}

} // namespace tiebreak

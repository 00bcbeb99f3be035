#include "app/review/merge/restoring.h"

#include "app/base/text.h"
#include "app/base/tr.h"

#include <QLocale>

namespace tiebreak {
namespace {

Count countLabels(const ReviewContents& contents)
{
    std::map<std::tuple<std::string, std::uint32_t, std::string>, const LabelEvent*> latest;
    for (const LabelEvent& event : contents.events) {
        const LabelEvent*& known = latest[{event.record.id, event.record.occurrence, event.raterId}];
        if (!known || event.revision > known->revision)
            known = &event;
    }
    return std::ranges::count_if(latest, [](const auto& entry) { return !entry.second->entry.empty(); });
}

ReviewContents samplesMissingFrom(const Snapshot& snapshot, const ReviewContents& backup)
{
    ReviewContents change;
    for (const Sample& sample : samplesIn(backup.settings)) {
        if (std::ranges::count(snapshot.samples, sample.name, &Sample::name) > 0)
            continue;
        change.settings[settingKeyOfSample(sample.name)] = settingOf(sample);
        std::ranges::copy_if(backup.marks, std::back_inserter(change.marks), [&](const Mark& mark) {
            return mark.kind == marks::sample && toQString(mark.owner) == sample.name;
        });
    }
    return change;
}

} // namespace

ReportTable describeBackups(const std::vector<EarlierBackup>& backups, const Progress& progress)
{
    ReportTable table{{Tr::tr("Backup"), Tr::tr("When"), Tr::tr("Labels"), Tr::tr("Samples")}};
    for (const EarlierBackup& backup : backups) {
        progress.step(table.rows.size(), backups.size());
        auto& row = table.rows.emplace_back(
            std::vector{ReportCell::ofText(QString::number(backup.number)),
                        ReportCell::ofText(QLocale().toString(backup.time, QLocale::ShortFormat))});
        try {
            const ReviewContents contents = ReviewFile(backup.path).read();
            row.insert(row.end(), {ReportCell::ofCount(countLabels(contents), {}),
                                   ReportCell::ofCount(samplesIn(contents.settings).size(), {})});
        } catch (const Error& error) {
            row.insert(row.end(), {{.text = Tr::tr("unreadable"), .help = error.text()}, {"–"}});
        }
    }
    return table;
}

Count restoreEarlierBackup(Review& review, const QString& path, const Progress& progress)
{
    const ReviewContents backup = ReviewFile(resolveSource(path)).read();
    const MergeRequest request{.path = path, .isRestoring = true};
    Count restored = 0;
    if (countLabels(backup) > 0)
        restored = merge(review, readIncoming(*review.snapshot(), request, progress), request).total.imported();
    review.amend([&](const Snapshot& snapshot) { return samplesMissingFrom(snapshot, backup); });
    return restored;
}

} // namespace tiebreak

#include "app/query/record_fields.h"

#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/syntax.h"
#include "app/source/index/chunk_builder.h"

#include <array>

namespace tiebreak {
namespace {

struct Status {
    const char* key;
    const char* label;
    bool (*holds)(const Snapshot&, const RecordLabels&, LabelStatus);
};

constexpr std::array statuses{
    Status{"unlabeled", QT_TRANSLATE_NOOP("Tr", "Unlabeled"),
           [](const Snapshot&, const RecordLabels&, LabelStatus status) { return status == LabelStatus::Unlabeled; }},
    Status{"labeled", QT_TRANSLATE_NOOP("Tr", "Labeled"),
           [](const Snapshot&, const RecordLabels&, LabelStatus status) { return status != LabelStatus::Unlabeled; }},
    Status{"partial", QT_TRANSLATE_NOOP("Tr", "Partly labeled"),
           [](const Snapshot&, const RecordLabels&, LabelStatus status) { return status == LabelStatus::Partial; }},
    Status{"later", QT_TRANSLATE_NOOP("Tr", "Marked for later"),
           [](const Snapshot& snapshot, const RecordLabels& labels, LabelStatus) { return snapshot.isLater(labels); }},
    Status{"conflict", QT_TRANSLATE_NOOP("Tr", "Curators differ"),
           [](const Snapshot&, const RecordLabels& labels, LabelStatus) { return labels.hasConflict(); }},
    Status{"adjudicated", QT_TRANSLATE_NOOP("Tr", "Adjudicated"),
           [](const Snapshot&, const RecordLabels& labels, LabelStatus) {
               const LabelPtr decision = labels.adjudication();
               return decision && decision->ruling.resolved;
           }},
    Status{"unresolved", QT_TRANSLATE_NOOP("Tr", "Left unresolved"),
           [](const Snapshot&, const RecordLabels& labels, LabelStatus) {
               const LabelPtr decision = labels.adjudication();
               return decision && !decision->ruling.resolved;
           }},
    Status{"recheck", QT_TRANSLATE_NOOP("Tr", "To check again"),
           [](const Snapshot&, const RecordLabels& labels, LabelStatus) {
               return std::ranges::any_of(labels.slots, [](const LabelSlot& slot) {
                   return slot.current() && !slot.current()->toRecheck.empty();
               });
           }},
    Status{"draft", QT_TRANSLATE_NOOP("Tr", "Has a draft"),
           [](const Snapshot&, const RecordLabels& labels, LabelStatus) { return !labels.drafts.empty(); }},
    Status{
        "taken", QT_TRANSLATE_NOOP("Tr", "Answer taken"), [](const Snapshot&, const RecordLabels& labels, LabelStatus) {
            return std::ranges::any_of(labels.slots, [](const LabelSlot& slot) {
                const LabelPtr& label = slot.current();
                return label && label->isByCurator() && std::ranges::any_of(label->form.responses, &Response::isTaken);
            });
        }}};

QString queryNameOf(const Codebook& codebook, const std::string& path)
{
    if (path == codebook.titleField)
        return "title";
    if (path == codebook.textField)
        return "abstract";
    static const QStringList reserved{"id", "title", "abstract", "is", "has", "by", "sample", "split", "gap"};
    const QString name = toQString(path);
    const bool isPlain = quoted(name) == name && !name.startsWith('-') &&
                         !reserved.contains(name, Qt::CaseInsensitive) && !name.startsWith("gap.") &&
                         !name.startsWith("split.") && !name.startsWith("sample.");
    return isPlain ? name : "field." + (quoted(name) == name ? '"' + name + '"' : quoted(name));
}

/// Makes the field of the source's text give the stored abstracts too.
void layAbstractsOver(Field& field, const SnapshotPtr& snapshot)
{
    field.chunk = [snapshot, inSource = field.chunk](std::size_t segment) {
        const Row first = snapshot->index->table().firstRow(segment);
        const Row count = snapshot->index->table().rowCount(segment);
        bool hasStored = false;
        snapshot->labels.forEach(
            [&](Row row, const RecordLabels&) { hasStored = hasStored || snapshot->storedAbstract(row); }, first,
            first + count);
        if (!hasStored)
            return inSource(segment);
        ChunkBuilder texts({.distinct = true, .alwaysText = true, .searchable = true, .isLong = true});
        for (Row row = 0; row < count; ++row)
            texts.set(row, snapshot->abstract(first + row));
        return texts.finish(count);
    };
    field.stored = [snapshot, inSource = field.stored](Row row) {
        const StoredAbstract* stored = snapshot->storedAbstract(row);
        return stored ? Values{stored->text} : inSource(row);
    };
    field.kind = ValueKind::Text;
}

Field orderField(Field field, const QString& name, const QString& label, const QString& help)
{
    field.name = name;
    field.label = label;
    field.help = help;
    field.role = FieldRole::Order;
    field.kind = ValueKind::Number;
    return field;
}

} // namespace

Field idField(const SnapshotPtr& snapshot)
{
    const IndexPtr index = snapshot->index;
    const auto chunk = [index](std::size_t segment) {
        const Row first = index->table().firstRow(segment);
        const Row count = index->table().rowCount(segment);
        const auto repeat = index->ids().repeats().lower_bound(first);
        if (repeat == index->ids().repeats().end() || repeat->first >= first + count)
            return index->table().column(columns::id).chunks[segment];
        ChunkBuilder ids({.distinct = true, .alwaysText = true});
        for (Row row = 0; row < count; ++row)
            ids.set(row, index->id(first + row));
        return ids.finish(count);
    };
    return {.name = "id", .label = Tr::tr("Id"), .role = FieldRole::Id, .chunk = chunk, .stored = [index](Row row) {
                return Values{index->id(row)};
            }};
}

Field sourceField(const SnapshotPtr& snapshot, const std::string& path)
{
    const Codebook& codebook = snapshot->codebook();
    Field field = columnField(snapshot, path);
    field.name = queryNameOf(codebook, path);
    field.label = codebook.fieldLabel(path);
    field.help = codebook.fieldHelp(path);
    field.isProse = path == codebook.titleField || path == codebook.textField;
    if (!field.isProse)
        field.dictionary = [index = snapshot->index, path]() -> const Dictionary& {
            return index->table().dictionary(path);
        };
    if (path == codebook.textField && snapshot->hasAbstracts)
        layAbstractsOver(field, snapshot);
    return field;
}

Field sourceFileField(const SnapshotPtr& snapshot)
{
    auto names = std::make_shared<std::vector<std::string>>();
    for (const SourceFile& file : snapshot->index->files())
        names->push_back(file.path.section('/', -1).toStdString());
    Field field = rowField(snapshot, [names, index = snapshot->index](Row row) -> std::string_view {
        return (*names)[index->table().word(columns::file, row)];
    });
    field.name = "source_file";
    field.label = Tr::tr("File");
    return field;
}

QStringList statusKeys()
{
    QStringList keys;
    for (const Status& status : statuses)
        keys << QString::fromLatin1(status.key);
    return keys;
}

QString describeStatus(std::string_view key)
{
    const auto* const found = std::ranges::find(statuses, key, &Status::key);
    return found == statuses.end() ? QString() : Tr::tr(found->label);
}

Field statusField(const SnapshotPtr& snapshot)
{
    Field field = labelListField(snapshot, [snapshot](const RecordLabels& labels) {
        const LabelStatus labelStatus = labels.status(snapshot->codebook(), snapshot->asked);
        std::string keys;
        for (const Status& status : statuses) {
            if (status.holds(*snapshot, labels, labelStatus))
                keys.append(status.key).push_back('\n');
        }
        return keys;
    });
    field.name = "is";
    field.label = Tr::tr("Status");
    field.role = FieldRole::Status;
    return field;
}

Field curatorsField(const SnapshotPtr& snapshot)
{
    Field field = labelListField(snapshot, [raters = snapshot->raters()](const RecordLabels& labels) {
        std::string names;
        for (const Rater& rater : raters) {
            if (const LabelPtr label = isPerson(rater.raterId) ? labels.labelOf(rater.raterId) : nullptr;
                label && label->form.hasAnswers())
                names.append(rater.name).push_back('\n');
        }
        return names;
    });
    field.name = "by";
    field.label = Tr::tr("Labeled by");
    field.role = FieldRole::Curators;
    return field;
}

Field splitCountField(const SnapshotPtr& snapshot)
{
    const Field splits = columnField(snapshot, columns::splits);
    const auto countOf = [](std::string_view code) {
        return static_cast<float>(std::ranges::count(code, static_cast<char>(Verdict::Yes)));
    };
    const auto chunk = [=](std::size_t segment) {
        const Chunk stored = splits.chunk(segment);
        std::vector<float> counts(snapshot->index->table().rowCount(segment));
        for (std::size_t row = 0; row < counts.size(); ++row)
            counts[row] = countOf(stored.view(row));
        return Chunk::of(std::move(counts));
    };
    const auto stored = [=](Row row) { return Values{formatNumber(countOf(splits.text(row)))}; };
    return orderField({.chunk = chunk, .stored = stored}, "split_count", Tr::tr("Questions split"),
                      Tr::tr("On how many questions the teachers’ answers differ."));
}

Field thresholdDistanceField(const SnapshotPtr& snapshot)
{
    return orderField(columnField(snapshot, columns::thresholdDistance), "threshold_distance",
                      Tr::tr("Distance to a threshold"),
                      Tr::tr("How near any score comes to the threshold that decides it."));
}

Field peakDistanceField(const SnapshotPtr& snapshot)
{
    return orderField(columnField(snapshot, columns::peakDistance), "peak_distance", Tr::tr("Answer below its peak"),
                      Tr::tr("How far a teacher’s answer scores below that teacher’s highest score."));
}

Field randomField(const SnapshotPtr& snapshot, std::uint64_t seed)
{
    const IndexPtr index = snapshot->index;
    const auto draw = [salt = mixBits(seed + 1)](std::uint64_t idHash) {
        return static_cast<double>(mixBits(idHash ^ salt) >> 11U) * 0x1.0p-53;
    };
    const auto chunk = [index, draw](std::size_t segment) {
        const auto hashes = index->table().column(columns::idHash).chunks[segment].as<std::uint64_t>();
        std::vector<double> draws(hashes.size());
        std::ranges::transform(hashes, draws.begin(), draw);
        return Chunk::of(std::move(draws));
    };
    const auto stored = [index, draw](Row row) {
        return Values{formatNumber(draw(index->table().word(columns::idHash, row)))};
    };
    return orderField({.chunk = chunk, .stored = stored}, QString("random.%1").arg(seed), Tr::tr("Random order"), {});
}

} // namespace tiebreak

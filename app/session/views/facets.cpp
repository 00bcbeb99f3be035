#include "app/session/views/facets.h"

#include "app/analysis/stats/groups.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/catalog.h"
#include "app/query/label_fields.h"
#include "app/query/rater_fields.h"
#include "app/query/record_fields.h"
#include "app/query/sample_fields.h"
#include "app/query/terms.h"
#include "app/query/value_names.h"

namespace tiebreak {
namespace {

class FacetCounter {
public:
    FacetCounter(SnapshotPtr snapshot, QString query, const Progress& progress)
        : snapshot_(std::move(snapshot)), query_(std::move(query)), progress_(progress)
    {
    }

    Facet count(const Field& field)
    {
        constexpr std::size_t mostValues = 30;
        constexpr std::size_t binCount = 60;
        const QString others = withoutField(query_, field.name);
        const Selection& selection = select(others);
        Facet facet{.label = field.label, .name = field.name, .isNarrowed = others != query_};
        if (field.kind == ValueKind::Number && !field.isList) {
            facet.bins = Bins::fitted(field, selection, binCount);
            facet.binCounts = facet.bins ? histogram(*facet.bins, selection, progress_) : std::vector<Count>();
            if (facet.bins && facet.isNarrowed) {
                for (const Count matches : histogram(*facet.bins, select(query_), progress_))
                    facet.chosenBins.push_back(matches > 0);
            }
            return facet;
        }
        QStringList chosen = chosenValues(query_, field.name);
        const std::size_t mostCounted = chosen.isEmpty() ? mostValues : SIZE_MAX;
        for (const Group& group : countGroups(snapshot_, field, selection, nullptr, mostCounted, progress_)) {
            const QString value = toQString(group.value);
            const bool isChosen =
                chosen.removeIf([&](const QString& one) { return one.compare(value, Qt::CaseInsensitive) == 0; }) > 0;
            if (!value.isEmpty() && (isChosen || facet.items.size() < mostValues))
                facet.items.push_back({group.label, field.name, value, group.count, isChosen});
        }
        for (const QString& value : std::as_const(chosen))
            facet.items.push_back(
                {describeValue(snapshot_->codebook(), field, value.toStdString()), field.name, value, 0, true});
        return facet;
    }

    /// Makes a facet with one item for each yes-or-no field under a path.
    Facet countFlags(const QString& path)
    {
        Facet facet{.label = snapshot_->codebook().fieldLabel(path.toStdString()), .name = path};
        for (const Field& field : fieldsUnder(snapshot_, path)) {
            for (Facet::Item item :
                 field.kind == ValueKind::Boolean ? count(field).items : std::vector<Facet::Item>()) {
                item.label = field.label;
                facet.isNarrowed = facet.isNarrowed || item.isChosen;
                if (parseBoolean(item.value.toStdString()) == true)
                    facet.items.push_back(item);
            }
        }
        return facet;
    }

private:
    const Selection& select(const QString& query)
    {
        auto found = selections_.find(query);
        if (found == selections_.end())
            found = selections_.emplace(query, Selection(snapshot_, query, progress_)).first;
        return found->second;
    }

    SnapshotPtr snapshot_;
    QString query_;
    const Progress& progress_;
    std::map<QString, Selection> selections_;
};

QStringList facetNames(const SnapshotPtr& snapshot)
{
    constexpr qsizetype mostGuessed = 10;
    const Codebook& codebook = snapshot->codebook();
    QStringList names = codebook.presentation.facets;
    for (const std::string& path : snapshot->index->table().sourceFields()) {
        const Field field = sourceField(snapshot, path);
        const bool isRatersOwn = std::ranges::count(codebook.questions, path, &Question::earlierPath) > 0;
        if (codebook.presentation.facets.isEmpty() && !isRatersOwn && names.size() < mostGuessed &&
            canGroupBy(codebook, field))
            names << field.name;
    }
    return names;
}

/// Counts the circumstances of the viewer's own labels.
void addOwnFacets(const SnapshotPtr& snapshot, const QString& query, FacetCounter& counter, const Progress& progress,
                  std::vector<Facet>& facets)
{
    const std::vector<Rater> raters = snapshot->raters();
    const auto own = std::ranges::find(raters, curatorId(toQString(snapshot->viewer.value_or(""))), &Rater::raterId);
    if (own == raters.end())
        return;
    const Rater& me = *own;
    const auto add = [&](Facet facet, const QString& label) -> Facet& {
        facet.family = Tr::tr("My labels");
        facet.label = label;
        return facets.emplace_back(std::move(facet));
    };
    add(counter.count(confidenceField(snapshot, me)), Tr::tr("Confidence"));
    std::ranges::sort(add(counter.count(labeledOnField(snapshot, me)), Tr::tr("Day")).items, std::greater(),
                      &Facet::Item::value);
    const QString note = noteField(snapshot, me).name;
    const bool isChosen = chosenValues(query, "has").contains(note);
    const Count notes = Selection(snapshot, withTerm(query, "has:" + note), progress).count();
    if (notes > 0 || isChosen)
        add({.name = note, .items = {{Tr::tr("Has a note"), "has", note, notes, isChosen}}, .isNarrowed = isChosen},
            Tr::tr("Note"));
    for (const QuestionIndex question : snapshot->codebook().displayOrder)
        add(counter.count(viaField(snapshot, question, me)),
            Tr::tr("%1, taken from").arg(snapshot->codebook().questions[question].label));
}

} // namespace

std::vector<Facet> countFacets(const SnapshotPtr& snapshot, const QString& query, const Progress& progress)
{
    const Codebook& codebook = snapshot->codebook();
    FacetCounter counter(snapshot, query, progress);
    std::vector<Facet> facets{counter.count(statusField(snapshot))};
    if (const Count copies = Selection(snapshot, withTerm(withoutField(query, "is"), "is:duplicate"), progress).count();
        copies > 0) {
        std::erase_if(facets.front().items, [](const Facet::Item& item) { return item.value == "duplicate"; });
        facets.front().items.push_back(
            {Tr::tr("Has a duplicate"), "is", "duplicate", copies, chosenValues(query, "is").contains("duplicate")});
    }
    if (codebook.screening && !snapshot->isBlind)
        facets.insert(facets.begin(), counter.count(findField(snapshot, "prisma")));
    addOwnFacets(snapshot, query, counter, progress, facets);
    if (!snapshot->samples.empty())
        facets.push_back(counter.count(samplesField(snapshot)));
    for (const QString& name : facetNames(snapshot)) {
        const std::optional<Field> field = tryField(snapshot, name);
        facets.push_back(field ? counter.count(*field) : counter.countFlags(name));
    }
    if (codebook.teachers.size() > 1)
        facets.push_back(counter.count(splitsField(snapshot)));
    for (const QuestionIndex question : codebook.displayOrder) {
        for (const Rater& rater : snapshot->raters()) {
            if (!rater.isInRecords() && rater.kind != RaterKind::Final)
                continue;
            facets.push_back(counter.count(answerField(snapshot, question, rater)));
            facets.back().family = codebook.questions[question].label;
            facets.back().label = rater.label;
        }
    }
    std::erase_if(facets, [](const Facet& facet) { return facet.items.empty() && !facet.bins && !facet.isNarrowed; });
    return facets;
}

} // namespace tiebreak

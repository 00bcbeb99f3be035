#include "app/session/views/completion.h"

#include "app/analysis/stats/groups.h"
#include "app/base/report_table.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/catalog.h"
#include "app/query/rater_fields.h"
#include "app/query/record_fields.h"
#include "app/query/value_names.h"

namespace tiebreak {
namespace {

using Items = std::vector<Completions::Item>;

constexpr std::size_t mostItems = 40;

struct LastTerm {
    qsizetype start = 0;
    std::optional<qsizetype> colon;
    qsizetype valueStart = 0;
};

LastTerm lastTermOf(const QString& typed)
{
    LastTerm term;
    bool isQuoted = false;
    for (qsizetype at = 0; at < typed.size(); ++at) {
        const QChar c = typed[at];
        if (c == u'"')
            isQuoted = !isQuoted;
        if (isQuoted)
            continue;
        if (c.isSpace() || (at == term.start && (c == u'(' || c == u'-')))
            term = {at + 1};
        else if (c == u':' && !term.colon)
            term = {term.start, at, at + 1};
        else if (c == u',')
            term.valueStart = at + 1;
    }
    return term;
}

Items fieldItems(const SnapshotPtr& snapshot, bool withOperator)
{
    Items items;
    for (const Field& field : allFields(snapshot)) {
        const bool isAmount = field.kind == ValueKind::Number && field.role != FieldRole::Source;
        items.push_back({withOperator ? field.name + (isAmount ? u'>' : u':') : field.name, field.label});
    }
    if (withOperator)
        items.push_back({"has:", Tr::tr("A field is not empty")});
    return items;
}

Items valueItems(const SnapshotPtr& snapshot, const Field& field, const Progress& progress)
{
    constexpr std::size_t mostValuesSearched = 20000;
    const Codebook& codebook = snapshot->codebook();
    Items items;
    if ((field.role == FieldRole::Source || field.role == FieldRole::Via) && field.kind == ValueKind::Text &&
        canGroupBy(codebook, field)) {
        for (const Group& group :
             countGroups(snapshot, field, Selection(snapshot, {}, progress), nullptr, mostValuesSearched, progress)) {
            if (!group.value.empty())
                items.push_back({quoted(toQString(group.value)), formatCount(group.count)});
        }
        return items;
    }
    QStringList keys;
    if (field.kind == ValueKind::Boolean || field.role == FieldRole::Score)
        return {{"yes"}, {"no"}};
    if (field.role == FieldRole::Time)
        return {{"today"}, {"yesterday"}};
    if (field.role == FieldRole::Confidence)
        keys = {"low", "medium", "high"};
    else if (field.role == FieldRole::Status)
        keys = statusKeys() << "duplicate";
    else if (field.role == FieldRole::Splits)
        keys = codebook.questionKeys();
    else if (field.question && field.kind == ValueKind::Text)
        keys = codebook.questions[*field.question].classKeys();
    if (field.question && field.isList && codebook.questions[*field.question].kind == QuestionKind::Multi)
        keys << toQString(noClass);
    for (const Rater& rater : snapshot->raters()) {
        if (field.role == FieldRole::Curators && rater.kind == RaterKind::Curator)
            keys << toQString(rater.name);
    }
    for (const QString& key : std::as_const(keys))
        items.push_back({quoted(key), describeValue(codebook, field, key.toStdString())});
    return items;
}

} // namespace

Completions completeQuery(const SnapshotPtr& snapshot, const QString& typed, const Progress& progress)
{
    const LastTerm term = lastTermOf(typed);
    const qsizetype start = term.colon ? term.valueStart : term.start;
    const QString stem = typed.mid(start);
    Completions completions{{start, stem.size()}};
    const QString name = term.colon ? typed.mid(term.start, *term.colon - term.start) : QString();
    if (name == "has" || (!term.colon && stem.size() > 1 && !stem.startsWith('"')))
        completions.items = fieldItems(snapshot, !term.colon);
    else if (const std::optional<Field> field = term.colon ? tryField(snapshot, name) : std::nullopt)
        completions.items = valueItems(snapshot, *field, progress);

    const std::string wanted = folded(QString(stem).remove('"').toStdString());
    const auto place = [&](const Completions::Item& item) {
        return folded(unquoted(item.text).toStdString()).find(wanted);
    };
    std::erase_if(completions.items, [&](const Completions::Item& item) {
        return term.colon ? place(item) == std::string::npos : place(item) != 0;
    });
    std::stable_partition(completions.items.begin(), completions.items.end(),
                          [&](const Completions::Item& item) { return place(item) == 0; });
    const bool isFinished = completions.items.size() == 1 && completions.items.front().text == stem;
    completions.items.resize(isFinished ? 0 : std::min(completions.items.size(), mostItems));
    return completions;
}

} // namespace tiebreak

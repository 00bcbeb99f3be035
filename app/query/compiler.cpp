#include "app/query/compiler.h"

#include "app/base/text.h"
#include "app/labels/standing.h"
#include "app/query/catalog.h"
#include "app/query/messages.h"
#include "app/query/periods.h"
#include "app/query/rater_fields.h"
#include "app/query/record_fields.h"

#include <bitset>
#include <unordered_set>

namespace tiebreak {
namespace {

using Kind = QueryNode::Kind;

/// Runs `work`, and turns a failure into a QueryError that points at this part of the query.
template <typename Work>
auto at(TextSpan span, Work work, const Message& hint = {})
{
    try {
        return work();
    } catch (const UsageError& error) {
        throw QueryError(error.message().followedBy(hint), span);
    }
}

std::optional<double> numberIn(const QString& text)
{
    return parseNumber(text.toStdString());
}

std::optional<Interval> intervalIn(const QueryValue& value)
{
    if (const auto number = numberIn(value.text))
        return Interval{*number, *number};
    const QStringList ends = value.text.split("..");
    if (value.isQuoted || ends.size() != 2 || value.text == "..")
        return std::nullopt;
    const auto low = ends[0].isEmpty() ? Interval().low : numberIn(ends[0]);
    const auto high = ends[1].isEmpty() ? Interval().high : numberIn(ends[1]);
    return low && high ? std::optional(Interval{*low, *high}) : std::nullopt;
}

bool isVerdictWord(const QueryValue& value, const Question& question)
{
    return parseBoolean(value.text.toStdString()) && (question.kind == QuestionKind::Flag || !numberIn(value.text));
}

bool holdsAmounts(const Field& field)
{
    return field.role == FieldRole::Score || field.role == FieldRole::Gap || field.role == FieldRole::Order;
}

/// For a field with a fixed set of values, returns the stored spelling of a typed value.
std::string knownValue(const Snapshot& snapshot, const Field& field, const QString& text)
{
    const Codebook& codebook = snapshot.codebook();
    if (field.role == FieldRole::Splits)
        return codebook.questions[requireQuestion(codebook, text)].key;
    if (field.role == FieldRole::Curators)
        return snapshot.rater(text.toStdString()).name;
    if (field.role == FieldRole::People) {
        const Rater rater = snapshot.rater(text.toStdString());
        return rater.raterId.empty() ? rater.name : std::string(personIn(rater.raterId));
    }
    if (field.role == FieldRole::Samples)
        return snapshot.sample(text).name.toStdString();
    if (field.role == FieldRole::Status) {
        if (!statusKeys().contains(text.toLower()))
            throw UsageError(msg::noSuchStatus(text).followedBy(didYouMean(text, statusKeys() << "duplicate")));
        return text.toLower().toStdString();
    }
    if (field.role == FieldRole::Standing) {
        if (parseStanding(text.toLower().toStdString()))
            return text.toLower().toStdString();
        QStringList keys;
        std::ranges::transform(standingKeys, std::back_inserter(keys), toQString);
        throw UsageError(msg::noSuchStatus(text).followedBy(didYouMean(text, keys)));
    }
    if (field.role == FieldRole::Confidence) {
        if (const auto level = parseConfidence(text.toStdString()))
            return std::string(keyOf(*level));
        throw UsageError(msg::noSuchConfidence(text));
    }
    if (field.kind == ValueKind::Boolean) {
        if (const auto yes = parseBoolean(text.toStdString()))
            return *yes ? "true" : "false";
        throw UsageError(msg::yesOrNoOnly(field.name));
    }
    const Question& question = codebook.questions[field.question.value()];
    const bool meansNone = question.kind == QuestionKind::Multi && text.toLower() == toQString(noClass);
    return meansNone && !question.findClass(noClass) ? std::string(noClass)
                                                     : question.classes[requireClass(question, text)].key;
}

Matcher compileKnownValues(const Snapshot& snapshot, const Field& field, const QueryNode& node)
{
    if (node.comparison != Comparison::Equal)
        throw QueryError(msg::fieldNotOrdered(field.name), node.span);
    Values wanted;
    for (const QueryValue& value : node.values)
        wanted.push_back(at(value.span, [&] { return knownValue(snapshot, field, value.text); }));
    return matchValues(field, [wanted](std::string_view value) { return std::ranges::count(wanted, value) > 0; });
}

Matcher compileOrdering(const Field& field, Comparison comparison, const QueryValue& value)
{
    const bool isUpperEnd = comparison == Comparison::Less || comparison == Comparison::LessOrEqual;
    const bool isOpen = comparison == Comparison::Less || comparison == Comparison::Greater;
    if (const auto number = numberIn(value.text)) {
        return matchNumbers(field, isUpperEnd ? Interval{.high = *number, .isHighOpen = isOpen}
                                              : Interval{.low = *number, .isLowOpen = isOpen});
    }
    if (field.kind == ValueKind::Number)
        throw QueryError(msg::notANumber(value.text), value.span);
    return matchValues(field, [isUpperEnd, isOpen, end = caseFolded(value.text.toStdString())](std::string_view text) {
        const int order = caseFolded(text).compare(end);
        return order == 0 ? !isOpen : (order < 0) == isUpperEnd;
    });
}

/// `wanted` are case-folded.
std::function<bool(std::string_view)> isAmong(const std::unordered_set<std::string>& wanted)
{
    // Folding is slow, and the first letter rules out most of a field's millions of texts without it.
    std::bitset<256> initials;
    for (const std::string& value : wanted)
        initials.set(static_cast<unsigned char>(value[0]));
    return [wanted, initials](std::string_view text) {
        const bool isRuledOut =
            plainLength(text.substr(0, 2)) == 2 && !initials[static_cast<unsigned char>(lowerAscii(text[0]))];
        return !isRuledOut && wanted.contains(caseFolded(text));
    };
}

Matcher compileEquality(const Field& field, const std::vector<QueryValue>& values)
{
    std::vector<Matcher> alternatives;
    std::unordered_set<std::string> wanted;
    for (const QueryValue& value : values) {
        const std::string text = value.text.trimmed().toStdString();
        const auto interval = field.role == FieldRole::Id ? std::nullopt : intervalIn(value);
        const QStringList ends = value.isQuoted || field.role == FieldRole::Id ? QStringList() : value.text.split("..");
        if (field.isProse) {
            alternatives.push_back(matchSubstring(field, text));
        } else if (const auto yes = parseBoolean(text); yes && field.kind == ValueKind::Boolean) {
            wanted.insert(*yes ? "true" : "false");
        } else if (interval && (field.kind == ValueKind::Number || ends.size() == 2)) {
            alternatives.push_back(matchNumbers(field, *interval));
        } else if (holdsAmounts(field)) {
            throw QueryError(msg::notANumber(value.text), value.span);
        } else if (field.kind != ValueKind::Number) {
            wanted.insert(caseFolded(text));
            if (ends.size() == 2 && ends[0].size() == ends[1].size()) {
                alternatives.push_back(matchAll({compileOrdering(field, Comparison::GreaterOrEqual, {ends[0]}),
                                                 compileOrdering(field, Comparison::LessOrEqual, {ends[1]})}));
            }
        }
    }
    if (!wanted.empty())
        alternatives.push_back(matchValues(field, isAmong(wanted)));
    return matchAny(std::move(alternatives));
}

Period periodIn(const QString& text, TextSpan span)
{
    if (const std::optional<Period> period = parsePeriod(text.trimmed(), QDate::currentDate()))
        return *period;
    throw QueryError(msg::notADay(text), span);
}

/// An end that is not valid is open.
Period periodMeantBy(Comparison comparison, const QueryValue& value)
{
    if (const QStringList ends = value.text.split(".."); ends.size() == 2 && comparison == Comparison::Equal) {
        return {ends[0].isEmpty() ? QDateTime() : periodIn(ends[0], value.span).begin,
                ends[1].isEmpty() ? QDateTime() : periodIn(ends[1], value.span).end};
    }
    Period named = periodIn(value.text, value.span);
    switch (comparison) {
    case Comparison::Less: return {.end = named.begin};
    case Comparison::LessOrEqual: return {.end = named.end};
    case Comparison::Greater: return {.begin = named.end};
    case Comparison::GreaterOrEqual: return {.begin = named.begin};
    case Comparison::Equal: break;
    }
    return named;
}

Matcher compileTimes(const Field& field, const QueryNode& node)
{
    std::vector<Period> periods;
    for (const QueryValue& value : node.values) {
        const Period period = periodMeantBy(node.comparison, value);
        periods.push_back({period.begin.toUTC(), period.end.toUTC()});
    }
    return matchValues(field, [periods](std::string_view text) {
        const QDateTime time = QDateTime::fromString(toQString(text), Qt::ISODateWithMs);
        return time.isValid() && std::ranges::any_of(periods, [&](const Period& period) {
                   return (!period.begin.isValid() || time >= period.begin) &&
                          (!period.end.isValid() || time < period.end);
               });
    });
}

Matcher compileParts(const Field& field, const QueryNode& node)
{
    if (node.comparison != Comparison::Equal)
        throw QueryError(msg::fieldNotOrdered(field.name), node.span);
    Values parts;
    for (const QueryValue& value : node.values)
        parts.push_back(folded(value.text.toStdString()));
    return matchValues(field, [parts](std::string_view text) {
        return std::ranges::any_of(
            parts, [whole = folded(text)](const std::string& part) { return whole.find(part) != std::string::npos; });
    });
}

Matcher compilePresence(const SnapshotPtr& snapshot, const QueryNode& node)
{
    std::vector<Matcher> alternatives;
    for (const QueryValue& value : node.values) {
        const QString name = value.isQuoted && !tryField(snapshot, value.text) && value.text.startsWith("field.")
                                 ? "field.\"" + value.text.section('.', 1) + '"'
                                 : value.text;
        std::vector<Field> fields = fieldsUnder(snapshot, name);
        if (fields.empty() || tryField(snapshot, name))
            fields.push_back(at(value.span, [&] { return findField(snapshot, name); }));
        for (Field& field : fields)
            alternatives.push_back(matchPresent(std::move(field)));
    }
    return matchAny(std::move(alternatives));
}

Matcher compileField(const SnapshotPtr& snapshot, const QueryNode& node)
{
    if (node.field.toLower() == "has")
        return compilePresence(snapshot, node);
    const auto duplicate = std::ranges::find(node.values, QString("duplicate"), &QueryValue::text);
    if (node.field == "is" && duplicate != node.values.end()) {
        QueryNode others = node;
        others.values.erase(others.values.begin() + (duplicate - node.values.begin()));
        return matchAny({matchDuplicates(snapshot), compileField(snapshot, others)});
    }
    const Message hint = node.field.contains('@') ? Message() : msg::quoteToSearch();
    Field field = at({node.span.start, node.field.size()}, [&] { return findField(snapshot, node.field); }, hint);
    if (field.role == FieldRole::Score && node.comparison == Comparison::Equal) {
        const Question& question = snapshot->codebook().questions[field.question.value()];
        if (std::ranges::all_of(node.values, [&](const QueryValue& value) { return isVerdictWord(value, question); }))
            field = verdictField(snapshot, field.question.value(), field.classIndex.value(), field.rater.value());
    }
    if (field.role == FieldRole::Time)
        return compileTimes(field, node);
    if (field.role == FieldRole::Note || field.role == FieldRole::Summary)
        return compileParts(field, node);
    if (field.role != FieldRole::Source && field.role != FieldRole::Id && field.role != FieldRole::Via &&
        !holdsAmounts(field))
        return compileKnownValues(*snapshot, field, node);
    if (node.comparison == Comparison::Equal)
        return compileEquality(field, node.values);
    return compileOrdering(field, node.comparison, node.values.front());
}

Matcher compileWords(const SnapshotPtr& snapshot, const QString& words)
{
    const Codebook& codebook = snapshot->codebook();
    std::vector<Matcher> places;
    for (const std::string& path : {codebook.titleField, codebook.keywordsField, codebook.textField})
        places.push_back(matchSubstring(sourceField(snapshot, path), words.toStdString()));
    return matchAny(std::move(places));
}

Matcher compile(const SnapshotPtr& snapshot, const QueryNode& node)
{
    std::vector<Matcher> parts;
    std::vector<Matcher> slowParts;
    for (const QueryNode& child : node.children)
        (child.kind == Kind::Words ? slowParts : parts).push_back(compile(snapshot, child));
    std::ranges::move(slowParts, std::back_inserter(parts));
    switch (node.kind) {
    case Kind::AllOf: return matchAll(std::move(parts));
    case Kind::AnyOf: return matchAny(std::move(parts));
    case Kind::Not: return matchNot(std::move(parts.front()));
    case Kind::Words: return compileWords(snapshot, node.values.front().text);
    case Kind::Field: break;
    }
    return compileField(snapshot, node);
}

} // namespace

Matcher compileQuery(const SnapshotPtr& snapshot, const QString& query)
{
    return compile(snapshot, parseQuery(query));
}

} // namespace tiebreak

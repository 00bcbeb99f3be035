#include "app/analysis/slices/dimension.h"

#include "app/analysis/slices/descriptive_fields.h"
#include "app/analysis/stats/groups.h"
#include "app/base/language.h"
#include "app/base/numbers.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/syntax.h"
#include "app/query/value_names.h"
#include "app/source/index/chunk_builder.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <set>

namespace tiebreak {
namespace {

constexpr std::size_t mostValues = 50;

std::vector<Group> commonestTexts(const SnapshotPtr& snapshot, const Field& field, const Selection& selection,
                                  const Progress& progress)
{
    std::vector<Group> groups = countGroups(snapshot, field, selection, nullptr, mostValues + 1, progress);
    std::erase_if(groups, [](const Group& group) {
        return group.count < 2 || group.value.empty() || trimmed(group.value) != group.value;
    });
    groups.resize(std::min(groups.size(), mostValues));
    return groups;
}

/// Returns the selection's numbers in order, or evenly spaced ones if there are very many.
std::vector<double> someNumbers(const Field& field, const Selection& selection)
{
    constexpr std::size_t enough = 100000;
    const std::size_t stride = selection.count() / enough + 1;
    std::vector<double> numbers;
    for (std::size_t segment = 0; segment < selection.segmentCount(); ++segment) {
        const Mask& mask = selection.mask(segment);
        const Chunk chunk = field.chunk(segment);
        for (std::size_t row = 0; row < mask.size(); row += stride) {
            if (mask[row] != 0 && std::isfinite(chunk.number(row)))
                numbers.push_back(chunk.number(row));
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

bool holdsClasses(const Codebook& codebook, const std::vector<Group>& values)
{
    return std::ranges::any_of(codebook.questions, [&](const Question& question) {
        const auto isClass = [&](const Group& one) { return question.findClass(one.value).has_value(); };
        return question.kind != QuestionKind::Flag && values.size() > 1 && std::ranges::all_of(values, isClass);
    });
}

QString inQuery(double number)
{
    return toQString(formatNumber(number));
}

QString inWords(double number)
{
    return inQuery(number).replace('.', QLocale().decimalPoint());
}

} // namespace

std::vector<Dimension> Dimension::allOf(const SnapshotPtr& snapshot, const Selection& selection,
                                        const Progress& progress)
{
    std::vector<Dimension> all;
    for (Field& field : descriptiveFields(snapshot)) {
        progress.throwIfCanceled();
        Dimension dimension(std::move(field));
        if (dimension.field_.isProse)
            dimension.conditions_.push_back({"has:abstract", Tr::tr("with an abstract"), Tr::tr("Has an abstract")});
        else if (dimension.field_.kind == ValueKind::Number && !dimension.field_.isList)
            dimension.addNumbers(selection);
        else if (dimension.field_.kind != ValueKind::Number)
            dimension.addTexts(snapshot, selection, progress);
        if (dimension.conditions_.empty())
            continue;
        dimension.addMissing();
        all.push_back(std::move(dimension));
    }
    return all;
}

void Dimension::addValue(const QString& value, const QString& shown)
{
    const bool isLanguage = field_.name == "lang" || field_.name == "language";
    const QString tongue = isLanguage ? nameOfLanguage(value) : QString();
    conditions_.push_back(
        {field_.name + ':' + quoted(value),
         tongue.isEmpty() ? Tr::tr("with %1 “%2”").arg(field_.label, shown) : Tr::tr("in %1").arg(tongue),
         Tr::tr("%1: %2").arg(field_.label, shown)});
}

void Dimension::addMissing()
{
    conditions_.push_back(
        {"-has:" + field_.name,
         field_.isProse ? Tr::tr("with no abstract") : Tr::tr("with no value for %1").arg(field_.label),
         Tr::tr("%1: %2").arg(field_.label, Tr::tr("(missing)"))});
}

void Dimension::addTexts(const SnapshotPtr& snapshot, const Selection& selection, const Progress& progress)
{
    const Codebook& codebook = snapshot->codebook();
    constexpr qsizetype longestShown = 60;
    const std::vector<Group> values = commonestTexts(snapshot, field_, selection, progress);
    if (holdsClasses(codebook, values))
        return;
    std::unordered_map<std::string_view, std::uint8_t> codeOfText;
    for (const Group& one : values) {
        addValue(toQString(one.value), elided(describeValue(codebook, field_, one.value), longestShown));
        codeOfText[one.value] = static_cast<std::uint8_t>(conditions_.size());
    }
    for (const std::string_view value : field_.dictionary().values)
        codeOfValue_.push_back(codeOfText.contains(value) ? codeOfText[value] : 0);
}

void Dimension::addNumbers(const Selection& selection)
{
    const std::vector<double> numbers = someNumbers(field_, selection);
    std::vector<double> distinct;
    std::ranges::unique_copy(numbers, std::back_inserter(distinct));
    const bool isWhole = std::ranges::all_of(distinct, [](double number) { return number == std::trunc(number); });
    const bool isId = isWhole && distinct.size() == numbers.size();
    const bool isScore = !isWhole && distinct.front() >= 0 && distinct.back() <= 1;
    if (isId || isScore)
        return;
    if (distinct.size() > mostValues)
        return addQuartiles(numbers);
    isExact_ = true;
    starts_ = std::move(distinct);
    for (const double number : starts_)
        addValue(inQuery(number), inWords(number));
}

void Dimension::addQuartiles(const std::vector<double>& sorted)
{
    std::set<double> edges;
    for (std::size_t quarter = 1; quarter < 4; ++quarter) {
        // Where a quarter of the values are the lowest one, those are a range of their own.
        const double quartile = sorted[sorted.size() * quarter / 4];
        edges.insert(quartile > sorted.front() ? quartile : *std::ranges::upper_bound(sorted, quartile));
    }
    starts_.push_back(-std::numeric_limits<double>::infinity());
    starts_.insert(starts_.end(), edges.begin(), edges.end());
    const auto add = [&](const QString& query, const QString& range) {
        conditions_.push_back(
            {query, Tr::tr("with %1 %2").arg(field_.label, range), Tr::tr("%1: %2").arg(field_.label, range)});
    };
    const auto from = [&](std::size_t at) { return field_.name + ">=" + inQuery(starts_[at]); };
    const auto below = [&](std::size_t at) { return field_.name + '<' + inQuery(starts_[at]); };
    add(below(1), Tr::tr("under %1").arg(inWords(starts_[1])));
    for (std::size_t at = 1; at + 1 < starts_.size(); ++at)
        add(from(at) + ' ' + below(at + 1),
            Tr::tr("from %1 to under %2").arg(inWords(starts_[at]), inWords(starts_[at + 1])));
    add(from(starts_.size() - 1), Tr::tr("from %1 up").arg(inWords(starts_.back())));
}

std::vector<ConditionCodes> Dimension::codesOfTexts(std::size_t segment, std::size_t rowCount) const
{
    const Chunk chunk = asTexts(field_.chunk(segment), rowCount);
    std::vector<std::uint8_t> codeOf(chunk.texts.size(), 1);
    if (!field_.isProse)
        std::ranges::transform(field_.dictionary().ids[segment], codeOf.begin(),
                               [this](Dictionary::ValueId id) { return codeOfValue_[id]; });
    std::vector<ConditionCodes> layers(1, ConditionCodes(rowCount));
    for (std::size_t row = 0; row < rowCount; ++row) {
        std::uint64_t met = 0;
        std::size_t depth = 0;
        bool isMissing = true;
        for (const Code code : chunk.codesAt(row)) {
            isMissing = isMissing && code == 0;
            const std::uint64_t bit = std::uint64_t{1} << codeOf[code];
            if (code == 0 || codeOf[code] == 0 || (std::exchange(met, met | bit) & bit) != 0)
                continue;
            if (depth == layers.size())
                layers.emplace_back(rowCount);
            layers[depth++][row] = codeOf[code];
        }
        if (isMissing)
            layers.front()[row] = static_cast<std::uint8_t>(conditions_.size());
    }
    return layers;
}

std::vector<ConditionCodes> Dimension::codesIn(std::size_t segment, std::size_t rowCount) const
{
    if (starts_.empty())
        return codesOfTexts(segment, rowCount);
    const Chunk chunk = field_.chunk(segment);
    ConditionCodes codes(rowCount);
    for (std::size_t row = 0; row < rowCount; ++row) {
        const double number = chunk.number(row);
        const auto reached = static_cast<std::size_t>(
            std::ranges::count_if(starts_, [number](double start) { return start <= number; }));
        if (std::isnan(number))
            codes[row] = static_cast<std::uint8_t>(conditions_.size());
        else if (reached > 0 && (!isExact_ || starts_[reached - 1] == number))
            codes[row] = static_cast<std::uint8_t>(reached);
    }
    return {std::move(codes)};
}

} // namespace tiebreak

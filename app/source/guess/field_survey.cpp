#include "app/source/guess/field_survey.h"

#include "app/base/json/inverted_index.h"
#include "app/base/text.h"
#include "app/codebook/decision_words.h"
#include "app/source/formats/table_records.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <set>

namespace tiebreak {
namespace {

bool isUnitNumber(const Json& value)
{
    const std::optional<double> number = numberIn(value);
    // Rounding can take a probability a little past its ends.
    constexpr double slack = 1e-3;
    return number && *number >= -slack && *number <= 1 + slack;
}

template <typename Test>
bool holdsForAll(const SurveyedField& field, Test test)
{
    return !field.isEmpty() &&
           std::ranges::all_of(field.values, [&](const Json& value) { return value.is_null() || test(value); });
}

} // namespace

bool SurveyedField::isCalledTruth() const
{
    static const QRegularExpression names("^((true_|gold_)?labels?|(ground_)?truth|gold|y_true|actual|target|tags)$");
    // A classifier lists all of its classes under "labels", in every record.
    const auto isFullList = [this](const Json& value) {
        return value.is_array() && value.size() == values.front().size();
    };
    return toQString(name()).contains(names) && !std::ranges::all_of(values, isFullList);
}

Json itemsIn(const Json& value)
{
    static const QRegularExpression separator(R"(\s*[;,|]\s*)");
    if (value.is_array())
        return value;
    Json items = Json::array();
    for (const QString& item : toQString(trimmed(scalarText(value))).split(separator, Qt::SkipEmptyParts))
        items.push_back(item.toStdString());
    return items;
}

std::optional<double> numberIn(const Json& value)
{
    return value.is_number() ? std::optional(value.get<double>()) : parseNumber(trimmed(scalarText(value)));
}

std::string SurveyedField::name() const
{
    std::string last = caseFolded(trimmed(std::string_view(path).substr(path.rfind('.') + 1)));
    last = trimmed(std::string_view(last).substr(0, last.find_last_not_of('?') + 1));
    std::ranges::replace_if(last, [](char c) { return c == ' ' || c == '-'; }, '_');
    return last;
}

bool SurveyedField::isEmpty() const
{
    return std::ranges::all_of(values, &Json::is_null);
}

bool SurveyedField::isMostlyFilled() const
{
    return 20 * std::ranges::count_if(values, &Json::is_null) < std::ssize(values);
}

bool SurveyedField::isDistinct() const
{
    std::set<std::string> seen;
    return std::ranges::all_of(
        values, [&](const Json& value) { return !scalarText(value).empty() && seen.insert(scalarText(value)).second; });
}

bool SurveyedField::isScore() const
{
    // A stray "n/a" among scores is a fault of its record, which indexing reports.
    const auto present = std::ssize(values) - std::count(values.begin(), values.end(), Json());
    const auto scores = std::ranges::count_if(values, isUnitNumber);
    const auto numbers = std::ranges::count_if(values, [](const Json& value) { return numberIn(value).has_value(); });
    return 2 * scores > present && 10 * (numbers - scores) < numbers && !isYesOrNo();
}

bool SurveyedField::isYesOrNo() const
{
    return holdsForAll(*this,
                       [](const Json& value) { return value == 0 || value == 1 || parseBoolean(scalarText(value)); });
}

bool SurveyedField::isDecision() const
{
    const auto isDecided = [](const Json& value) { return parseDecision(trimmed(scalarText(value))).has_value(); };
    return std::ranges::any_of(values, isDecided) && holdsForAll(*this, [&](const Json& value) {
               return isDecided(value) || isUndecided(trimmed(scalarText(value)));
           });
}

bool SurveyedField::isMostlyDecisions() const
{
    const auto countOf = [this](auto test) {
        return std::ranges::count_if(values, [&](const Json& value) { return test(trimmed(scalarText(value))); });
    };
    const auto decided = countOf([](std::string_view text) { return parseDecision(text).has_value(); });
    const auto strange =
        countOf([](std::string_view text) { return !text.empty() && !parseDecision(text) && !isUndecided(text); });
    return decided > 0 && 4 * strange <= decided;
}

std::size_t SurveyedField::vectorLength() const
{
    const auto first = std::ranges::find_if(values, &Json::is_array);
    const bool isVector = holdsForAll(
        *this, [](const Json& value) { return value.is_array() && std::ranges::all_of(value, isUnitNumber); });
    return isVector && first->size() > 1 ? first->size() : 0;
}

double SurveyedField::meanTextLength() const
{
    double total = 0;
    for (const Json& value : values)
        total +=
            value.is_string() && !numberIn(value) ? static_cast<double>(value.get_ref<const std::string&>().size()) : 0;
    return total / static_cast<double>(values.size());
}

Survey surveyFields(const std::vector<Json>& records)
{
    Survey survey;
    std::map<std::string, std::size_t> places;
    const auto add = [&](const auto& self, const std::string& prefix, const Json& object, std::size_t record) -> void {
        for (const auto& item : object.items()) {
            const std::string path = prefix + item.key();
            if (item.value().is_object() && !item.key().starts_with(invertedIndexKey)) {
                self(self, path + '.', item.value(), record);
            } else if (path != "direct_labels" && (places.contains(path) || survey.size() < mostFields)) {
                if (places.try_emplace(path, survey.size()).second)
                    survey.push_back({path, std::vector<Json>(records.size())});
                const bool isBlank = item.value().is_string() && trimmed(scalarText(item.value())).empty();
                survey[places[path]].values[record] = isBlank ? Json() : item.value();
            }
        }
    };
    for (std::size_t record = 0; record < records.size(); ++record)
        add(add, {}, records[record], record);
    return survey;
}

} // namespace tiebreak

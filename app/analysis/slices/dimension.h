#pragma once

#include "app/base/progress.h"
#include "app/query/field.h"
#include "app/query/selection.h"

#include <unordered_map>

namespace tiebreak {

/// One test of a field, such as `lang:fr`.
struct SliceCondition {
    QString query;
    /// It follows the word "Records", as "in French" does.
    QString phrase;
    /// A shorter form for a chart, as "Language: fr".
    QString label;
};

/// For each row of a segment, one more than the position of a condition that it meets, or 0.
using ConditionCodes = std::vector<std::uint8_t>;

/// The conditions into which one field divides the records.
class Dimension {
public:
    /// Lists the source's fields that describe a record. Ids, free text, scores and answers do not.
    static std::vector<Dimension> allOf(const SnapshotPtr& snapshot, const Selection& selection,
                                        const Progress& progress);

    const std::vector<SliceCondition>& conditions() const { return conditions_; }
    /// A record with a list can meet several conditions, so there is one layer of codes for each of those.
    std::vector<ConditionCodes> codesIn(std::size_t segment, std::size_t rowCount) const;

private:
    explicit Dimension(Field field) : field_(std::move(field)) {}

    void addTexts(const SnapshotPtr& snapshot, const Selection& selection, const Progress& progress);
    void addNumbers(const Selection& selection);
    void addQuartiles(const std::vector<double>& sorted);
    void addValue(const QString& value, const QString& shown);
    void addMissing();
    std::vector<ConditionCodes> codesOfTexts(std::size_t segment, std::size_t rowCount) const;

    Field field_;
    /// The last condition is always that the value is missing.
    std::vector<SliceCondition> conditions_;
    /// For each value of the field's dictionary, one more than the position of its condition, or 0.
    std::vector<std::uint8_t> codeOfValue_;
    /// A number meets the last condition whose start it reaches, or with `isExact_` the one whose start it equals.
    std::vector<double> starts_;
    bool isExact_ = false;
};

} // namespace tiebreak

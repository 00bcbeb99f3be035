#pragma once

#include "app/base/json/json.h"
#include "app/source/formats/reading.h"

#include <functional>
#include <memory>
#include <vector>

namespace tiebreak {

/// Adds fields to `added`, which take the place of the record's own fields with the same names. A discarded
/// value removes the field.
using Derivation = std::function<void(const Json& record, Json& added)>;

/// The way in which one tool lays out its records. It gives them the fields that the rest of Tiebreak knows, such as
/// `venue`, whatever the format of the file. The file itself is not changed.
class Dialect {
public:
    /// Returns null if the first records of a file need nothing added.
    static std::shared_ptr<const Dialect> of(const std::vector<std::string>& firstRecords, const Reading& reading);

    /// `record` must be well-formed. Its other members keep their text.
    std::string completed(std::string_view record) const;

private:
    std::vector<Derivation> derivations_;
};

using DialectPtr = std::shared_ptr<const Dialect>;

/// Each of these looks at a file's first records, and returns an empty function if it has nothing to add to them.
Derivation referenceFields(const std::vector<Json>& records);
Derivation decisionsInNotes(const std::vector<Json>& records);
Derivation scoresByClass(const std::vector<Json>& records);
Derivation openAiBatch(const std::vector<Json>& records);
Derivation labelStudio(const std::vector<Json>& records);
Derivation prodigy(const std::vector<Json>& records);
Derivation labelsInColumns(const std::vector<Json>& records);
Derivation decisionsInKeywords(const std::vector<Json>& records);

/// Makes a model's or a question's name fit to be part of a path and of queries.
std::string asKey(const Json& name, const char* otherwise);

/// A model's answers are added as "predicted.TEACHER.QUESTION.answer", perhaps with a "confidence" beside them. The
/// classes that people chose are listed in "annotated.QUESTION".
inline constexpr std::string_view predictedKey = "predicted";
inline constexpr std::string_view annotatedKey = "annotated";
/// An exported table's final answers go out of date with the next label, so they are shown under this key instead.
inline constexpr std::string_view exportedFinalKey = "final_when_exported";
/// An exported RIS file has each final answer as a keyword, which goes on with "QUESTION=CLASS".
inline constexpr std::string_view decisionKeyword = "Tiebreak: ";

} // namespace tiebreak

#pragma once

#include "app/codebook/codebook.h"

/// The names of the columns that Tiebreak adds. A control character keeps them apart from the source's fields.
namespace tiebreak::columns {

inline constexpr char ownMark = '\x1f';
inline constexpr std::string_view id = "\x1f id";
inline constexpr std::string_view idHash = "\x1f id hash";
inline constexpr std::string_view contentHash = "\x1f content hash";
inline constexpr std::string_view doiKey = "\x1f doi key";
inline constexpr std::string_view titleKey = "\x1f title key";
inline constexpr std::string_view file = "\x1f file";
inline constexpr std::string_view offset = "\x1f offset";
inline constexpr std::string_view length = "\x1f length";
inline constexpr std::string_view line = "\x1f line";
/// The JSON of `direct_labels`, and of the cohort API's `labels`, where not empty.
inline constexpr std::string_view directLabels = "\x1f direct labels";
inline constexpr std::string_view cohortLabels = "\x1f cohort labels";
/// Present where the codebook's thresholds do not hold for the record.
inline constexpr std::string_view exempt = "\x1f exempt";
inline constexpr std::string_view largestGap = "\x1f gap";
/// Holds one Verdict for each question: whether the teachers' answers differ, or undecided if no two can be compared.
inline constexpr std::string_view splits = "\x1f splits";
/// How near any score comes to its threshold.
inline constexpr std::string_view thresholdDistance = "\x1f threshold distance";
/// How far any teacher's answer scores below the peak of that teacher's own vector.
inline constexpr std::string_view peakDistance = "\x1f peak distance";
/// These list the fields for which an added file has another value than the record had already. Those that hold a
/// teacher's scores or answers are listed apart.
inline constexpr std::string_view clashes = "\x1f clashes";
inline constexpr std::string_view predictionClashes = "\x1f prediction clashes";

inline std::string numbered(std::string_view kind, std::initializer_list<std::size_t> indexes)
{
    std::string name = ownMark + std::string(kind);
    for (const std::size_t index : indexes)
        name.append(" ").append(std::to_string(index));
    return name;
}

inline std::string score(QuestionIndex question, TeacherIndex teacher, ClassIndex index)
{
    return numbered("score", {question, teacher, index});
}

/// The earlier decisions are stored as if they came from one more teacher, after the last.
inline std::string answer(QuestionIndex question, TeacherIndex teacher)
{
    return numbered("answer", {question, teacher});
}

inline std::string gap(QuestionIndex question)
{
    return numbered("gap", {question});
}

/// Holds one more than the row of the record with the same id in an added file, or 0 if there is none.
inline std::string partner(std::size_t layer)
{
    return numbered("partner", {layer});
}

} // namespace tiebreak::columns

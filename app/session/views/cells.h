#pragma once

#include "app/query/field.h"

namespace tiebreak {

/// A field's value for one record, as a table shows it.
struct Cell {
    enum class Emphasis : std::uint8_t { None, Done, Differs };

    QString text;
    /// The value in full and in words.
    QString description;
    Emphasis emphasis = Emphasis::None;
    std::optional<double> bar;
    /// For each line of the text, the teachers who gave it.
    std::vector<std::vector<TeacherIndex>> teachers;
};

Cell cellOf(const Snapshot& snapshot, const Field& field, Row row);

} // namespace tiebreak

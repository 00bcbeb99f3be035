#pragma once

#include "app/query/field.h"

/// Decides which columns the window's table has, and how they share its width.
namespace tiebreak {

/// The codebook's columns, with the first question, the file's own labels and the curator's answers.
QStringList usualColumns(const SnapshotPtr& snapshot);

struct ColumnWish {
    int natural = 0;
    int narrowest = 0;
    /// Of the columns that may be dropped, the one with the lowest rank goes first.
    std::optional<int> rank;
    /// One column, usually the title, takes the spare width.
    bool isElastic = false;
};

/// Returns a default column's ColumnWish::rank. The status and the title have none, so they are never dropped.
std::optional<int> rankOfColumn(const Field& field, std::size_t position);

/// Narrows the columns to fit, and then drops some, which get the width 0. If that is not enough, they overflow.
std::vector<int> fitWidths(std::vector<ColumnWish> columns, int room);

} // namespace tiebreak

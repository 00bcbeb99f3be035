#pragma once

#include "app/analysis/evaluation/evaluation.h"

namespace tiebreak {

/// Where the labels of the evaluated records came from.
struct Basis {
    Count fromFile = 0;
    Count fromCurators = 0;
    /// The curators' answers that take the place of a label of the file, and those among them that differ from it.
    Count checked = 0;
    Count corrected = 0;
    /// The other curators' answers, inside a drawn sample and outside any.
    Count sampled = 0;
    Count handPicked = 0;
    /// The answers that were taken from a teacher or from the teachers' agreement.
    Count taken = 0;
    /// The records of the query that have no final answer because curators differ.
    Count disputed = 0;
};

Basis basisOf(const Evaluation& evaluation);

/// Says which records and whose labels the figures rest on, or what is missing if there are none.
QString describe(const Evaluation& evaluation, const Basis& basis);
/// Lists what may bias the figures, and which raters give no answers.
QStringList cautionsOn(const Evaluation& evaluation, const Basis& basis);
/// The term that leaves out the answers that were taken from a teacher.
QString withoutTakenTerm(const Evaluation& evaluation);

} // namespace tiebreak

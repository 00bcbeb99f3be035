#pragma once

#include "app/codebook/codebook.h"

namespace tiebreak {

/// The require functions throw a UsageError that suggests the nearest known name.
QuestionIndex requireQuestion(const Codebook& codebook, const QString& key);
ClassIndex requireClass(const Question& question, const QString& key);

/// A question, or one class of it.
struct Subject {
    QuestionIndex question = 0;
    std::optional<ClassIndex> classIndex;

    bool operator==(const Subject&) const = default;
};

/// Reads "genre" or "genre.methods".
Subject requireSubject(const Codebook& codebook, const QString& name);
/// Reads a flag, or "question.class". Throws UsageError.
Subject requireOneClass(const Codebook& codebook, const QString& name);
/// Lists each class of the question. For a flag, it lists only "yes".
std::vector<Subject> classesOf(const Codebook& codebook, QuestionIndex question);
QString keyOf(const Codebook& codebook, Subject subject);
QString describe(const Codebook& codebook, Subject subject);

} // namespace tiebreak

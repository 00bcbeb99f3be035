#pragma once

#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace tiebreak {

/// The parts of a codebook that the window edits, as the user types them.
struct Outline {
    struct Question {
        /// The question's key before it was edited. It is empty for a new question.
        QString formerKey;
        QString key;
        QString kind;
        QString classes;
        QString scores;
        QString answer;
        QString threshold;
        QString earlier;
    };

    QString id;
    QString title;
    QString text;
    QString teachers;
    std::vector<Question> questions;
    /// Whether a flag's score is the confidence in its stored answer. It is not set if no flag has both.
    std::optional<bool> scoresAreConfidence;
};

Outline outlineOf(const std::string& codebook);
/// Applies the outline's changes to a codebook. Everything else in it, such as help and rules, is kept.
std::string withOutline(const std::string& codebook, const Outline& outline);

} // namespace tiebreak

#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

using Answers = std::vector<std::pair<QuestionIndex, Answer>>;

Answers answersIn(const Form& form);

/// The next thing to answer, as a list in which each choice has one key.
struct Prompt {
    static constexpr std::string_view keys = "1234567890-=";
    static constexpr std::size_t keyCount = keys.size();

    struct Choice {
        std::size_t key = 0;
        QString label;
        QString help;
        Answers answers;
    };

    QString title;
    QString note;
    /// The question whose full list has any choices that got no key.
    QuestionIndex question = 0;
    std::vector<Choice> choices;
};

/// The classes that a curator can pick. An empty optional is the choice "none of these".
std::vector<std::optional<ClassIndex>> optionsOf(const Question& question);
/// Has one choice for each of the first options.
Prompt promptFor(const Snapshot& snapshot, QuestionIndex question);
/// Asks the first open question. Two flags in a row are asked together.
std::optional<Prompt> nextPrompt(const Snapshot& snapshot, const Form& form);

/// Returns the question if it is the only one that a label always needs, and takes one class.
std::optional<QuestionIndex> soleQuestion(const Codebook& codebook, const Asked& asked);
/// Returns the optional question that gives a reason for a "no" to the sole question.
std::optional<QuestionIndex> reasonQuestion(const Codebook& codebook, const Asked& asked);

} // namespace tiebreak

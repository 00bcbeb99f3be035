#pragma once

#include "app/base/message.h"
#include "app/codebook/codebook.h"

namespace tiebreak {

inline constexpr qsizetype longestReason = 400;
inline constexpr std::string_view viaConsensus = "consensus";
inline constexpr std::string_view viaBulk = "bulk";

enum class Confidence : std::uint8_t { Low, Medium, High };

std::string_view keyOf(Confidence confidence);
QString describe(Confidence confidence);
std::optional<Confidence> parseConfidence(std::string_view key);

struct Response {
    Answer answer;
    /// Where the answer was taken from: a teacher, the consensus or a bulk edit. Empty when it was chosen.
    std::string via;

    bool operator==(const Response&) const = default;
};

/// What a rater says of one record.
struct Form {
    /// One a question.
    std::vector<Response> responses;
    std::optional<Confidence> confidence = Confidence::Medium;
    QString reason;

    static Form blank(const Codebook& codebook) { return {std::vector<Response>(codebook.questions.size())}; }

    const Answer& answer(QuestionIndex question) const { return responses[question].answer; }
    bool hasAnswers() const;
    bool operator==(const Form&) const = default;
};

/// For each question, whether the curator is asked it.
using Asked = std::vector<bool>;

/// Whether the question's condition, if it has one, is met.
bool applies(const Codebook& codebook, const Form& form, QuestionIndex question);
/// The first question, in the order on screen, that is asked, applies and has no answer.
std::optional<QuestionIndex> firstOpenQuestion(const Codebook& codebook, const Form& form, const Asked& asked);
/// Why the form cannot be a label, if it breaks a rule.
Message brokenRule(const Codebook& codebook, const Form& form);
/// An open question that the form's other answers demand.
std::optional<QuestionIndex> demandedQuestion(const Codebook& codebook, const Form& form);

/// Sets an answer, and clears the questions whose condition no longer holds.
void respond(const Codebook& codebook, Form& form, QuestionIndex question, Response response);
void applyConditions(const Codebook& codebook, Form& form);
/// `current` after a click on one class: a multi toggles it, minding classes that stand alone.
Answer withClass(const Question& question, const Answer& current, ClassIndex index);
bool respectsLoneClasses(const Question& question, const Answer& answer);

} // namespace tiebreak

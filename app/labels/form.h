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
    /// Where the answer was taken from: a teacher, the consensus or a bulk edit. It is empty if the rater chose the
    /// answer.
    std::string via;

    bool isTaken() const { return !via.empty() && via != viaBulk; }
    bool operator==(const Response&) const = default;
};

/// One rater's answers about one record.
struct Form {
    /// There is one for each question.
    std::vector<Response> responses;
    std::optional<Confidence> confidence = Confidence::Medium;
    QString reason;

    static Form blank(const Codebook& codebook) { return {std::vector<Response>(codebook.questions.size())}; }

    const Answer& answer(QuestionIndex question) const { return responses[question].answer; }
    std::vector<Answer> answers() const;
    bool hasAnswers() const;
    bool operator==(const Form&) const = default;
};

/// For each question, whether the curator is asked it.
using Asked = std::vector<bool>;

/// Whether the question's condition, if it has one, is met.
bool applies(const Codebook& codebook, const Form& form, QuestionIndex question);
/// The first question, in the order on screen, that is asked, applies and has no answer.
std::optional<QuestionIndex> firstOpenQuestion(const Codebook& codebook, const Form& form, const Asked& asked);
/// Like firstOpenQuestion(), but those after `current` come first.
std::optional<QuestionIndex> nextOpenQuestion(const Codebook& codebook, const Form& form, const Asked& asked,
                                              QuestionIndex current);
/// Says which rule the form breaks, or returns an empty message if it breaks none.
Message brokenRule(const Codebook& codebook, const Form& form);
/// Finds an asked question whose answer has a class that was split, and must give way to one of its parts.
std::optional<QuestionIndex> questionWithSplitClass(const Codebook& codebook, const Form& form, const Asked& asked);
/// Finds an unanswered question that the form's other answers make necessary.
std::optional<QuestionIndex> demandedQuestion(const Codebook& codebook, const Form& form);

/// Sets an answer, and clears the questions whose condition no longer holds.
void respond(const Codebook& codebook, Form& form, QuestionIndex question, Response response);
void applyConditions(const Codebook& codebook, Form& form);
/// Returns the answer after a click on one class. In a multi question the click toggles the class, and a class that
/// stands alone clears the others.
Answer withClass(const Question& question, const Answer& current, ClassIndex index);
bool respectsLoneClasses(const Question& question, const Answer& answer);

} // namespace tiebreak

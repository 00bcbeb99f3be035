#include "app/codebook/shortcuts.h"

namespace tiebreak {

QStringList shortcutsOf(const Codebook& codebook)
{
    QStringList keys(std::ssize(codebook.questions));
    for (const QString Question::* wished : {&Question::shortcut, &Question::label}) {
        for (const QuestionIndex index : codebook.displayOrder) {
            const Question& question = codebook.questions[index];
            QString& key = keys[static_cast<qsizetype>(index)];
            for (const QChar letter : question.past.isRetired ? QString() : (question.*wished).toUpper()) {
                if (key.isEmpty() && letter >= u'A' && letter <= u'Z' && !commandLetters.contains(letter) &&
                    !keys.contains(letter))
                    key = letter;
            }
        }
    }
    return keys;
}

} // namespace tiebreak

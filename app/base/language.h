#pragma once

#include <QString>

#include <vector>

namespace tiebreak {

struct Language {
    QString code;
    /// The language's own name for itself.
    QString name;
};

std::vector<Language> languages();
bool isLanguage(const QString& code);
/// Names the language with a code such as "fr", in the language in use. It is empty if the text is no such code.
QString nameOfLanguage(const QString& code);

/// Returns the code of the language in use. It is safe to call from any thread.
QString language();
/// Switches to the language with this code, or to the system's if the code is unknown. Text that is already translated
/// does not change.
void setLanguage(const QString& code);

} // namespace tiebreak
